import { describe, expect, test } from 'vitest';
import { generate } from '../../engine';
import { distance, edgeKey } from '../../engine/core/geometry';
import { tidyEdges } from '../../engine/doors/core';
import { edgesOfSolution } from '../../engine/doors/kinds';
import { symmetriesOf } from '../../engine/kinds/zip/symmetry';
import { bruteNumberlink, pearlEarned } from '../support/brute-force';
import { followHints } from '../support/follow-hints';
import { countBySat, solutionsBySat } from '../support/sat';
import { optionsAt } from '../support/sweep';

const SAMPLE_SIZES = [
  { rows: 5, cols: 5 },
  { rows: 6, cols: 6 },
  { rows: 7, cols: 9 },
];
const seeds = (count) => Array.from({ length: count }, (_, index) => `seed ${index}`);

describe.each(['zip', 'pearl', 'numberlink'])('%s', (kind) => {
  test.each(SAMPLE_SIZES.flatMap((size) => optionsAt(kind, size)))(
    '%j is unique, and of its level',
    (options) => {
      const { puzzle, solution, difficulty } = generate({ ...options, seed: 'sample' });
      expect(puzzle).toMatchObject({ kind, rows: options.rows, cols: options.cols });
      expect(solutionsBySat(puzzle)).toEqual([tidyEdges(edgesOfSolution(puzzle, solution))]);
      if (options.pairs) expect(puzzle.pairs).toHaveLength(options.pairs);
      else if (options.difficulty) expect(difficulty).toBe(options.difficulty);
      if (kind === 'numberlink' || difficulty !== 'easy') return;
      const codes = followHints(puzzle).hints.map(({ reason }) => reason.code);
      for (const code of ['reveal', 'supposition']) expect(codes).not.toContain(code);
    },
  );
});

test.each([
  { kind: 'pearl', rows: 20, cols: 20 },
  { kind: 'zip', rows: 12, cols: 12, walls: true },
  { kind: 'numberlink', rows: 10, cols: 10 },
])('a large hard $kind is unique by SAT', (options) =>
  expect(countBySat(generate({ ...options, difficulty: 'hard', seed: 'large' }).puzzle)).toBe(1),
);

test('Numberlink: no pair is adjacent, and joining them all fills the grid', () => {
  for (const seed of seeds(20)) {
    const { puzzle, solution } = generate({ kind: 'numberlink', rows: 6, cols: 6, seed });
    expect(Math.min(...puzzle.pairs.map(([a, b]) => distance(puzzle, a, b)))).toBeGreaterThan(1);
    expect(bruteNumberlink(puzzle, { mustFill: false })).toEqual([solution]);
  }
});

test('Pearl: both colours are thinned, and a short loop is shorter than any long one', () => {
  const made = (loop) =>
    seeds(10).map((seed) => generate({ kind: 'pearl', rows: 10, cols: 10, loop, seed }));
  const [short, long] = [made('short'), made('long')];
  const lengths = (list) => list.map(({ solution }) => solution[0].length);
  expect(Math.max(...lengths(short))).toBeLessThan(Math.min(...lengths(long)));
  for (const { puzzle, solution } of long) {
    for (const colour of ['white', 'black']) {
      const earned = solution[0].filter((cell) => pearlEarned(solution[0], cell) === colour);
      expect(puzzle[colour].length).toBeGreaterThan(0);
      expect(puzzle[colour].length).toBeLessThan(earned.length);
    }
  }
});

test('Zip: walls come only when asked for, and are symmetric', () => {
  for (const seed of seeds(10)) {
    expect(generate({ kind: 'zip', rows: 7, cols: 7, seed }).puzzle.walls).toEqual([]);
    const { puzzle } = generate({ kind: 'zip', rows: 7, cols: 7, walls: true, seed });
    const keys = (map) => String(puzzle.walls.map((wall) => edgeKey(wall.map(map))).sort());
    expect(puzzle.walls.length).toBeGreaterThanOrEqual(4);
    expect(symmetriesOf(puzzle).map(keys)).toContain(keys((cell) => cell));
  }
});
