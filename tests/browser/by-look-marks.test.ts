import { describe, expect, test } from 'vitest';
import { EXAMPLE } from '../../engine/doors/kinds';
import { answerTo } from '../support/answers';
import { boardOf, CENTRED, each, gridOf, pageOf } from '../support/looks/board';
import { tidy, useReader } from '../support/looks/suite';

const read = useReader();
const { path } = answerTo(EXAMPLE);

const GRIDS = {
  'two borders a cell': 'div { border: solid #ccc; border-width: 0 1px 1px 0 }',
  'four borders a cell': 'div { border: 1px solid #ccc }',
  gaps: 'main { gap: 2px; background: #ddd }',
};
const TINT = 'background: #cfe3ff;';
/** How a game marks the cells that the player has reached. Walls stay on top of these. */
const MARKS = {
  'an inset ring': `${TINT} box-shadow: inset 0 0 0 5px #27f`,
  'an inset ring and no tint': 'box-shadow: inset 0 0 0 5px #27f',
  'a black ring': `${TINT} box-shadow: inset 0 0 0 4px #222`,
  'an outer ring': `${TINT} box-shadow: 0 0 0 4px #27f`,
  'an outline': 'outline: 4px solid #27f; outline-offset: -4px',
  'a glow': 'box-shadow: 0 0 12px 2px #27f',
  'a thick border': `${TINT} border: 5px solid #27f`,
  'a thick border and no tint': 'border: 5px solid #27f',
  'a thick border on two sides': `${TINT} border: solid #27f; border-width: 0 6px 6px 0`,
  'a raised edge': `${TINT} box-shadow: inset 0 -6px 0 #27f`,
  'a ring on a pseudo-element': `position: relative;
    &::after { content: ''; position: absolute; inset: 0; border: 4px solid #27f }`,
  'a rounded ring and a glow': `${TINT} border-radius: 10px; box-shadow: inset 0 0 0 3px #0a5, 0 0 9px #0a5`,
  'coloured borders': `${TINT} border-color: #27f !important`,
  'a deep tint': 'background: #1d4ed8; color: #fff',
};
const WALLS = '.right { border-right: 3px solid #222 } .bottom { border-bottom: 3px solid #222 }';

function markedPage(styles, length, puzzle = EXAMPLE, line = path) {
  const board = boardOf(puzzle, line.slice(0, length));
  const cells = each(
    board.cells,
    ({ ownWalls, step, number }) =>
      `<div class="${ownWalls.join(' ')} ${step ? 'on' : ''}">${number}</div>`,
  );
  return pageOf(
    `main { ${gridOf(board, 56)} } div { ${CENTRED} background: #fff } ${styles}`,
    `<main>${cells}</main>`,
  );
}

describe.each(Object.entries(MARKS))('cells marked by %s', (_, mark) => {
  test.each(Object.entries(GRIDS))('keep their walls when first seen, on %s', async (_, grid) => {
    for (const length of [2, 11, 30, 46]) {
      const html = markedPage(`${grid} .on { ${mark} } ${WALLS}`, length);
      const { puzzle, trace } = await read(html);
      expect(puzzle, `cell ${length}`).toEqual(tidy(EXAMPLE));
      expect(trace.filled, `cell ${length}`).toEqual(path.slice(0, length).sort((a, b) => a - b));
    }
  });

  test('keep their walls through a game, even where the mark hides them', async () => {
    const styles = `${GRIDS['four borders a cell']} ${WALLS} .on { ${mark} }`;
    await read(markedPage(styles, 0));
    for (const length of [1, 2, 9, 25, 40, 48, 49, 20, 0]) {
      const { puzzle } = await read.afterMove(markedPage(styles, length));
      expect(puzzle, `cell ${length}`).toEqual(tidy(EXAMPLE));
    }
  });
});

test('rings do not hide walls that lie on most of the level edges', async () => {
  const walls = [0, 1, 2, 3, 6, 7, 8, 9, 10, 11, 12, 13, 16, 17, 18, 19].map((at) => [at, at + 5]);
  const puzzle = { kind: 'zip', rows: 5, cols: 5, numbers: [0, 7, 17, 24], walls };
  const styles = `${GRIDS['two borders a cell']} ${WALLS} .on { ${MARKS['an inset ring']} }`;
  const line = answerTo(puzzle).path;
  for (const length of [0, 4, 5, 13, 24, 25])
    expect((await read(markedPage(styles, length, puzzle, line))).puzzle).toEqual(puzzle);
});

test('the next board keeps none of the last one’s walls, though its numbers are the same', async () => {
  const styles = `${GRIDS.gaps} ${WALLS} .on { ${TINT} }`;
  await read(markedPage(styles, 0));
  await read.afterMove(markedPage(styles, 30));
  const next = { ...EXAMPLE, walls: [[41, 48]] };
  expect((await read.afterMove(markedPage(styles, 1, next))).puzzle).toEqual(next);
});
