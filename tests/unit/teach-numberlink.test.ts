import { expect, test } from 'vitest';
import { hint, solve } from '../../engine';
import { numberlinkTeaching } from '../../engine/kinds/numberlink/teaching';
import { checkHint } from '../support/hint-checker/check-hint';

const { techniques } = numberlinkTeaching;
const NO_U_TURN = ['u-turn', 'diagonal', 'hug-rim', 'blocked-turn'];
const exampleOf = (code) => techniques.find((each) => each.code === code).example;

test.each(techniques)('the example of $code has one answer, and needs it', ({ code, example }) => {
  const { puzzle, marks } = example;
  const given = hint(puzzle, marks);
  expect(solve(puzzle).status).toBe('unique');
  expect([given.type, given.technique]).toEqual(['deduction', code]);
  checkHint(puzzle, marks, given);
});

test('a technique that rests on there being one answer says so', () => {
  const resting = techniques.filter(({ holds }) => holds);
  expect(resting.map(({ code }) => code).sort()).toEqual([...NO_U_TURN, 'beside'].sort());
  for (const { lesson } of resting) expect(lesson).toContain('one answer');
});

/** Checks a technique's example with a change to the step that shows it. */
function checkDoctored(code, doctor) {
  const { puzzle, marks } = exampleOf(code);
  const given = hint(puzzle, marks);
  const step = given.steps.find(({ technique }) => technique === code);
  const steps = given.steps.map((each) => (each === step ? { ...step, ...doctor(step) } : each));
  checkHint(puzzle, marks, { ...given, steps });
}

test.each(['u-turn', 'diagonal', 'blocked-turn', 'unreachable', 'bottleneck'])(
  'the checker refuses a step by %s without its premises',
  (code) => {
    const bare = () => ({ uses: { lines: [], crosses: [] } });
    expect(() => checkDoctored(code, bare)).toThrow('Not so that');
  },
);

test.each(['mismatch', 'beside', 'not-both', 'cut-off', 'crossing', 'bottleneck'])(
  'the checker refuses a step by %s with a wrong number in its sentence',
  (code) => {
    const miscounted = ({ reason }) => ({
      reason: { ...reason, message: reason.message.replace(/\d+/, (number) => number - 1 || 2) },
    });
    expect(() => checkDoctored(code, miscounted)).toThrow('Not so that');
  },
);

test('the checker refuses a dashed diagonal that ends in the wrong place', () => {
  const moved = ({ spans }) => ({ spans: spans.map(([from, to]) => [from, to + 1]) });
  expect(() => checkDoctored('hug-rim', moved)).toThrow('Not so that');
});
