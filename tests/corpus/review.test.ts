import { expect, test } from 'vitest';
import { solve } from '../../engine';
import { review } from '../../engine/api/review';
import { corpusRows } from '../support/corpus';
import { playedLog } from '../support/played-games';

const { puzzle } = corpusRows('numberlink.jsonl').find(({ id }) =>
  id.startsWith('janko-arukone-440'),
);
const [solution] = solve(puzzle, { prove: false }).solutions;
const wrongTurnsIn = ({ moments }) => moments.filter(({ type }) => type === 'wrong').length;

test('a wrong line that stays on a board with a long proof is blamed only once that is known', () => {
  const { log } = playedLog(puzzle, solution, { errsEvery: 400, keepsErrors: true });
  expect(review(puzzle, log)).toMatchObject({ moments: [], unsettled: 1 });
  expect(review(puzzle, log, { status: 'unique' })).toMatchObject({
    moments: [{ type: 'wrong', step: 2 }],
    unsettled: 0,
  });
});

test('with no verdict, each stray move is proved wrong or left open, and the game earns no skills', () => {
  const { log, errors } = playedLog(puzzle, solution, { errsEvery: 3 });
  const reviewed = review(puzzle, log);
  expect(wrongTurnsIn(reviewed)).toBeGreaterThan(0);
  expect(wrongTurnsIn(reviewed) + reviewed.unsettled).toBe(errors);
  expect(reviewed.found).toEqual([]);
});
