import { expect, test } from 'vitest';
import { edgesOfPath, tidyEdges } from '../../engine/core/geometry';
import { EXAMPLE } from '../../engine/doors/kinds';
import { standInPage } from '../../demo/page';
import { answerTo } from '../support/answers';
import { boardOf } from '../support/looks/board';
import { BOXES } from '../support/looks/boxes';
import { testEveryLook } from '../support/looks/every-look';
import { LAYERS } from '../support/looks/layers';
import { plain, tidy, useReader } from '../support/looks/suite';

const { path } = answerTo(EXAMPLE);
const cell = (index) => `main > :nth-child(${index + 1})`;
const read = useReader();

testEveryLook(read);

test('coloured walls among filled cells are not taken for the line', async () => {
  const { write } = BOXES['walls that differ from the rules only in colour'];
  expect((await read(write(boardOf(EXAMPLE, path.slice(0, -3))))).puzzle).toEqual(tidy(EXAMPLE));
});

test.each(['hashed', 'ember'])('the %s markup, with every name changed', async (markup) => {
  const drawn = path.slice(0, 12);
  const html = standInPage({ markup, puzzle: EXAMPLE, drawn });
  expect(await read(html.replace(/trail-|zip-|cell-idx|cell-content/g, 'new$&x'))).toMatchObject({
    isByLook: true,
    puzzle: tidy(EXAMPLE),
    trace: { links: tidyEdges(edgesOfPath(drawn)) },
  });
});

test.each(['hashed', 'ember'])('the %s markup goes first, until its walls move', async (markup) => {
  expect(await read({ markup, puzzle: EXAMPLE })).not.toHaveProperty('isByLook');
  const addBorders = (walls) => {
    for (const [a, b] of walls) {
      const { style } = document.querySelector(`[data-cell-idx="${a}"]`);
      style[b === a + 1 ? 'borderRight' : 'borderBottom'] = '6px solid #000';
    }
  };
  const reading = await read({ markup, puzzle: { ...EXAMPLE, walls: [] } }, (page) =>
    page.evaluate(addBorders, EXAMPLE.walls),
  );
  expect(reading).toMatchObject({ isByLook: true, puzzle: tidy(EXAMPLE) });
});

test.each([
  [/number 4 is missing/, plain().replace('>4<', '><')],
  [/number 3 appears twice/, plain().replace('>4<', '>3<')],
  [/holds no number/, plain().replace('>4<', '>?<')],
  [/blocked/, `${plain()}<style>${cell(24)} { background: #222 }</style>`],
  [/blocked/, `${plain()}<style>${cell(24)} { background: #d8b4a0 }</style>`],
  [
    /blocked/,
    `${plain()}<style>body { background: #111; color: #fff } .cell { background: #345; border-color: #999 !important } ${cell(24)} { background: #111 }</style>`,
  ],
])('doubts a board, and keeps a draft (%#): %s', async (message, html) => {
  expect(await read(html)).toMatchObject({
    state: 'doubt',
    isByLook: true,
    message: expect.stringMatching(message),
    draft: { rows: 7, cols: 7, walls: tidyEdges(EXAMPLE.walls) },
  });
});

test('a grid with part of one more row is not cropped to a board', async () => {
  const html = plain().replace('</main>', '<div class="cell"></div></main>');
  expect((await read(html)).state).toBe('absent');
});

test('the words after a scroller are not read as lying in the cells that it cuts off', async () => {
  const html = plain()
    .replace('<main', '<div style="height: 200px; overflow: auto"><main')
    .replace(
      '</main>',
      `</main></div>${'<p style="position: relative; width: 60px">Words</p>'.repeat(9)}`,
    );
  expect((await read(html)).puzzle).toEqual(tidy(EXAMPLE));
});

test('numbers that are placed from a bar above the cells are read', async () => {
  const numbers = EXAMPLE.numbers.map(
    (at, index) =>
      `<span style="position: absolute; left: ${(at % 7) * 50 + 20}px; top: ${Math.floor(at / 7) * 50 + 30}px">${index + 1}</span>`,
  );
  const cells = '<div style="border: 1px solid #ccc"></div>'.repeat(49);
  const html = `<!doctype html><div style="position: relative; height: 10px; margin-bottom: 4px">${numbers.join('')}</div>
      <main style="display: grid; grid: repeat(7, 50px) / repeat(7, 50px)">${cells}</main>`;
  expect((await read(html)).puzzle).toEqual({ ...EXAMPLE, walls: [] });
});

test('an empty pseudo-element in a run of text paints nothing, whatever size it asks for', async () => {
  const block = (display) =>
    `${plain()}<style>${cell(24)} { display: block }
      ${cell(24)}::after { content: ''; display: ${display}; width: 50px; height: 50px; background: #000 }</style>`;
  expect((await read(block('block'))).message).toMatch(/blocked/);
  expect((await read(block('inline'))).puzzle).toEqual(tidy(EXAMPLE));
});

test.each([7, 16, 30, 44])(
  'a broad line of %i cells does not hide the cells among its pieces',
  async (length) => {
    const { write } = LAYERS['placed cells with pieces of a broad line among them'];
    const puzzle = { kind: 'zip', rows: 7, cols: 7, numbers: [0, 24, 48], walls: [[0, 1]] };
    const downAndUp = Array.from({ length }, (_, step) => {
      const [col, along] = [Math.floor(step / 7), step % 7];
      return (col % 2 ? 6 - along : along) * 7 + col;
    });
    expect(await read(write(boardOf(puzzle, downAndUp)))).toMatchObject({
      puzzle,
      trace: { links: tidyEdges(edgesOfPath(downAndUp)) },
    });
  },
);

test('the largest board is read with pieces of line as large as its cells', async () => {
  const puzzle = { kind: 'zip', rows: 20, cols: 20, numbers: [0, 399, 210], walls: [] };
  const square = (x, y, inside) =>
    `<div style="position: absolute; left: ${x * 30}px; top: ${y * 30}px; width: 30px; height: 30px; text-align: center; line-height: 30px">${inside}</div>`;
  const stroke = '<div style="width: 8px; height: 30px; margin: auto; background: #08f"></div>';
  const cells = boardOf(puzzle).cells.map(({ x, y, number }) => square(x, y, number));
  const pieces = Array.from({ length: 19 }, (_, row) => square(0, row + 0.5, stroke));
  const reading = await read(`<!doctype html><main>${[...pieces, ...cells].join('')}</main>`);
  expect(reading.puzzle).toEqual(puzzle);
  expect(reading.trace.links).toHaveLength(pieces.length);
});

test.each([
  ['bricks', 50],
  ['hexagons', 42],
])('every other row of %s is not taken for a board', async (_, down) => {
  const numbers = { '0 0': 1, '2 3': 2, '6 1': 3, '4 4': 4 };
  const tiles = Array.from({ length: 7 }, (_, row) =>
    Array.from({ length: 6 - (row % 2) }, (_, col) => {
      const place = `left: ${(col + (row % 2) / 2) * 50}px; top: ${row * down}px`;
      return `<div style="${place}">${numbers[`${row} ${col}`] ?? ''}</div>`;
    }),
  );
  const styles =
    'div { position: absolute; width: 50px; height: 54px; text-align: center; line-height: 54px }';
  expect(
    (await read(`<!doctype html><style>${styles}</style><main>${tiles.flat().join('')}</main>`))
      .state,
  ).toBe('absent');
});

test('a number with an element for each digit is read as one', async () => {
  const numbers = path.filter((_, step) => step % 4 === 0);
  const html = plain({ ...EXAMPLE, numbers }).replace(
    />(\d)(\d)</g,
    '><span>$1</span><span>$2</span><',
  );
  expect(html).toContain('<span>1</span><span>3</span>');
  expect((await read(html)).puzzle).toEqual(tidy({ ...EXAMPLE, numbers }));
});

/** Cells of 100 units, shown at 36 px. */
function shrunkSvg({ rows, cols, numbers }, extra = '') {
  const placeOf = (cell) => [(cell % cols) * 100, Math.floor(cell / cols) * 100];
  const cells = Array.from({ length: rows * cols }, (_, cell) => {
    const [x, y] = placeOf(cell);
    return `<rect x="${x}" y="${y}" width="100" height="100" fill="#fff" stroke="#ccc"/>`;
  });
  const texts = numbers.map((cell, index) => {
    const [x, y] = placeOf(cell);
    return `<text x="${x + 50}" y="${y + 66}" font-size="48" text-anchor="middle">${index + 1}</text>`;
  });
  return `<!doctype html><svg width="${cols * 36}" viewBox="0 0 ${cols * 100} ${rows * 100}">${cells.join('')}${texts.join('')}${extra}</svg>`;
}

test('numbers in neighbouring cells of a shrunken SVG stay apart', async () => {
  const puzzle = { ...EXAMPLE, numbers: [24, 8, 9, 40, 13], walls: [] };
  expect((await read(shrunkSvg(puzzle))).puzzle).toEqual(puzzle);
});

test('a copied wall keeps the black that a rule gives its shape', async () => {
  const wall = `<style>.wall { fill: #000 }</style><defs><rect id="wall" class="wall" width="14" height="100"/></defs>
    <g fill="none"><use href="#wall" x="93"/></g>`;
  expect((await read(shrunkSvg(EXAMPLE, wall))).puzzle.walls).toEqual([[0, 1]]);
});

test('a thin line that is drawn evenly over uneven rows is read', async () => {
  const line = path.slice(0, 40);
  const html =
    `${plain()}<style>main { grid-template-rows: 54px 54px 36px 48px 50px 54px 54px !important;
      grid-template-columns: repeat(7, 50px) !important; position: relative; gap: 0 }
    main > * { width: auto !important; height: auto !important }</style>`.replace(
      '</main>',
      `<svg style="position: absolute; inset: 0" width="350" height="350" overflow="visible"><polyline fill="none"
      stroke="#f60" stroke-width="6" points="${boardOf(EXAMPLE, line).points(50)}"/></svg></main>`,
    );
  expect(await read(html)).toMatchObject({
    puzzle: tidy(EXAMPLE),
    trace: { links: tidyEdges(edgesOfPath(line)) },
  });
});

test('a board whose rows with no number are much shorter is read', async () => {
  const html = `${plain()}<style>main { grid-template-rows: 57px 57px 57px 37px 37px 57px 57px !important;
    grid-template-columns: repeat(7, 50px) !important; gap: 0 }
    main > * { width: auto !important; height: auto !important }</style>`;
  expect(await read(html)).toMatchObject({ puzzle: tidy(EXAMPLE) });
});

test('doubts a board under a start screen', async () => {
  const cover = '<div style="position: fixed; inset: 0; background: #fff">Start</div>';
  expect(await read(plain() + cover)).toMatchObject({ state: 'doubt', code: 'covered' });
});

test.each([
  ['width="400" height="400"', true],
  ['width="900" height="300"', undefined],
  ['width="64" height="64"', undefined],
  ['width="400" height="400" style="opacity: 0"', undefined],
])('whether a canvas with %s may hold a board', async (attributes, expected) => {
  expect((await read(`<canvas ${attributes}></canvas>`)).hasSquareCanvas).toBe(expected);
});
