import { describe, expect, test } from 'vitest';
import { check, solve } from '../../engine';
import { edgeKey } from '../../engine/core/geometry';
import { edgesOfSolution } from '../../engine/doors/kinds';
import { numberlinkRules } from '../../engine/kinds/numberlink/rules';
import { Budget, findSolutions } from '../../engine/search/search';
import { randomNumberlink, randomPearl, randomZip, seeded, windingPath } from '../support/boards';
import { bruteNumberlink, brutePearl, bruteZip, statusOf } from '../support/brute-force';
import { followHints } from '../support/follow-hints';
import { countBySat } from '../support/sat';

const keysOf = (puzzle, solution) => edgesOfSolution(puzzle, solution).map(edgeKey).sort();

describe.each([
  ['Numberlink', randomNumberlink, bruteNumberlink],
  ['Pearl', randomPearl, brutePearl],
])('%s', (_, random, brute) => {
  test('agrees with a brute force on 3,000 small boards', () => {
    const below = seeded(11);
    const seen = { none: 0, unique: 0, multiple: 0 };
    for (let round = 0; round < 3000; round++) {
      const puzzle = random(below);
      const truths = brute(puzzle).map((solution) => String(keysOf(puzzle, solution)));
      const { status, solutions } = solve(puzzle);
      expect(status, JSON.stringify(puzzle)).toBe(statusOf(truths));
      for (const solution of solutions) {
        expect(truths).toContain(String(keysOf(puzzle, solution)));
        expect(check(puzzle, edgesOfSolution(puzzle, solution))).toEqual([]);
      }
      seen[status]++;
    }
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(100);
  });

  test('every deduction holds in all the solutions left', () => {
    const below = seeded(12);
    for (let round = 0; round < 600; round++) {
      const puzzle = random(below);
      let truths = brute(puzzle).map((solution) => keysOf(puzzle, solution));
      if (truths.length === 0) continue;
      for (const { type, lines, crosses, reason } of followHints(puzzle).hints) {
        const fitting = truths.filter(
          (keys) =>
            lines.every((edge) => keys.includes(edgeKey(edge))) &&
            !crosses.some((edge) => keys.includes(edgeKey(edge))),
        );
        if (type === 'deduction')
          expect(fitting.length, `${reason.message} ${JSON.stringify(puzzle)}`).toBe(truths.length);
        expect(reason.message).not.toMatch(/undefined|break a rule at/);
        truths = fitting;
      }
      expect(truths).toHaveLength(1);
    }
  });
});

test.each([
  [randomZip, bruteZip],
  [randomNumberlink, bruteNumberlink],
  [randomPearl, brutePearl],
])('the SAT oracle agrees with the brute force %#', (random, brute) => {
  const below = seeded(13);
  for (let round = 0; round < 25; round++) {
    const puzzle = random(below);
    if (puzzle.white?.length === 0 && puzzle.black.length === 0) continue;
    expect(countBySat(puzzle), JSON.stringify(puzzle)).toBe(Math.min(2, brute(puzzle).length));
  }
});

test('the three stages agree with a plain search, where paths run alongside themselves', () => {
  const below = seeded(14);
  for (let round = 0; round < 150; round++) {
    const path = windingPath(below, { rows: 7, cols: 7 });
    const cuts = [
      0,
      4 + below(5),
      11 + below(5),
      18 + below(5),
      25 + below(5),
      32 + below(5),
      39 + below(5),
      49,
    ];
    const puzzle = {
      kind: 'numberlink',
      rows: 7,
      cols: 7,
      pairs: cuts.slice(1).map((cut, index) => [path[cuts[index]], path[cut - 1]]),
    };
    const plain = findSolutions({ ...numberlinkRules(puzzle), checks: [] }, new Budget(Infinity));
    expect(solve(puzzle).status, JSON.stringify(puzzle)).toBe(statusOf(plain.found));
  }
});
