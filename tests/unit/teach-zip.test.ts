import { expect, test } from 'vitest';
import { hint, solve, TECHNIQUES } from '../../engine';
import { pathFromOne } from '../../engine/kinds/zip/puzzle';
import { ONE_PATH, seeded, solvableZip } from '../support/boards';
import { followHints } from '../support/follow-hints';
import { checkHint } from '../support/hint-checker/check-hint';
import { checkTeaching } from '../support/part-played';

const below = seeded(12);
const boards = Array.from({ length: 100 }, (_, round) => {
  const puzzle = solvableZip(
    below,
    { rows: 4 + below(3), cols: 4 + below(3) },
    4 + below(6),
    below(8),
  );
  return round % 5 === 0 ? { ...puzzle, openEnd: true } : puzzle;
});

test('every step follows from its own premises, and says only what is true', () => {
  const hints = boards.flatMap((puzzle) =>
    checkTeaching(
      below,
      puzzle,
      solve(puzzle).solutions[0],
      solve(puzzle).status === 'unique' ? 4 : 0,
    ),
  );
  const used = new Set(hints.flatMap(({ steps }) => steps.map(({ technique }) => technique)));
  expect(used).toEqual(
    new Set(TECHNIQUES.filter(({ kind }) => kind === 'zip').map(({ code }) => code)),
  );
});

test('the next move leaves the head of the player’s path, and nothing else is drawn', () => {
  for (const puzzle of boards) {
    for (const each of followHints(puzzle, { nextMove: true, drawsCrosses: false }).hints) {
      checkHint(puzzle, each.marks, each);
      const path = pathFromOne(puzzle, [...each.marks.lines, ...each.lines]);
      expect(path).toHaveLength(each.marks.lines.length + each.lines.length + 1);
    }
  }
});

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
