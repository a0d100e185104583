import { afterAll, expect, test } from 'vitest';
import { readImage } from '../../engine';
import { edgesOfPath, tidyEdges } from '../../engine/core/geometry';
import { cheapestAssignment } from '../../engine/core/assignment';
import { seeded } from '../support/boards';
import { openCanvas } from '../support/canvas';
import { framed, puzzleFor, sceneFor } from '../support/screenshots';

const canvas = await openCanvas();
afterAll(canvas.close);

const read = async (scene, options) =>
  readImage(await canvas.decode(await canvas.paint(scene), options));
const tidy = (puzzle) => ({ ...puzzle, walls: tidyEdges(puzzle.walls) });
const { puzzle, path } = puzzleFor('plain');
const PLAIN = { ...framed(puzzle, 'phone', 420), font: 'lato-700' };

test.each(Array.from({ length: 40 }, (_, index) => index + 1))(
  'scene %i is read with its line, and found where it is',
  async (number) => {
    const scene = sceneFor(number);
    const reading = await read(scene, { quality: number % 2 ? 0.7 : undefined });
    expect(reading.puzzle).toEqual(tidy(scene.puzzle));
    expect(reading.marks?.lines ?? []).toEqual(tidyEdges(edgesOfPath(scene.line)));
    const [left, top, cell] = scene.board;
    const { box } = reading;
    const errors = [
      box.left * scene.width - left,
      box.top * scene.height - top,
      box.width * scene.width - cell * scene.puzzle.cols,
    ];
    expect(Math.max(...errors.map(Math.abs))).toBeLessThan(0.06 * cell);
  },
);

test('a clean screenshot leaves no doubt', async () => {
  expect(await read(PLAIN)).toEqual({ ok: true, puzzle: tidy(puzzle), box: expect.anything() });
});

test('images too poor to read are doubted or refused, never wrongly certain', async () => {
  let unsure = 0;
  for (let number = 41; number <= 70; number++) {
    const scene = sceneFor(number);
    const reading = await read(scene, { scale: 17 / scene.board[2], quality: 0.4 });
    if (reading.ok && !reading.doubts) expect(reading.puzzle).toEqual(tidy(scene.puzzle));
    else unsure++;
  }
  expect(unsure).toBeGreaterThan(0);
});

test('walls far thinner than the daily’s are read all the same', async () => {
  const reading = await read({ ...PLAIN, wall: 0.055 });
  expect(reading).toEqual({ ok: true, puzzle: tidy(puzzle), box: expect.anything() });
});

const COVERS = ['#8888', '#999c', '#aaa', '#f008', '#e22', '#fff8', '#222'];

test.each(COVERS.flatMap((colour) => [false, true].map((dark) => ({ colour, dark }))))(
  'what a dot of $colour covers is read right or marked (dark: $dark)',
  async ({ colour, dark }) => {
    const last = puzzle.numbers.at(-1);
    const step = tidyEdges([path.slice(8, 10)])[0];
    for (const between of [[last, last], tidy(puzzle).walls[0], step]) {
      const cover = { colour, between, radius: between[0] === last ? 0.42 : 0.38 };
      const reading = await read({ ...PLAIN, dark, cover });
      if (JSON.stringify(reading.puzzle) === JSON.stringify(tidy(puzzle))) continue;
      // A dot of the paper's own colour that hides a disc whole leaves nothing to see.
      if (dark && colour === '#222' && between[1] === between[0]) continue;
      const marked = [...(reading.doubts?.cells ?? []).map((cell) => [cell, cell])];
      expect([...marked, ...(reading.doubts?.walls ?? [])]).toContainEqual(between);
    }
  },
);

test('a coloured dot on a wall is not taken for the line that runs on both sides of it', async () => {
  const line = path.slice(0, -4);
  const between = tidy(puzzle).walls.find((wall) => wall.every((cell) => line.includes(cell)));
  const { doubts } = await read({
    ...PLAIN,
    line,
    cover: { colour: '#e22', between, radius: 0.42 },
  });
  expect(doubts.walls).toContainEqual(between);
  expect((await read({ ...PLAIN, line })).doubts).toBeUndefined();
});

test.each([
  ['a night light', { blend: 'multiply', colour: '#ffc88c' }],
  ['dimming', { blend: 'source-over', colour: '#000a' }],
  ['haze', { blend: 'source-over', colour: '#fff9' }],
])('%s is seen through', async (_, tint) => {
  for (const dark of [false, true])
    expect((await read({ ...PLAIN, tint, dark, line: path.slice(0, 9) })).puzzle).toEqual(
      tidy(puzzle),
    );
});

test.each([
  ['finished', { line: path, finished: true }],
  ['finished', { line: path, dark: true }],
  ['cut-off', { height: PLAIN.board[1] + 4.5 * PLAIN.board[2] }],
  ['no-board', { puzzle: { ...puzzle, numbers: [] } }],
])('refuses as %s', async (code, changes) => {
  expect((await read({ ...PLAIN, ...changes })).reason?.code).toBe(code);
});

test('noise, a wrong length and too many pixels are refused', () => {
  const below = seeded(3);
  const noise = {
    width: 600,
    height: 600,
    data: new Uint8Array(600 * 600 * 4).map(() => below(256)),
  };
  const images = [
    noise,
    { ...noise, width: 599 },
    { ...noise, width: 70_000 },
    { width: 0, height: 0, data: [] },
  ];
  expect(images.map((image) => readImage(image).reason.code)).toEqual([
    'no-board',
    'bad-image',
    'too-large',
    'no-board',
  ]);
});

test('numbers are assigned jointly, where one by one would give a number twice', () => {
  expect(
    cheapestAssignment([
      [1, 2, 9],
      [1, 8, 9],
      [9, 3, 4],
    ]),
  ).toEqual([1, 0, 2]);
});
