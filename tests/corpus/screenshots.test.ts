import { afterAll, expect, test } from 'vitest';
import { readImage } from '../../engine';
import { tidyEdges } from '../../engine/core/geometry';
import { openCanvas } from '../support/canvas';
import { corpusFile, corpusRows } from '../support/corpus';

const canvas = await openCanvas();
afterAll(canvas.close);
const rows = corpusRows('screenshots/boards.jsonl');

const read = async ({ file }, options) =>
  readImage(await canvas.decode(corpusFile(`screenshots/${file}`), options));
const outcomeOf = (reading) => (reading.ok ? reading.puzzle : reading.reason.code);

function expectedOf({ puzzle, state }) {
  if (!puzzle) return 'no-board';
  return state === 'finished' ? 'finished' : { ...puzzle, walls: tidyEdges(puzzle.walls) };
}

test.each(rows)('$file', async (row) => {
  const reading = await read(row);
  expect(outcomeOf(reading)).toEqual(expectedOf(row));
  expect(reading.doubts).toBeUndefined();
});

test.each([0.6, 1.5])(
  'scaled by %f and saved as JPEG, 19 in 20 are right and none is wrongly certain',
  async (scale) => {
    const wrong = [];
    for (const row of rows) {
      const reading = await read(row, { scale, quality: 0.75 });
      if (JSON.stringify(outcomeOf(reading)) !== JSON.stringify(expectedOf(row)))
        wrong.push({ file: row.file, isCertain: reading.ok && !reading.doubts });
    }
    expect(wrong.filter(({ isCertain }) => isCertain)).toEqual([]);
    expect(wrong.length, JSON.stringify(wrong)).toBeLessThanOrEqual(0.05 * rows.length);
  },
);

test.each(rows.filter(({ puzzle, state }) => puzzle && state !== 'finished'))(
  '$file without its outer ring of cells is never certain',
  async ({ file, puzzle }) => {
    const { width, height, data } = await canvas.decode(corpusFile(`screenshots/${file}`));
    const { box } = readImage({ width, height, data });
    const cell = (box.width * width) / puzzle.cols;
    const [left, top] = [box.left * width + cell, box.top * height + cell].map(Math.round);
    const side = Math.round((puzzle.cols - 2) * cell);
    const inside = new Uint8Array(side * side * 4);
    for (let row = 0; row < side; row++) {
      const start = ((top + row) * width + left) * 4;
      inside.set(data.subarray(start, start + side * 4), row * side * 4);
    }
    const reading = readImage({ width: side, height: side, data: inside });
    if (reading.ok)
      expect(reading.doubts?.notes).toContainEqual(expect.stringContaining('touches the edge'));
    else expect(['no-board', 'cut-off', 'finished']).toContain(reading.reason.code);
  },
);
