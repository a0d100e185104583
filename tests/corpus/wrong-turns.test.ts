import { expect, test } from 'vitest';
import { hint } from '../../engine';
import { NO_MARKS } from '../../engine/core/geometry';
import { corpusRows } from '../support/corpus';
import { checkHint } from '../support/hint-checker/check-hint';
import { wrongTurnsOf } from '../support/wrong-turns';

const dailies = corpusRows('zip-dailies.jsonl');
const daily = (id) => dailies.find((row) => row.id === id).puzzle;
const numbersAt = ({ numbers }, cells) => cells.map((cell) => numbers.indexOf(cell) + 1);

test('97% of the wrong turns on the dailies have a reason, and each is true', () => {
  const hints = dailies.flatMap(({ puzzle, solution: [path] }) =>
    wrongTurnsOf(puzzle, path).map((marks) => {
      const given = hint(puzzle, marks);
      checkHint(puzzle, marks, given);
      return given;
    }),
  );
  const explained = hints.filter(({ steps }) => steps.length > 0);
  console.log(`Wrong turns with a reason: ${explained.length} of ${hints.length}`);
  expect(explained.length / hints.length).toBeGreaterThanOrEqual(0.97);
});

test('going right from the 1 of daily 49 is refuted by the numbers that it leads to', () => {
  const puzzle = daily('49');
  const [start] = puzzle.numbers;
  const { steps } = hint(puzzle, { lines: [[start, start + 1]], crosses: [] });
  expect(steps).toHaveLength(1);
  expect(steps[0].reason.message).toContain('only to the 7 or the 10, and the 2 must come first');
  expect(numbersAt(puzzle, steps[0].named)).toEqual([7, 10]);
});

test('the first hint of daily 481 needs no dashes', () => {
  const puzzle = daily('481');
  const [step] = hint(puzzle, NO_MARKS, { nextMove: true }).steps;
  expect(step.reason.message).toContain('only to the 9, and the 2 must come first');
  expect(step.routes).toBeUndefined();
});
