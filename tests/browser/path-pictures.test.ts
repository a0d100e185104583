import { afterAll, expect, test } from 'vitest';
import { readImage } from '../../engine';
import { range, withoutEdges } from '../../engine/core/geometry';
import { openCanvas } from '../support/canvas';
import {
  canvasPearlPage,
  dotsScene,
  paintDots,
  playedBoard,
  slanted,
  SLANTED_CORNERS,
  unlabelled,
} from '../support/path-pictures';
import { pzprPage } from '../support/pzpr-page';

const canvas = await openCanvas([]);
afterAll(canvas.close);
const NO_MARKS = { lines: [], crosses: [] };
const SAVED_AS = [{}, { quality: 0.75 }, { scale: 0.7, quality: 0.8 }, { scale: 1.4 }];

const pzprPicture = (puzzle, options) =>
  canvas.photograph(pzprPage(puzzle, options), { isReady: () => window.player });
const dotsPixels = async (scene, options) =>
  canvas.decode(await canvas.paint(scene, paintDots), options);

test.each(['pearl', 'numberlink'].flatMap((kind) => range(8).map((index) => [kind, index + 5])))(
  'a %s that pzpr draws is read with its lines and crosses (%i)',
  async (kind, number) => {
    const { puzzle, marks } = playedBoard(kind, number);
    const file = await pzprPicture(puzzle, { marks, width: 44 * puzzle.cols });
    const reading = readImage(await canvas.decode(file, SAVED_AS[number % 4]));
    expect(unlabelled(reading.puzzle)).toEqual(unlabelled(puzzle));
    const { lines, crosses } = reading.marks ?? NO_MARKS;
    expect([reading.doubts, lines]).toEqual([undefined, marks.lines]);
    // Two pearls may hide the cross between them.
    expect(withoutEdges(crosses, marks.crosses)).toEqual([]);
    expect(crosses.length).toBeGreaterThanOrEqual(0.8 * marks.crosses.length);
    // The numbers are the picture's own, so that a hint can name them.
    expect(reading.puzzle.pairs?.map((ends) => Math.min(...ends))).toEqual(
      puzzle.pairs?.map((ends) => Math.min(...ends)),
    );
  },
);

test.each(range(9).map((index) => index + 1))(
  'coloured dots are read with their pipes and colours (%i)',
  async (number) => {
    const scene = dotsScene(number);
    const reading = readImage(await dotsPixels(scene, SAVED_AS[number % 4]));
    expect(unlabelled(reading.puzzle)).toEqual(unlabelled(scene.puzzle));
    expect([reading.doubts, reading.marks ?? NO_MARKS]).toEqual([undefined, scene.marks]);
    expect(new Set(reading.colours).size).toBe(scene.puzzle.pairs.length);
  },
);

test('a dot that has lost its partner is doubted', async () => {
  const scene = dotsScene(3, { side: 8, share: 0 });
  const [[kept], ...others] = scene.puzzle.pairs;
  const { doubts } = readImage(
    await dotsPixels({ ...scene, puzzle: { ...scene.puzzle, pairs: [[kept], ...others] } }),
  );
  expect(doubts.cells).toEqual([kept]);
});

test('a kind that is given is the only one tried', async () => {
  const pixels = await dotsPixels(dotsScene(1));
  expect(readImage(pixels, { kind: 'numberlink' }).ok).toBe(true);
  expect(['pearl', 'zip', 'sudoku'].map((kind) => readImage(pixels, { kind }).reason.code)).toEqual(
    ['no-board', 'no-board', 'unknown-kind'],
  );
});

test('where a dark theme draws black pearls white, the solver says which is which', async () => {
  const { puzzle } = playedBoard('pearl', 1, { side: 7 });
  const file = await canvas.photograph(canvasPearlPage(puzzle, true), {
    isReady: () => window.game,
  });
  const reading = readImage(await canvas.decode(file));
  expect([unlabelled(reading.puzzle), reading.doubts]).toEqual([unlabelled(puzzle), undefined]);
});

test.each(['pearl', 'numberlink'])(
  'a photograph of a %s is read from four rough corners',
  async (kind) => {
    const { puzzle } = playedBoard(kind, 2, { side: 7 });
    const photograph = await canvas.photograph(slanted(await pzprPicture(puzzle, { width: 740 })), {
      isReady: () => document.images[0].complete,
    });
    const pixels = await canvas.decode(photograph, { quality: 0.8 });
    expect(readImage(pixels).reason?.code).toBe('no-board');
    const corners = SLANTED_CORNERS;
    const reading = readImage(pixels, { outline: { corners, rows: 7, cols: 7 } });
    expect(unlabelled(reading.puzzle)).toEqual(unlabelled(puzzle));
    expect(reading.doubts.notes).toEqual([expect.stringContaining('your corners')]);
    const twisted = { corners: corners.toReversed(), rows: 7, cols: 7 };
    expect(readImage(pixels, { outline: twisted }).reason.code).toBe('bad-outline');
  },
);

test.each([0.06, 0.12, 0.2].flatMap((wall) => [1, 2, 3].map((number) => [wall, number])))(
  'a wall %f of a cell thick is refused by name (%i)',
  async (wall, number) => {
    const scene = { ...dotsScene(number, { side: 6, share: 0 }), wall };
    expect(readImage(await dotsPixels(scene)).reason?.message).toContain('walls');
  },
);

test('numbers that do not start at 1 are kept as labels', async () => {
  const { puzzle } = playedBoard('numberlink', 1, { side: 7 });
  const page = pzprPage(puzzle).replace(
    'player.redraw(true)',
    'player.board.cell.each((cell) => cell.qnum > 0 && (cell.qnum += 11)); $&',
  );
  const { labels } = readImage(
    await canvas.decode(await canvas.photograph(page, { isReady: () => window.player })),
  );
  expect(labels).toEqual(puzzle.pairs.map((_, index) => String(index + 12)));
});
