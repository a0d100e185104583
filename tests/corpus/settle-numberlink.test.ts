import { expect, test } from 'vitest';
import { solve } from '../../engine';
import { edgesOfPath } from '../../engine/core/geometry';
import { gridOf } from '../../engine/search/grid';
import { corpusRows } from '../support/corpus';

const linesOf = (puzzle, paths) =>
  new Set(paths.flatMap(edgesOfPath).map((edge) => gridOf(puzzle).idOf(edge)));

test('every board up to 15x15 is settled within 8,000 decisions', () => {
  const rows = corpusRows('numberlink.jsonl').filter(
    ({ puzzle }) => puzzle.rows * puzzle.cols <= 225,
  );
  for (const { id, puzzle, status, solution } of rows) {
    const result = solve(puzzle);
    expect(status ? [status] : ['unique', 'multiple'], id).toContain(result.status);
    if (solution && result.status === 'unique')
      expect(linesOf(puzzle, result.solutions[0]), id).toEqual(linesOf(puzzle, solution));
    expect(result.nodes, id).toBeLessThan(8000);
  }
}, 600_000);
