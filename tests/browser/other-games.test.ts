import { afterAll, expect, test } from 'vitest';
import { readImage, solve } from '../../engine';
import { range, tidyEdges } from '../../engine/core/geometry';
import { openCanvas } from '../support/canvas';
import {
  croppedByRing,
  gameFor,
  NOT_ZIP,
  overlaid,
  STYLES,
  withSecondBoard,
} from '../support/other-games';
import { paintGame } from '../support/paint-game';
import { puzzleFor } from '../support/screenshots';

const canvas = await openCanvas(STYLES.fonts);
afterAll(canvas.close);

const read = async (game) =>
  readImage(await canvas.decode(await canvas.paint(game, paintGame), { quality: game.quality }));
const tidy = (puzzle) => ({ ...puzzle, walls: tidyEdges(puzzle.walls) });
const isCertain = (reading) => reading.ok && !reading.doubts;
const exactly = (puzzle) => ({ ok: true, puzzle: tidy(puzzle), box: expect.anything() });

const styled = (look) => {
  const game = gameFor(1);
  const plain = { page: '#fff', paper: '#fff', rule: '#ccc', gap: 1, frame: 0, rounding: 0 };
  const clues = { text: '#111', accent: '#2563eb', digit: '#111', size: 0.36, font: 'inter-600' };
  const walls = { wall: '#000', wallWidth: 8, wallSpan: 1 };
  return { ...game, quality: undefined, look: { ...plain, ...clues, ...walls, ...look } };
};
const DISCS = { badge: { size: 0.68, rounding: 0.5, fill: '#111' }, digit: '#fff' };
const LOOKS = [
  { name: 'bare digits', game: styled({}) },
  { name: 'dark discs', game: styled(DISCS) },
  {
    name: 'tiles',
    game: styled({ ...DISCS, paper: '#e2e8f0', rule: '#fff', gap: 5, rounding: 0.15 }),
  },
];
const { puzzle } = LOOKS[0].game.boards[0];

test.each(range(24).map((index) => index + 1))('game %i is read exactly', async (number) => {
  const game = gameFor(number);
  expect(await read(game)).toEqual(exactly(game.boards[0].puzzle));
});

test.each([
  ['#2a2a4a', '#0f3460'],
  ['#3b2f4f', '#16404a'],
  ['#f3dcdc', '#d8e8e0'],
])('lines of %s on %s, which differ only in hue, are seen', async (rule, paper) => {
  const [ink, other] = paper > '#8' ? ['#111', '#fff'] : ['#fff', '#111'];
  const badge = { size: 0.68, rounding: 0.5, fill: '#e94560' };
  for (const clues of [{ digit: ink }, { badge, digit: other }]) {
    const game = styled({ page: paper, paper, rule, text: ink, wall: ink, ...clues });
    expect(await read(game)).toEqual(exactly(puzzle));
  }
});

test('a thin coloured wall that the path does not need is not taken for a grid line', async () => {
  const game = styled({ ...DISCS, wall: '#f97316', wallWidth: 3 });
  const [board] = game.boards;
  const numbers = board.path.filter(
    (_, place) => place % 3 !== 1 || place === board.path.length - 1,
  );
  const crowded = { ...puzzle, numbers, walls: puzzle.walls.slice(0, 1) };
  expect(solve({ ...crowded, walls: [] }).status).toBe('unique');
  expect(await read({ ...game, boards: [{ ...board, puzzle: crowded }] })).toEqual(
    exactly(crowded),
  );
});

test.each([1.5, 1.8, 2.1, 2.4])(
  'walls of %f pixels among lines of 1 in the same colour are read or doubted',
  async (wallWidth) => {
    const reading = await read(styled({ rule: '#000', wallWidth }));
    if (isCertain(reading)) expect(reading.puzzle).toEqual(tidy(puzzle));
    else expect(reading.doubts).toBeDefined();
  },
);

test.each(LOOKS)('$name: a board is preferred to its miniature', async ({ game }) => {
  const both = withSecondBoard(game, puzzleFor('miniature', 5).puzzle, 0.5);
  expect(await read(both)).toEqual(exactly(puzzle));
});

test.each(LOOKS)('$name: one of two equal boards is read, with a doubt', async ({ game }) => {
  const twin = puzzleFor('twin', puzzle.cols).puzzle;
  const reading = await read(withSecondBoard(game, twin, 1));
  expect([tidy(puzzle), tidy(twin)]).toContainEqual(reading.puzzle);
  expect(reading.doubts.notes).toEqual([expect.stringContaining('more than one board')]);
});

test('a proper puzzle is preferred to a slightly larger board that is not one', async () => {
  const open = { rows: 6, cols: 6, numbers: [0, 14, 5], walls: [] };
  expect((await read(withSecondBoard(LOOKS[0].game, open, 1.15))).puzzle).toEqual(tidy(puzzle));
});

test.each(LOOKS)('$name: our overlay is noticed', async ({ game }) => {
  const { doubts } = await read(overlaid(game, 3));
  expect(doubts.notes).toContainEqual(expect.stringContaining('is drawn over'));
  expect(isCertain(await read(overlaid(game, Infinity)))).toBe(false);
});

test.each(LOOKS)(
  '$name: the inside of a larger board is not taken for a whole one',
  async ({ game }) => {
    const { puzzle: inside, doubts } = await read(croppedByRing(game, 0));
    expect(inside).toEqual(tidy(puzzle));
    expect(doubts.notes).toEqual([expect.stringContaining('touches the edge')]);
    for (const margin of [6, 20])
      expect((await read(croppedByRing(game, margin))).reason?.code).toBe('cut-off');
  },
);

test.each(Object.keys(NOT_ZIP))('a %s is refused', async (name) => {
  expect((await read(NOT_ZIP[name](LOOKS[0].game))).reason?.code).toBe('no-board');
  expect(isCertain(await read(NOT_ZIP[name](LOOKS[2].game)))).toBe(false);
});

test.each([
  { name: 'a crop through outlined tiles', game: croppedByRing(gameFor(100_046), 2) },
  { name: 'a keypad of discs with one path', game: NOT_ZIP.snake(gameFor(100_032)) },
])('$name is not certain', async ({ game }) => {
  expect(isCertain(await read(game))).toBe(false);
});

test('a wall that merges with a disc is read or doubted', async () => {
  const game = gameFor(100_015);
  const reading = await read(game);
  if (isCertain(reading)) expect(reading.puzzle).toEqual(tidy(game.boards[0].puzzle));
  else expect(reading.doubts).toBeDefined();
});
