import { expect, test } from 'vitest';
import { edgesOfPath } from '../../engine/core/geometry';
import { range } from '../../engine/doors/core';
import { edgesOfSolution } from '../../engine/doors/kinds';
import { HEAVY_KINDS, heavyKindOf } from '../../engine/kinds/heavy';
import { findCrossing } from '../../engine/kinds/numberlink/crossing';
import { zipRules } from '../../engine/kinds/zip/rules';
import { Deducer } from '../../engine/search/deducer';
import { cross, edgeOf, isLine, line } from '../../engine/search/literal';
import { bottleneckSteps } from '../../engine/search/regions/bottleneck';
import { checkerboardSteps } from '../../engine/search/regions/checkerboard';
import { pocketSteps } from '../../engine/search/regions/pocket';
import { randomPearl, seeded, shuffled, solvableZip, windingPath, zip } from '../support/boards';
import { bruteNumberlink, brutePearl, bruteZip } from '../support/brute-force';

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
      const deducer = new Deducer(rules);
      while (!deducer.isComplete) {
        const edge = below(rules.grid.edgeCount);
        if (!deducer.trail.isOpen(edge)) continue;
        if (!deducer.suppose(below(2) ? line(edge) : cross(edge))) break;
        visit(deducer, (literals) =>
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
  forRandomPositions((deducer, isPossible) => {
    for (const finding of deducer.rules.checks.map((check) => check(deducer)).filter(Boolean)) {
      fired.add(finding.rule);
      expect(finding.premises.every((literal) => deducer.trail.holds[literal])).toBe(true);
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
  const { cells } = findCrossing(new Deducer(heavyKindOf(puzzle).rules(puzzle)));
  expect(cells.toSorted((a, b) => a - b)).toEqual([0, 4, 20, 24]);
});

const BRUTE_FORCES = { zip: bruteZip, pearl: brutePearl, numberlink: bruteNumberlink };
const BOARDS = {
  zip: (below) => solvableZip(below, { rows: 4 + below(2), cols: 5 }, 2 + below(3), below(5)),
  pearl: randomPearl,
  numberlink(below) {
    const size = { rows: 4, cols: 5 };
    const [path, cut] = [windingPath(below, size), 3 + below(14)];
    return {
      kind: 'numberlink',
      ...size,
      pairs: [
        [path[0], path[cut]],
        [path[cut + 1], path[19]],
      ],
    };
  },
};

/** Visits boards part-marked as one solution has it, with every solution as a test of literals. */
function forRightPositions(kind, visit) {
  const below = seeded(9);
  for (let round = 0; round < 300; round++) {
    const puzzle = BOARDS[kind](below);
    const rules = HEAVY_KINDS[kind].rules(puzzle);
    const truths = BRUTE_FORCES[kind](puzzle).map((solution) => {
      const lines = new Set(edgesOfSolution(puzzle, solution).map((edge) => rules.grid.idOf(edge)));
      return (literal) => lines.has(edgeOf(literal)) === isLine(literal);
    });
    for (const isTrue of shuffled(below, truths).slice(0, 4)) {
      const deducer = new Deducer(rules);
      for (const edge of shuffled(below, range(rules.grid.edgeCount))) {
        if (!deducer.trail.isOpen(edge)) continue;
        visit(deducer, truths);
        deducer.give([isTrue(line(edge)) ? line(edge) : cross(edge)]);
      }
    }
  }
}

test.each([
  ['zip', 'pocket', pocketSteps, ['cross']],
  ['zip', 'bottleneck', bottleneckSteps, ['line', 'cross', 'line line']],
  ['zip', 'checkerboard', checkerboardSteps, ['line', 'cross']],
  ['pearl', 'pocket', pocketSteps, ['cross']],
  ['pearl', 'bottleneck', bottleneckSteps, ['line', 'cross', 'line line']],
  ['numberlink', 'pocket', pocketSteps, ['cross']],
  ['numberlink', 'bottleneck', bottleneckSteps, ['line', 'cross']],
  ['numberlink', 'checkerboard', checkerboardSteps, ['line', 'cross']],
])(
  '%s: what a %s step proves holds in every solution that meets its premises',
  (kind, _, rule, shapes) => {
    const seen = new Set();
    forRightPositions(kind, (deducer, truths) => {
      for (const { premises, proves } of rule(deducer)) {
        seen.add(proves.map((each) => (isLine(each) ? 'line' : 'cross')).join(' '));
        const holdsNow = premises.every((each) => deducer.trail.holds[each]);
        const isNew = proves.every((each) => deducer.trail.isOpen(edgeOf(each)));
        const follows = truths.every((isTrue) => !premises.every(isTrue) || proves.every(isTrue));
        expect({ holdsNow, isNew, follows }).toEqual({
          holdsNow: true,
          isNew: true,
          follows: true,
        });
      }
    });
    expect([...seen]).toEqual(expect.arrayContaining(shapes));
  },
);
