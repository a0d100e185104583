import { expect, test } from 'vitest';
import { moveNumber, setNumber } from '../../engine/kinds/zip/draft';

const draft = (...numbers) => ({ rows: 3, cols: 3, numbers, walls: [] });

test.each([
  ['goes in between others', [0, 1, 2], 8, 2, [0, 8, 1, 2]],
  ['moves earlier', [0, 1, 2, 3], 3, 2, [0, 3, 1, 2]],
  ['moves later', [0, 1, 2, 3], 0, 3, [1, 2, 0, 3]],
  ['fills a gap', [0, null, 2], 8, 2, [0, 8, 2]],
  ['pushes others only as far as a gap', [0, 1, null, 3], 8, 1, [8, 0, 1, 3]],
  ['leaves a gap below it', [0, 1], 1, 4, [0, null, null, 1]],
  ['stays', [0, 1], 1, 2, [0, 1]],
])('a typed number %s', (_, before, cell, number, after) =>
  expect(setNumber(draft(...before), cell, number).numbers).toEqual(after),
);

test('a number moves to a free cell, or changes places with another', () => {
  expect(moveNumber(draft(0, 1, 2), 1, 8).numbers).toEqual([0, 8, 2]);
  expect(moveNumber(draft(0, 1, 2), 0, 2).numbers).toEqual([2, 1, 0]);
});
