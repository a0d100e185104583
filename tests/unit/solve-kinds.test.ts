import { expect, test } from 'vitest';
import { generate, solve } from '../../engine';
import { edgesOfPath } from '../../engine/core/geometry';
import { heavyKindOf } from '../../engine/kinds/heavy';
import { findCrossing } from '../../engine/kinds/numberlink/rules';
import { pearlRules } from '../../engine/kinds/pearl/rules';
import { line } from '../../engine/search/grid';
import { Propagator } from '../../engine/search/propagator';
import { followHints } from '../support/follow-hints';

test('a Numberlink whose proof runs out is solved but unproved', () => {
  const { puzzle, solution } = generate({
    kind: 'numberlink',
    rows: 12,
    cols: 12,
    pairs: 11,
    seed: 'a',
  });
  expect(solve(puzzle, { nodeLimit: solve(puzzle).nodes - 1 })).toMatchObject({
    status: 'unproved',
    solutions: [solution],
  });
});

test('a loop that would miss just one pearl is ruled out before it closes', () => {
  const rules = pearlRules({ kind: 'pearl', rows: 5, cols: 5, white: [18], black: [] });
  const drawn = edgesOfPath([1, 0, 5, 6]).map((edge) => line(rules.grid.idOf(edge)));
  expect(new Propagator(rules, drawn).trail.hasCross(rules.grid.idOf([1, 6]))).toBe(true);
});

test('hints name Pearl’s own rules', () => {
  const { puzzle } = generate({ kind: 'pearl', rows: 12, cols: 12, seed: 'a' });
  const codes = followHints(puzzle).hints.flatMap(({ steps }) =>
    steps.map(({ reason }) => reason.code),
  );
  expect(codes).toEqual(
    expect.arrayContaining(['white-straight', 'white-turn', 'black-straight', 'black-turn']),
  );
});

test.each([
  ['size', { kind: 'pearl', rows: 81, cols: 5, white: [], black: [] }],
  ['shared-cell', { kind: 'pearl', rows: 5, cols: 5, white: [3], black: [3] }],
  ['malformed', { kind: 'numberlink', rows: 5, cols: 5, pairs: [[1]] }],
  ['shared-cell', { kind: 'numberlink', rows: 5, cols: 5, pairs: [[1, 1]] }],
  ['too-few-numbers', { kind: 'numberlink', rows: 5, cols: 5, pairs: [] }],
])('invalid: %s', (code, puzzle) =>
  expect(solve(puzzle)).toMatchObject({ status: 'invalid', reason: { code } }),
);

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
