import { expect, test } from 'vitest';
import { check, solve } from '../../engine';
import { edgesOfPath } from '../../engine/core/geometry';
import { suggestFixes } from '../../engine/kinds/zip/fixes';
import { zipRules } from '../../engine/kinds/zip/rules';
import { cross, edgeOf, isLine, line } from '../../engine/search/grid';
import { Propagator } from '../../engine/search/propagator';
import { countByExtending } from '../bench/path-extending';
import { HOPELESS, randomZip, seeded, solvableZip, zip } from '../support/boards';
import { bruteZip, statusOf } from '../support/brute-force';

test('agrees with a brute force on 6,000 small boards', () => {
  const below = seeded(1);
  const seen = { none: 0, unique: 0, multiple: 0 };
  for (let round = 0; round < 6000; round++) {
    const puzzle = randomZip(below);
    const truth = bruteZip(puzzle);
    const { status, solutions } = solve(puzzle);
    expect(status, JSON.stringify(puzzle)).toBe(statusOf(truth));
    expect(new Set(solutions.map(String)).size).toBe(Math.min(truth.length, 2));
    for (const solution of solutions) expect(truth.map(String)).toContain(String(solution));
    seen[status]++;
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(500);
});

test('agrees with a path-extending search on boards that need learning', () => {
  const below = seeded(2);
  let searched = 0;
  for (let round = 0; round < 200; round++) {
    const puzzle = solvableZip(below, { rows: 7, cols: 7 }, 5 + below(4), below(4));
    if (round % 2) puzzle.numbers.splice(2, 2, puzzle.numbers[3], puzzle.numbers[2]);
    const { status, nodes } = solve(puzzle);
    expect(status, JSON.stringify(puzzle)).toBe(
      ['none', 'unique', 'multiple'][countByExtending(puzzle)],
    );
    if (nodes > 30) searched++;
  }
  expect(searched).toBeGreaterThan(10);
});

test('finds a path on large boards with few numbers', () => {
  const below = seeded(3);
  for (let round = 0; round < 12; round++) {
    const puzzle = solvableZip(below, { rows: 16, cols: 16 }, 3 + round);
    const { status, solutions } = solve(puzzle);
    expect(status).toBe('multiple');
    for (const [path] of solutions) expect(check(puzzle, edgesOfPath(path))).toEqual([]);
  }
});

/** Visits part-solved boards reached by random guesses, with every solution as a set of edges. */
function forRandomPositions(visit) {
  const below = seeded(5);
  for (let round = 0; round < 150; round++) {
    // Pockets are rare on a small open board, so some have a wall down the middle with two doors.
    const puzzle =
      round % 10 === 0
        ? zip(
            4,
            8,
            [0, 24],
            [
              [3, 4],
              [27, 28],
            ],
          )
        : solvableZip(below, { rows: 5, cols: 5 + below(2) }, 3 + below(4), below(3));
    const rules = zipRules(puzzle);
    const truths = bruteZip(puzzle).map(
      ([path]) => new Set(edgesOfPath(path).map((edge) => rules.grid.idOf(edge))),
    );
    for (let attempt = 0; attempt < 20; attempt++) {
      const propagator = new Propagator(rules);
      while (!propagator.isComplete) {
        const edge = below(rules.grid.edgeCount);
        if (!propagator.trail.isOpen(edge)) continue;
        if (!propagator.suppose(below(2) ? line(edge) : cross(edge))) break;
        visit(propagator, (literals) =>
          truths.some((lines) =>
            literals.every((each) => lines.has(edgeOf(each)) === isLine(each)),
          ),
        );
      }
    }
  }
}

test('each whole-board check gives premises that hold, and that no solution meets', () => {
  const fired = new Set();
  forRandomPositions((propagator, isPossible) => {
    for (const finding of propagator.rules.checks
      .map((check) => check(propagator))
      .filter(Boolean)) {
      fired.add(finding.rule);
      expect(finding.premises.every((literal) => propagator.trail.holds[literal])).toBe(true);
      expect(isPossible(finding.premises), finding.rule).toBe(false);
    }
  });
  expect(fired).toEqual(new Set(['pocket', 'cut-off', 'checkerboard']));
});

test('gives up on a hopeless board', () => expect(suggestFixes(HOPELESS)).toEqual([]));
