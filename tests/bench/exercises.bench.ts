import assert from 'node:assert/strict';
import { TECHNIQUES } from '../../engine';
import { exerciseFor } from '../../engine/api/lessons';
import { checkHint } from '../support/hint-checker/check-hint';
import { spread, timed } from './measure';

const times = TECHNIQUES.flatMap(({ kind, code }) => {
  const runs = [1, 2, 3].map((number) => timed(() => exerciseFor(kind, code, number)));
  for (const { result } of runs) checkHint(result.puzzle, result.marks, result.hint);
  const distinct = new Set(runs.map(({ result }) => JSON.stringify(result.puzzle)));
  assert.equal(distinct.size, 3, `Two of the exercises in ${kind}’s ${code} are alike.`);
  return runs.map(({ ms }) => ms);
});
console.table({ [`${times.length} exercises`]: spread(times) });
