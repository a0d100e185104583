import { expect, test } from 'vitest';
import { seeded } from '../support/boards';
import { corpusRows } from '../support/corpus';
import { followHints } from '../support/follow-hints';
import { checkTeaching } from '../support/part-played';

/** The checker's work grows with the square of the area, and the larger boards take many minutes. */
const MOST_CELLS = Number(process.env.THROUGHLINE_PEARL_CELLS ?? 300);
const pearls = corpusRows('pearl.jsonl');

test(`every step is true on the published boards of up to ${MOST_CELLS} cells`, () => {
  const below = seeded(1);
  const boards = pearls.filter(({ puzzle }) => puzzle.rows * puzzle.cols <= MOST_CELLS);
  const hints = boards.flatMap(({ puzzle, solution }) => checkTeaching(below, puzzle, solution, 2));
  console.log(`Checked ${hints.length} hints on ${boards.length} of ${pearls.length} boards`);
  expect(hints.length).toBeGreaterThan(boards.length);
}, 1_800_000);

test('a published 10x10 takes a median of 30 hints at most, and 90% need no reveal', () => {
  const games = pearls
    .filter(({ puzzle }) => puzzle.rows === 10 && puzzle.cols === 10)
    .map(({ puzzle }) => followHints(puzzle).hints);
  const median = games.map(({ length }) => length).sort((a, b) => a - b)[games.length >> 1];
  const deduced = games.filter((hints) => hints.every(({ type }) => type === 'deduction'));
  console.log(`Median hints: ${median}. With no reveal: ${deduced.length} of ${games.length}`);
  expect(median).toBeLessThanOrEqual(30);
  expect(deduced.length / games.length).toBeGreaterThanOrEqual(0.9);
});
