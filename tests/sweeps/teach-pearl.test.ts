import { expect, test } from 'vitest';
import { generate } from '../../engine';
import { edgesOfLoop, withoutEdges } from '../../engine/core/geometry';
import { randomPearl, seeded } from '../support/boards';
import { brutePearl } from '../support/brute-force';
import { checkTeaching } from '../support/part-played';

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
