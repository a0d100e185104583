import { expect, test } from 'vitest';
import { solve } from '../../engine';
import { seeded } from '../support/boards';
import { corpusRows } from '../support/corpus';
import { followHints } from '../support/follow-hints';
import { checkTeaching } from '../support/part-played';

const rows = corpusRows('numberlink.jsonl');

test('hints finish the published 10x10 boards with no reveal, and seldom suppose twice', () => {
  const published = rows.filter(
    ({ id, puzzle, status }) =>
      id.startsWith('janko') && status === 'unique' && puzzle.rows === 10 && puzzle.cols === 10,
  );
  const hints = published.flatMap(({ puzzle }) => followHints(puzzle).hints);
  const suppositionsIn = ({ steps }) => steps.filter(({ role }) => role === 'assumption').length;
  expect(published).toHaveLength(139);
  expect(hints.filter(({ type }) => type === 'reveal')).toEqual([]);
  expect(hints.filter((each) => suppositionsIn(each) > 1).length).toBeLessThan(hints.length / 200);
});

// Larger boards are left out for time: each takes seconds to prove, and a hundred hints or more.
const MOST_CELLS = 144;

test('every step on the boards up to 12x12 follows from its premises', () => {
  const below = seeded(3);
  for (const { puzzle } of rows)
    if (puzzle.rows * puzzle.cols <= MOST_CELLS)
      checkTeaching(below, puzzle, solve(puzzle).solutions[0], 1);
}, 300_000);
