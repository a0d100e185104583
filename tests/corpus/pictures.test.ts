import { afterAll, expect, test } from 'vitest';
import { check, readImage } from '../../engine';
import { openCanvas } from '../support/canvas';
import { corpusFile, corpusRows } from '../support/corpus';
import { unlabelled } from '../support/path-pictures';

const canvas = await openCanvas([]);
afterAll(canvas.close);
const rows = corpusRows('pictures/boards.jsonl');
const boards = rows.filter(({ puzzle }) => puzzle);
/** Dots that lie well off their cells' middles, and wide numbers that touch the lines. */
const UNREAD = ['flow-41.png', 'numberlink-04.png'];

const read = async (file, options) =>
  readImage(await canvas.decode(corpusFile(`pictures/${file}`), options));

test.each(boards.filter(({ file }) => !UNREAD.includes(file)))(
  '$file is read',
  async ({ file, puzzle, status }) => {
    const reading = await read(file);
    expect(unlabelled(reading.puzzle)).toEqual(unlabelled(puzzle));
    if (file.startsWith('flow') && status === 'unique') expect(reading.doubts).toBeUndefined();
  },
);

test.each(rows.filter(({ file, puzzle }) => !puzzle || UNREAD.includes(file)))(
  '$file is refused',
  async ({ file, refuse }) => {
    const { reason } = await read(file);
    expect(reason?.message).toContain(
      ['bridges', 'walls'].includes(refuse) ? refuse : 'board was found',
    );
  },
);

test.each([
  'flow-37.jpg',
  'flow-38.png',
  'flow-39.png',
  'flow-40.png',
  'masyu-09.png',
  'masyu-17.png',
])('the lines on %s solve it', async (file) => {
  const { puzzle, marks } = await read(file);
  expect(marks.lines.length).toBeGreaterThan(10);
  // That game lets its paths leave cells empty.
  expect(check(puzzle, marks.lines).filter(({ code }) => code !== 'empty')).toEqual([]);
});

test('scaled to 60% and saved as JPEG, four in five are right and none is wrongly certain', async () => {
  let right = 0;
  for (const { file, puzzle } of rows) {
    const reading = await read(file, { scale: 0.6, quality: 0.75 });
    if (reading.ok && !reading.doubts)
      expect(unlabelled(reading.puzzle), file).toEqual(unlabelled(puzzle));
    right +=
      reading.ok &&
      JSON.stringify(unlabelled(reading.puzzle)) === JSON.stringify(unlabelled(puzzle));
  }
  expect(right).toBeGreaterThan(0.8 * boards.length);
}, 300_000);
