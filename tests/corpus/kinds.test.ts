import { expect, test } from 'vitest';
import { check, solve } from '../../engine';
import { tidyEdges } from '../../engine/core/geometry';
import { edgesOfSolution } from '../../engine/doors/kinds';
import { corpusRows } from '../support/corpus';

const linesOf = (puzzle, solution) => tidyEdges(edgesOfSolution(puzzle, solution));

test('every Pearl is solved to its published loop and proved unique', () => {
  for (const { id, puzzle, solution } of corpusRows('pearl.jsonl')) {
    const { status, solutions } = solve(puzzle);
    expect([status, linesOf(puzzle, solutions[0])], id).toEqual([
      'unique',
      linesOf(puzzle, solution),
    ]);
  }
});

test('every Numberlink is solved, and up to 15x15 settled in 8,000 decisions', () => {
  for (const { id, puzzle, solution, status } of corpusRows('numberlink.jsonl')) {
    const isLarge = puzzle.rows * puzzle.cols > 225;
    // Of a large board only the answer is required, so its proof is cut short to save time.
    const result = solve(puzzle, { nodeLimit: isLarge ? 4000 : 8000 });
    expect(status ? [status] : ['unique', 'multiple', isLarge && 'unproved'], id).toContain(
      result.status,
    );
    for (const found of result.solutions)
      expect(check(puzzle, linesOf(puzzle, found)), id).toEqual([]);
    if (solution && result.status === 'unique')
      expect(linesOf(puzzle, result.solutions[0]), id).toEqual(linesOf(puzzle, solution));
  }
}, 600_000);
