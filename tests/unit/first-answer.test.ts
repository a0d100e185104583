import { describe, expect, test } from 'vitest';
import { check, solve } from '../../engine';
import { tidyEdges } from '../../engine/core/geometry';
import { edgesOfSolution } from '../../engine/doors/kinds';
import { fillDiagonally } from '../../engine/kinds/numberlink/fill/fill';
import { gridOf } from '../../engine/search/grid';
import { Budget } from '../../engine/search/search';
import { LINKS, randomNumberlink, randomPearl, randomZip, seeded } from '../support/boards';
import { beside, bruteNumberlink, brutePearl, bruteZip, statusOf } from '../support/brute-force';
import { randomLinkages } from '../support/numberlink-linkages';

describe.each([
  ['Zip', randomZip, bruteZip],
  ['Zip with an open end', (below) => ({ ...randomZip(below, 4), openEnd: true }), bruteZip],
  ['Numberlink', randomNumberlink, bruteNumberlink],
  ['Pearl', randomPearl, brutePearl],
])('without a proof, a %s', (_, random, brute) => {
  test('has the first answer of a whole search, and no verdict that is false', () => {
    const below = seeded(21);
    const seen = new Set();
    for (let round = 0; round < 150; round++) {
      const puzzle = random(below);
      const [first, whole] = [solve(puzzle, { prove: false }), solve(puzzle)];
      const truth = statusOf(brute(puzzle));
      expect([truth, truth !== 'none' && 'unproved'], JSON.stringify(puzzle)).toContain(
        first.status,
      );
      expect(first.solutions[0]).toEqual(whole.solutions[0]);
      expect(first.nodes).toBeLessThanOrEqual(whole.nodes);
      seen.add(first.status);
    }
    expect([...seen]).toEqual(expect.arrayContaining(['none', 'unproved']));
  });
});

test('a search that was told to stop does not say that it timed out', () =>
  expect(solve(LINKS, { prove: false }).reason).toMatchObject({
    code: 'unproved',
    values: { case: 'stopped' },
  }));

test('the diagonal fill finds an answer just when the brute force has one with no U-turn', () => {
  const below = seeded(22);
  const puzzles = [
    ...Array.from({ length: 600 }, () => randomNumberlink(below)),
    ...[...randomLinkages(4, 6, 4, 30), ...randomLinkages(5, 5, 4, 30)].map(({ puzzle }) => puzzle),
  ];
  let filled = 0;
  for (const puzzle of puzzles) {
    const hasUTurn = (path) =>
      path.slice(3).some((cell, index) => beside(puzzle, cell).includes(path[index]));
    const truths = bruteNumberlink(puzzle)
      .filter((paths) => !paths.some(hasUTurn))
      .map((paths) => tidyEdges(edgesOfSolution(puzzle, paths)));
    const lines = fillDiagonally(puzzle, new Budget(100))?.map((edge) =>
      gridOf(puzzle).cellsOf(edge),
    );
    expect(!!lines, JSON.stringify(puzzle)).toBe(truths.length > 0);
    if (lines && ++filled) expect(truths).toContainEqual(tidyEdges(lines));
  }
  expect(filled).toBeGreaterThan(100);
});

test('the largest board is filled without running out of stack or of bits', () => {
  const pairs = Array.from({ length: 80 }, (_, row) => [80 * row, 80 * row + 79]);
  const puzzle = { kind: 'numberlink', rows: 80, cols: 80, pairs };
  const lines = fillDiagonally(puzzle, new Budget(100));
  expect(
    check(
      puzzle,
      lines.map((edge) => gridOf(puzzle).cellsOf(edge)),
    ),
  ).toEqual([]);
});
