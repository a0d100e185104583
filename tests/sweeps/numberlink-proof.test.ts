import { expect, test } from 'vitest';
import { solve } from '../../engine';
import { Random } from '../../engine/core/random';
import { lengthened, linesOf, pathsOf, rotated } from '../../engine/kinds/numberlink/linkage';
import { canonicalLinkageRules } from '../../engine/kinds/numberlink/canonical';
import { findAnyLinkage, findOtherLinkage } from '../../engine/kinds/numberlink/other-linkage';
import { lookahead } from '../../engine/kinds/numberlink/sweep/lookahead';
import { createFailureCache } from '../../engine/kinds/numberlink/sweep/pruning';
import { FIRST_ARCH, sweep } from '../../engine/kinds/numberlink/sweep/sweep';
import { countWindings, isOnlyWinding } from '../../engine/kinds/numberlink/windings/windings';
import { Budget, findSolutions } from '../../engine/search/search';
import { bruteNumberlink } from '../support/brute-force';
import {
  endsOf,
  isUniqueBy,
  randomLinkages,
  searchFindsOther,
} from '../support/numberlink-linkages';

test.each([
  ['brute force', 5, 5, 4, 150],
  ['brute force', 4, 7, 4, 100],
  ['the search', 7, 8, 6, 150],
  ['the search', 9, 9, 9, 100],
])('the sweep agrees with %s at %ix%i, every way up', (oracle, rows, cols, pairs, count) => {
  const failures = createFailureCache(10, 8);
  const met = new Set();
  for (const { known, puzzle } of randomLinkages(rows, cols, pairs, count)) {
    const isUnique = isUniqueBy(oracle, puzzle, known);
    met.add(isUnique);
    failures.clear();
    for (let rotation = 0; rotation < 4; rotation++) {
      const { isOnly, other } = sweep(known, rotation, failures, 1e7);
      expect([isOnly, !other], JSON.stringify(puzzle)).toEqual([isUnique, isUnique]);
      if (!other) continue;
      expect(endsOf(other)).toEqual(puzzle.pairs);
      expect(other.tiles).not.toEqual(known.tiles);
    }
  }
  expect(met.size).toBe(2);
});

test('a sweep that runs out of work proves nothing', () => {
  const [{ known }] = randomLinkages(7, 7, 6, 1);
  expect(sweep(known, 0, createFailureCache(8, 8), 20)).toEqual({ isOnly: false, spent: 21 });
});

/** Tests every frontier against every cut. */
const eagerTest = (size, numbers) => lookahead(size, numbers, 1);

/** The loose ends that the paths leave above a row, named as the sweep names them. */
function frontierOf(paths, cols, row) {
  const ends = new Int32Array(cols + 1);
  const isAbove = (cell) => cell < row * cols;
  let arch = FIRST_ARCH;
  paths.forEach((path, index) => {
    const steps = path.filter((cell, at) => at && isAbove(cell) !== isAbove(path[at - 1]));
    let name = index + 1;
    steps.forEach((cell, at) => {
      if (isAbove(cell)) name = at === steps.length - 1 ? index + 1 : arch++;
      ends[cell % cols] = name;
    });
  });
  return ends;
}

test.each([
  [6, 6, 4, 80],
  [7, 9, 6, 40],
  [9, 9, 9, 25],
])('no frontier of a real linkage is called hopeless at %ix%i', (rows, cols, pairs, count) => {
  for (const { known, puzzle } of randomLinkages(rows, cols, pairs, count)) {
    const { other } = sweep(known, 0, createFailureCache(10, 8), 1e7);
    for (const linkage of other ? [known, other, lengthened(other, new Budget(2))] : [known]) {
      expect(endsOf(linkage)).toEqual(puzzle.pairs);
      for (let rotation = 0; rotation < 4; rotation++) {
        const board = rotated(linkage, rotation);
        const paths = pathsOf(board);
        const stride = board.cols + 1;
        const numbers = new Uint16Array((board.rows + 2) * stride + 1);
        endsOf(board).forEach((pair, index) => {
          for (const cell of pair)
            numbers[cell + Math.floor(cell / board.cols) + stride + 1] = index + 1;
        });
        const isHopeless = eagerTest(board, numbers);
        for (let row = 1; row < board.rows; row++)
          if (isHopeless((row + 1) * stride + 1, frontierOf(paths, board.cols, row)))
            expect.fail(JSON.stringify({ puzzle, rotation, row }));
      }
    }
  }
});

test.each([
  ['brute force', 5, 5, 4, 100],
  ['brute force', 4, 7, 4, 60],
  ['the search', 7, 8, 6, 60],
  ['the search', 9, 9, 9, 30],
])('the lookahead agrees with %s at %ix%i, and saves work', (oracle, rows, cols, pairs, count) => {
  const met = new Set();
  let saved = 0;
  for (const { known, puzzle } of randomLinkages(rows, cols, pairs, count)) {
    const isUnique = isUniqueBy(oracle, puzzle, known);
    met.add(isUnique);
    for (let rotation = 0; rotation < 4; rotation++) {
      const { isOnly, spent } = sweep(known, rotation, createFailureCache(10, 8), 1e7, eagerTest);
      expect(isOnly, JSON.stringify(puzzle)).toBe(isUnique);
      saved +=
        sweep(known, rotation, createFailureCache(10, 8), 1e7, () => () => false).spent - spent;
    }
  }
  expect(met.size).toBe(2);
  expect(saved).toBeGreaterThan(0);
});

const pegsOf = ({ cols, pairs }) =>
  pairs.flatMap((ends, index) =>
    ends.map((cell) => ({ x: cell % cols, y: Math.floor(cell / cols), pair: index + 1 })),
  );

test.each([
  ['brute force', 5, 5, 4, 100],
  ['brute force', 4, 7, 4, 60],
  ['the search', 7, 8, 6, 60],
  ['the search', 9, 9, 9, 30],
])('counting windings agrees with %s at %ix%i', (oracle, rows, cols, pairs, count) => {
  const met = new Set();
  for (const { known, puzzle } of randomLinkages(rows, cols, pairs, count)) {
    const isUnique = isUniqueBy(oracle, puzzle, known);
    met.add(isUnique);
    for (let rotation = 0; rotation < 4; rotation++)
      expect(isOnlyWinding(rotated(known, rotation), { left: 1e8 }), JSON.stringify(puzzle)).toBe(
        isUnique,
      );
    // Batches this small overflow again and again.
    const windings = countWindings(puzzle, pegsOf(puzzle), { left: 1e9 }, 3);
    expect(windings === 1, JSON.stringify(puzzle)).toBe(isUnique);
  }
  expect(met.size).toBe(2);
});

test.each([
  [1, 6, 2],
  [2, 2, 1],
  [3, 6, 3],
  [4, 5, 3],
  [5, 5, 4],
])(
  'scattered numbers have a winding just when they can be joined at %ix%i',
  (rows, cols, count) => {
    const random = new Random(`scattered ${rows} ${cols}`);
    for (let round = 0; round < 100; round++) {
      const cells = random.shuffled(Array.from({ length: rows * cols }, (_, cell) => cell));
      const pairs = Array.from({ length: count }, () => cells.splice(0, 2));
      const puzzle = { kind: 'numberlink', rows, cols, pairs };
      expect(countWindings(puzzle, pegsOf(puzzle), { left: 1e8 }) > 0, JSON.stringify(puzzle)).toBe(
        bruteNumberlink(puzzle, { mustFill: false }).length > 0,
      );
    }
  },
);

test('a linkage that touches itself is not the only linkage, though there is one way to wind', () => {
  const known = { rows: 2, cols: 2, tiles: Uint8Array.of(3, 6, 8, 8) };
  expect(countWindings(known, pegsOf({ cols: 2, pairs: endsOf(known) }), { left: 1e6 })).toBe(1);
  expect(isOnlyWinding(known, { left: 1e6 })).toBe(false);
});

test('windings that were not all counted prove nothing', () => {
  for (const { known, puzzle } of randomLinkages(7, 8, 6, 10)) {
    const fuel = { left: 1e8 };
    countWindings(puzzle, pegsOf(puzzle), fuel);
    if (!searchFindsOther(puzzle, linesOf(known))) continue;
    for (let left = 1e8 - fuel.left; left > 0; left -= 97)
      expect(isOnlyWinding(known, { left })).not.toBe(true);
  }
});

test('a board with several linkages is solved as brute force solves it', () => {
  for (const { puzzle } of randomLinkages(5, 5, 3, 60))
    expect(solve(puzzle).status).toBe(bruteNumberlink(puzzle).length > 1 ? 'multiple' : 'unique');
});

test('a spent budget proves nothing, and is not overdrawn', () => {
  const [{ known }] = randomLinkages(9, 9, 9, 1);
  const budget = new Budget(0);
  expect(findOtherLinkage(known, budget)).toBeUndefined();
  expect(budget.spent).toBe(0);
});

test('scattered numbers that the windings say have no linkage have none by a whole search', () => {
  const random = new Random('no linkage');
  let savedByWindings = 0;
  for (let round = 0; round < 150; round++) {
    const cells = random.shuffled(Array.from({ length: 81 }, (_, cell) => cell));
    const pairs = Array.from({ length: 7 }, () => cells.splice(0, 2));
    const puzzle = { kind: 'numberlink', rows: 9, cols: 9, pairs };
    const [quick, whole] = [new Budget(1e6), new Budget(1e6)];
    const { found, cutShort } = findAnyLinkage(puzzle, quick);
    const truth = findSolutions(canonicalLinkageRules(puzzle), whole, { wanted: 1 });
    expect([found.length, cutShort], JSON.stringify(puzzle)).toEqual([truth.found.length, false]);
    if (quick.spent < whole.spent) savedByWindings++;
  }
  expect(savedByWindings).toBeGreaterThan(5);
});
