import { expect, test } from 'vitest';
import { generate, hint, solve } from '../../engine';
import { edgesOfLoop, withoutEdges } from '../../engine/core/geometry';
import { pearlTeaching } from '../../engine/kinds/pearl/teaching';
import { randomPearl, seeded } from '../support/boards';
import { brutePearl } from '../support/brute-force';
import { checkHint } from '../support/hint-checker/check-hint';
import { checkTeaching } from '../support/part-played';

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

test('every step is true on generated boards, played through, part played and with a slip', () => {
  const below = seeded(1);
  const hints = ['easy', 'medium', 'hard'].flatMap((difficulty) =>
    [6, 7, 8, 9].flatMap((side) => {
      const { puzzle, solution } = generate({
        kind: 'pearl',
        rows: side,
        cols: side,
        seed: 'teach',
        difficulty,
      });
      return checkTeaching(below, puzzle, solution, 8);
    }),
  );
  const mistakes = hints.filter(({ type }) => type === 'mistake');
  expect(mistakes.filter(({ steps }) => steps.length > 0).length).toBeGreaterThan(
    0.8 * mistakes.length,
  );
});

test('a deduction holds in every answer that has the player’s marks', () => {
  const below = seeded(2);
  const bare = [2, 3, 4].map((cols) => ({ kind: 'pearl', rows: 3, cols, white: [], black: [] }));
  let deductions = 0;
  for (const puzzle of [...bare, ...Array.from({ length: 300 }, () => randomPearl(below))]) {
    const solutions = brutePearl(puzzle);
    if (solutions.length === 0) continue;
    const answers = solutions.map(([loop]) => edgesOfLoop(loop));
    for (const given of checkTeaching(below, puzzle, solutions[below(solutions.length)], 2)) {
      if (given.type !== 'deduction') continue;
      deductions++;
      const fits = (answer, { lines, crosses }) =>
        withoutEdges(lines, answer).length === 0 &&
        withoutEdges(crosses, answer).length === crosses.length;
      const spoilt = answers.find((answer) => fits(answer, given.marks) && !fits(answer, given));
      expect(spoilt, JSON.stringify({ puzzle, given })).toBeUndefined();
    }
  }
  expect(deductions).toBeGreaterThan(500);
});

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
