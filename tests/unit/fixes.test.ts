import { expect, test } from 'vitest';
import { solve } from '../../engine';
import { tidyEdges } from '../../engine/core/geometry';
import { EXAMPLE } from '../../engine/doors/kinds';
import { suggestFixes } from '../../engine/kinds/zip/fixes';

const { numbers, walls } = EXAMPLE;

test.each([
  ['Move the 8 left a cell', { numbers: numbers.with(7, 1) }],
  ['Swap the 2 and the 3', { numbers: numbers.with(1, 11).with(2, 12) }],
  ['Remove the wall right of row 1, column 6', { walls: [...walls, [5, 6]] }],
  [
    'Move the wall below row 1, column 6 to below row 2, column 6',
    { walls: walls.with(7, [5, 12]) },
  ],
])('offers “%s”, and only boards with one path', (description, slip) => {
  const puzzle = { ...EXAMPLE, ...slip };
  expect(solve(puzzle).status).toBe('none');
  const fixes = suggestFixes(puzzle);
  const found = fixes.find((fix) => fix.description === description).puzzle;
  expect([found.numbers, tidyEdges(found.walls)]).toEqual([numbers, tidyEdges(walls)]);
  expect(fixes.length).toBeLessThanOrEqual(5);
  for (const fix of fixes) expect(solve(fix.puzzle).status).toBe('unique');
});
