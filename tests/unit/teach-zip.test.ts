import { expect, test } from 'vitest';
import { hint } from '../../engine';
import { ONE_PATH } from '../support/boards';
import { checkHint } from '../support/hint-checker/check-hint';

test.each([
  ['a premise is missing', (step) => ({ ...step, uses: { lines: [], crosses: [] } })],
  [
    'a premise is not on the board',
    (step) => ({ ...step, uses: { ...step.uses, crosses: [[7, 8]] } }),
  ],
  [
    'a noun is wrong',
    (step) => ({
      ...step,
      reason: { ...step.reason, message: step.reason.message.replace('corner', 'cell') },
    }),
  ],
  ['the technique is another', (step) => ({ ...step, technique: 'pocket' })],
  ['another cell is lit', (step) => ({ ...step, reason: { ...step.reason, cells: [6] } })],
])('the checker refuses a step in which %s', (_, doctor) => {
  const marks = { lines: [[0, 1]], crosses: [] };
  const { steps, ...rest } = hint(ONE_PATH, marks, { nextMove: true });
  expect(() =>
    checkHint(ONE_PATH, marks, { ...rest, steps: steps.with(0, doctor(steps[0])) }),
  ).toThrow(/^Not so that/);
});
