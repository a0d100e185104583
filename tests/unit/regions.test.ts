import { expect, test } from 'vitest';
import { edgesOfPath } from '../../engine/core/geometry';
import { heavyKindOf } from '../../engine/kinds/heavy';
import { findCrossing } from '../../engine/kinds/numberlink/rules';
import { zipRules } from '../../engine/kinds/zip/rules';
import { Propagator } from '../../engine/search/propagator';
import { cross, edgeOf, isLine, line } from '../../engine/search/grid';
import { seeded, solvableZip, zip } from '../support/boards';
import { bruteZip } from '../support/brute-force';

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

test('pairs that must cross are found, even from the first cell', () => {
  const puzzle = {
    kind: 'numberlink',
    rows: 5,
    cols: 5,
    pairs: [
      [0, 24],
      [4, 20],
    ],
  };
  const { cells } = findCrossing(new Propagator(heavyKindOf(puzzle).rules(puzzle)));
  expect(cells.toSorted((a, b) => a - b)).toEqual([0, 4, 20, 24]);
});
