import { expect, test } from 'vitest';
import { hint, solve } from '../../engine';
import { pearlTeaching } from '../../engine/kinds/pearl/teaching';
import { checkHint } from '../support/hint-checker/check-hint';

const { techniques } = pearlTeaching;
const NONE = { lines: [], crosses: [] };

function exampleOf(code) {
  const { puzzle, marks } = techniques.find((each) => each.code === code).example;
  return { puzzle, marks, given: hint(puzzle, marks) };
}

test.each(techniques)(
  'the example of $code has one answer, and a true hint by it',
  ({ code, lesson }) => {
    const { puzzle, marks, given } = exampleOf(code);
    expect(solve(puzzle).status).toBe('unique');
    expect(given).toMatchObject({ type: 'deduction', technique: code });
    checkHint(puzzle, marks, given);
    expect([2, 3]).toContain(lesson.match(/\.( |$)/g).length);
  },
);

test('a board with no pearls gets a reveal, as any loop would do', () => {
  expect(hint({ kind: 'pearl', rows: 4, cols: 4, white: [], black: [] }, NONE).type).toBe('reveal');
});

function expectRefusal(code, doctor) {
  const { puzzle, marks, given } = exampleOf(code);
  const steps = given.steps.map((step) => (step.technique === code ? doctor(step) : step));
  // As a reveal, it is judged by its steps alone.
  expect(() => checkHint(puzzle, marks, { ...given, type: 'reveal', steps })).toThrow('Not so');
}

const patterns = techniques.map(({ code }) => code).filter((code) => code !== 'supposition');

test.each(patterns)('the checker refuses a step of %s with its marks swapped', (code) =>
  expectRefusal(code, (step) => ({ ...step, lines: step.crosses, crosses: step.lines })),
);

test.each([
  'white-blocked',
  'black-blocked',
  'white-turn',
  'short-loop',
  'crossings',
  'bottleneck',
  'pocket',
])('the checker refuses a step of %s that hides its premises', (code) =>
  expectRefusal(code, (step) => ({ ...step, uses: NONE })),
);

test.each(['short-loop', 'crossings'])('the checker refuses a step of %s that miscounts', (code) =>
  expectRefusal(code, (step) => ({
    ...step,
    reason: { ...step.reason, message: step.reason.message.replace(/\d+|a(?= pearl)/, '99') },
  })),
);
