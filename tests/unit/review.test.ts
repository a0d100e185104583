import { expect, test } from 'vitest';
import { judge } from '../../components/learn/judge';
import { weakestOf } from '../../components/learn/skills';
import { choicesFor, TECHNIQUES } from '../../engine';
import { exerciseFor } from '../../engine/api/lessons';
import { review } from '../../engine/api/review';
import { joinMarks } from '../../engine/core/geometry';
import { choiceFor, describeChoice, optionsOfTheDay } from '../../engine/doors/kinds';
import { ONE_PATH, TWO_PATHS } from '../support/boards';
import { checkHint } from '../support/hint-checker/check-hint';
import { along, logOf } from '../support/logs';

const ANSWER = along([0, 1, 2, 5, 4, 3, 6, 7, 8]);
const reviewOf = (turns, puzzle = ONE_PATH) => review(puzzle, logOf(puzzle, turns));
const momentsOf = (...game) => reviewOf(...game).moments.map(({ type, step }) => `${type} ${step}`);

test('a wrong turn is marked once, where it was taken, and truly explained', () => {
  const { moments, missed, practise } = reviewOf([
    along([0, 1]),
    along([0, 1, 4]),
    along([0, 1, 4, 7]),
    ANSWER,
  ]);
  expect(moments).toMatchObject([
    { type: 'wrong', step: 2, hint: { type: 'mistake', technique: 'ways-out' } },
  ]);
  checkHint(ONE_PATH, moments[0].marks, moments[0].hint);
  expect([missed, practise]).toEqual([['ways-out'], 'ways-out']);
});

test('a long pause and a hint each show what could be seen before the move', () => {
  const turns = [along([0, 1]), 30, along([0, 1, 2]), 'hint ways-out', ANSWER];
  expect(momentsOf(turns)).toEqual(['pause 1', 'hint 2']);
  const [pause] = reviewOf(turns).moments;
  expect(pause).toMatchObject({ seconds: 31, marks: along([0, 1]), hint: { type: 'deduction' } });
  checkHint(ONE_PATH, pause.marks, pause.hint);
});

test('marks that are dropped with their trial are not wrong turns', () =>
  expect(
    momentsOf([along([0, 1]), 'trial', along([0, 1, 4]), along([0, 1]), 'end-trial', ANSWER]),
  ).toEqual([]));

test('a wrong mark that is kept from a trial is a wrong turn, and a pause may end in Undo', () =>
  expect(
    momentsOf([along([0, 1]), 'trial', along([0, 1, 4]), 'end-trial', 60, 'undo', ANSWER]),
  ).toEqual(['wrong 3', 'pause 4']));

test('a look at the answer shows what could have been seen instead', () =>
  expect(momentsOf([along([0, 1]), 'answer', ANSWER])).toEqual(['answer 1']));

test('reading a hint is no pause', () =>
  expect(momentsOf([along([0, 1]), 'hint', 60, ANSWER])).toEqual(['hint 1']));

test.each([[[0, 1, 2]], [[0, 3, 6]]])('either of two answers may be begun: %j', (path) =>
  expect(momentsOf([along(path)], TWO_PATHS)).toEqual([]),
);

test('only a board solved with no look at its answer earns techniques', () => {
  expect(reviewOf([ANSWER]).found).toContain('ways-out');
  expect(reviewOf(['hint ways-out', ANSWER]).found).not.toContain('ways-out');
  expect([reviewOf(['answer', ANSWER]).found, reviewOf([along([0, 1])]).found]).toEqual([[], []]);
});

test('the weakest technique is the one that most often needed help', () => {
  const games = ['H1(loop)H1(order)', 'H1(order)', ''].map((log) => ({
    log,
    game: { skills: { found: ['pocket'], missed: [] } },
  }));
  expect(weakestOf(['loop', 'order', 'pocket'], games)).toBe('order');
  expect(weakestOf(['pocket'], games)).toBeUndefined();
});

test('every technique has a board to practise on, whose caption names it', () => {
  for (const { kind, code, name } of TECHNIQUES) {
    expect(choicesFor(kind, choiceFor(kind, code)).techniques, code).toContain(code);
    expect(describeChoice(choiceFor(kind, code))).toContain(`needs “${name}”`);
  }
});

test.each([
  ['zip', 'order'],
  ['zip', 'rim-order'],
  ['pearl', 'white-straight'],
  ['pearl', 'dead-end'],
  ['pearl', 'white-turn'],
  ['numberlink', 'diagonal'],
])('a %s exercise in %s needs it, and is judged as the player draws', (kind, technique) => {
  const exercise = exerciseFor(kind, technique, 1);
  const { puzzle, marks, hint } = exercise;
  expect(hint.steps[0].technique).toBe(technique);
  expect(hint.lines.flat().some((cell) => exercise.lit.includes(cell))).toBe(true);
  checkHint(puzzle, marks, hint);
  const tries = [along(), along(hint.lines[0]), { lines: [], crosses: [hint.lines[0]] }];
  expect(tries.map((more) => judge(exercise, joinMarks(marks, more)))).toEqual([
    'open',
    'solved',
    'wrong',
  ]);
});

test('the puzzle of the day follows the calendar’s week, from easy on Monday', () => {
  const levels = ['expert', 'easy', 'easy', 'medium', 'medium', 'hard', 'hard'];
  for (let day = 0; day < 40_000; day += 17) {
    const date = new Date(Date.UTC(2024, 0, day));
    expect(
      optionsOfTheDay('zip', date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()),
    ).toMatchObject({
      difficulty: levels[date.getUTCDay()],
      seed: date.toISOString().slice(0, 10),
    });
  }
});
