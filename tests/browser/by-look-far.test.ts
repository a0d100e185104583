import { describe, expect, test } from 'vitest';
import { generate } from '../../engine';
import { EXAMPLE } from '../../engine/doors/kinds';
import { boardOf } from '../support/looks/board';
import { BOXES } from '../support/looks/boxes';
import { OBLONG, plain, tidy, useReader } from '../support/looks/suite';

const read = useReader();

const FAR = '<div style="height: 20000px"></div>';
test.each([
  ['far out of view', () => plain().replace('<main', `${FAR}<main`)],
  [
    'in a dialog whose markup is far out of view',
    () =>
      plain()
        .replace(
          '<main',
          `${FAR}<footer style="height: 40px"><main style="position: fixed; top: 0"`,
        )
        .replace('</main>', '</main></footer>'),
  ],
])('a board %s is read whole', async (_, html) => {
  expect((await read(html())).puzzle).toEqual(tidy(EXAMPLE));
});

/** Puts a page's body far below the window, in a wrapper that is too. */
const sink = (page) =>
  page.evaluate(() => {
    const wrapper = document.createElement('div');
    wrapper.style.cssText = 'position: relative; margin-top: 20000px';
    wrapper.append(...document.body.childNodes);
    document.body.append(wrapper);
  });

/** With no wrapper, a board's rows or a gallery's boards may be children of the long page itself. */
const sinkBare = (page) =>
  page.addStyleTag({ content: 'body { position: relative; border-top: 20000px solid #0000 }' });

describe.each([
  ['in a wrapper', sink],
  ['with no wrapper', sinkBare],
])('far out of view, %s', (_, alter) => {
  test.each([
    'flex rows of rounded buttons, with bars in the gaps',
    'gradients for walls, and numbers from an attribute',
  ])('%s is read', async (markup) => {
    const html = BOXES[markup].write(boardOf(EXAMPLE));
    expect((await read(html, alter)).puzzle).toEqual(tidy(EXAMPLE));
  });

  test.each([
    'a grid with thick borders and bare digits',
    'gradients for walls, and numbers from an attribute',
  ])('a column of four levels is no board: %s', async (markup) => {
    const level = BOXES[markup].write(boardOf(EXAMPLE));
    expect((await read(level.repeat(3), alter)).state).toBe('board');
    expect((await read(level.repeat(4), alter)).state).toBe('absent');
  });
});

test('a board in a folded section is read only once that is open', async () => {
  const section = (state) =>
    plain().replace('<main', `${FAR}<details ${state}><summary>Today</summary><main`);
  expect((await read(section(''))).state).toBe('absent');
  expect((await read(section('open'))).puzzle).toEqual(tidy(EXAMPLE));
});

test('a miniature’s numbers do not lead away from a distant board with no text', async () => {
  const { write } = BOXES['gradients for walls, and numbers from an attribute'];
  const squares = [...'1   3   2'].map((text) => `<span style="border: 1px solid">${text}</span>`);
  const miniature = `<aside style="display: grid; grid: repeat(3, 40px) / repeat(3, 40px); text-align: center; line-height: 38px">${squares.join('')}</aside>`;
  expect(await read(`<!doctype html>${miniature}`, sink)).toMatchObject({ puzzle: { rows: 3 } });
  expect((await read(write(boardOf(EXAMPLE)) + miniature, sink)).puzzle).toEqual(tidy(EXAMPLE));
  const inView = `<!doctype html>${miniature}${FAR}${write(boardOf(EXAMPLE))}`;
  expect((await read(inView)).puzzle).toEqual(tidy(EXAMPLE));
});

test.each([
  ['a grid with thick borders and bare digits', 'top: 0'],
  [
    'gradients for walls, and numbers from an attribute',
    'inset: 0; margin: auto; height: fit-content',
  ],
])('a worked example far below does not outrank a dialog with %s', async (markup, place) => {
  const example = BOXES['a table with collapsed borders'].write(boardOf(OBLONG));
  const game = BOXES[markup]
    .write(boardOf(EXAMPLE))
    .replace(
      /<(main|ol)>/,
      `${FAR}<footer style="height: 40px"><$1 style="position: fixed; ${place}">`,
    )
    .replace(/<\/(main|ol)>/, '$&</footer>');
  expect((await read(`<!doctype html>${FAR}${example}${game}`)).puzzle).toEqual(tidy(EXAMPLE));
});

test('a board with no text far below does not outrank a small dialog in a corner', async () => {
  const small = { kind: 'zip', rows: 5, cols: 4, numbers: [5, 15, 0, 9], walls: [] };
  const example = BOXES['gradients for walls, and numbers from an attribute'].write(
    boardOf(OBLONG),
  );
  const game = BOXES['a table with collapsed borders']
    .write(boardOf(small))
    .replace(
      '<table',
      `${FAR}<footer style="height: 40px"><table style="position: fixed; top: 0; zoom: 0.8"`,
    )
    .replace('</table>', '$&</footer>');
  expect((await read(`<!doctype html>${FAR}${example}${game}`)).puzzle).toEqual(tidy(small));
});

test('a pager in view does not lead away from the larger of two boards below', async () => {
  const pager = '<b style="display: inline-block; width: 30px; height: 30px">#</b>';
  const section = (html) => `<section style="height: 900px">${html}</section>`;
  const example = `<aside style="zoom: 0.8">${BOXES['a table with collapsed borders'].write(boardOf(OBLONG))}</aside>`;
  const sections = [pager.replace('#', 1) + pager.replace('#', 2), '', '', plain()].map(section);
  const html = `<!doctype html>${sections.join('')}${FAR}${example}`;
  expect((await read(html)).puzzle?.rows).toBe(EXAMPLE.rows);
});

test('far out of view, rows wider than any board are not cropped', async () => {
  const { write } = BOXES['flex rows of rounded buttons, with bars in the gaps'];
  const puzzle = { ...EXAMPLE, numbers: [24, 15, 33, 20, 28], walls: [] };
  const html = `${write(boardOf(puzzle))}<style>.row { width: 3200px }</style>`;
  for (const styles of ['', '<style>.row { gap: 0; margin: 0 }</style>'])
    expect((await read(html + styles, sinkBare)).puzzle).toEqual(puzzle);
});

test('a form with a field called children is no board', async () => {
  const squares = '<button style="width: 40px; height: 40px"></button>'.repeat(5);
  const form = `<!doctype html>${FAR}<form>${squares}<input name="children"></form>`;
  expect((await read(form)).state).toBe('absent');
});

test('far out of view, rows with a short last one are not cropped to a board', async () => {
  const { write } = BOXES['flex rows of rounded buttons, with bars in the gaps'];
  const textless =
    write(boardOf(EXAMPLE)).replace(/<b>(\d+)<\/b>/g, '<b data-number="$1"></b>') +
    '<style>b::after { content: attr(data-number) }</style>';
  const ragged = textless.replace('<button>Undo', '<div class="row"><button></button></div>$&');
  for (const alter of [sink, sinkBare]) {
    expect((await read(textless, alter)).puzzle).toEqual(tidy(EXAMPLE));
    expect((await read(ragged, alter)).state).toBe('absent');
  }
});

test('a board of rows that runs far below the window is read whole', async () => {
  const tall = generate({ kind: 'zip', rows: 12, cols: 5, seed: 'tall' }).puzzle;
  const { write } = BOXES['flex rows of rounded buttons, with bars in the gaps'];
  const zoomed = (zoom) =>
    `${write(boardOf(tall))}<style>html { zoom: ${zoom}; width: 500px }</style>`;
  for (const zoom of [3, 5, 12]) expect((await read(zoomed(zoom))).puzzle).toEqual(tidy(tall));
});

test('a canvas in a dialog whose markup is far out of view may hold a board', async () => {
  const dialog = '<p>Play <canvas width="400" height="400" style="position: fixed; top: 0">';
  expect((await read(`${FAR}<footer>${dialog}`)).hasSquareCanvas).toBe(true);
});
