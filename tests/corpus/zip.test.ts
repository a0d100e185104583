import { expect, test } from 'vitest';
import { check, solve } from '../../engine';
import { edgesOfPath } from '../../engine/core/geometry';
import { corpusRows } from '../support/corpus';

function solveAndCheck({ id, puzzle }, options) {
  const result = solve(puzzle, options);
  for (const [path] of result.solutions) expect(check(puzzle, edgesOfPath(path)), id).toEqual([]);
  return result;
}

test('every daily is solved and proved unique', () => {
  for (const row of corpusRows('zip-dailies.jsonl')) {
    expect(solveAndCheck(row), row.id).toMatchObject({
      status: row.status,
      solutions: [row.solution],
    });
  }
});

test('every misread daily gets its status', () => {
  for (const row of corpusRows('zip-misread.jsonl'))
    expect(solveAndCheck(row).status, row.id).toBe(row.status);
});

test('large unique and sparse boards are decided, and no large board is answered wrongly', () => {
  for (const row of corpusRows('zip-large.jsonl').filter(({ status }) => status)) {
    const mustDecide = /^(unique|sparse)/.test(row.id);
    const undecided = row.status === 'none' ? ['limit'] : ['limit', 'unproved'];
    const { status } = solveAndCheck(row, mustDecide ? {} : { nodeLimit: 20_000 });
    expect(mustDecide ? [row.status] : [row.status, ...undecided], row.id).toContain(status);
  }
});
