// A quick sample of the checks against independent solvers. `tests/sweeps/` has them in full.

import { describe, expect, test } from 'vitest';
import { generate, solve } from '../../engine';
import { tidyEdges } from '../../engine/core/geometry';
import { edgesOfSolution } from '../../engine/doors/kinds';
import { createFailureCache } from '../../engine/kinds/numberlink/sweep/pruning';
import { sweep } from '../../engine/kinds/numberlink/sweep/sweep';
import { isOnlyWinding } from '../../engine/kinds/numberlink/windings/windings';
import { randomNumberlink, randomPearl, randomZip, seeded } from '../support/boards';
import { bruteNumberlink, brutePearl, bruteZip, statusOf } from '../support/brute-force';
import { isUniqueBy, randomLinkages } from '../support/numberlink-linkages';
import { checkTeaching } from '../support/part-played';
import { solutionsBySat } from '../support/sat';

describe.each([
  ['zip', randomZip, bruteZip],
  ['numberlink', randomNumberlink, bruteNumberlink],
  ['pearl', randomPearl, brutePearl],
])('%s', (kind, random, brute) => {
  test('small boards have the status that brute force gives', () => {
    const below = seeded(21);
    const boards = Array.from({ length: 150 }, () => random(below));
    const statuses = boards.map((puzzle) => statusOf(brute(puzzle)));
    expect(boards.map((puzzle) => solve(puzzle).status)).toEqual(statuses);
    expect(new Set(statuses).size).toBe(3);
  });

  test('a generated puzzle is unique by SAT, and the checker proves its hints', () => {
    const { puzzle, solution } = generate({ kind, rows: 6, cols: 7, seed: 'sample' });
    expect(solutionsBySat(puzzle)).toEqual([tidyEdges(edgesOfSolution(puzzle, solution))]);
    const types = checkTeaching(seeded(22), puzzle, solution, 2).map(({ type }) => type);
    expect(types).toEqual(expect.arrayContaining(['deduction', 'mistake']));
  });
});

test('the sweep and the windings proof agree with brute force', () => {
  const cases = [...randomLinkages(5, 5, 4, 30)];
  const truths = cases.map(({ known, puzzle }) => isUniqueBy('brute force', puzzle, known));
  expect(new Set(truths).size).toBe(2);
  expect(cases.map(({ known }) => sweep(known, 0, createFailureCache(6, 8), 1e7).isOnly)).toEqual(
    truths,
  );
  expect(cases.map(({ known }) => isOnlyWinding(known, { left: 1e8 }))).toEqual(truths);
});
