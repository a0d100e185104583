import { expect, test } from 'vitest';
import { framesOf } from '../../components/hints/frames';
import { weakestOf } from '../../components/learn/skills';
import { choicesFor, generate, hint, solve, TECHNIQUES } from '../../engine';
import { review } from '../../engine/api/review';
import { hintsThrough } from '../../engine/api/hint';
import { NO_MARKS } from '../../engine/core/geometry';
import {
  choiceFor,
  describeChoice,
  EXAMPLE,
  optionsOfTheDay,
  Progress,
} from '../../engine/doors/kinds';
import { ONE_PATH, TWO_PATHS } from '../support/boards';
import { checkHint } from '../support/hint-checker/check-hint';
import { along, logOf } from '../support/logs';
import { playedLog } from '../support/played-games';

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

test('one hint, or one wrong turn, does not make a technique the weakest', () => {
  const weakest = (log, missed) =>
    weakestOf(['loop'], [{ log, game: { skills: { found: [], missed } } }]);
  expect([weakest('H1(loop)', []), weakest('', ['loop'])]).toEqual([undefined, undefined]);
  expect([weakest('H1(loop)H1(loop)', []), weakest('H1(loop)', ['loop'])]).toEqual([
    'loop',
    'loop',
  ]);
});

test('moves after the finish do not change the review', () => {
  const won = [along([0, 1]), along([0, 1, 4]), ANSWER];
  expect(reviewOf([...won, 60, along([0]), along([0, 3]), 'undo'])).toEqual(reviewOf(won));
  expect(reviewOf(won).found).not.toEqual([]);
});

test('a stroke that only passes through the answer does not end the review', () => {
  const stages = [ANSWER, along([0, 1])].map((marks) => ({ marks, seconds: 1 }));
  const log = `${new Progress(ONE_PATH).entriesFor(stages)}Ma+6`;
  expect(review(ONE_PATH, log).moments).toMatchObject([{ type: 'wrong', step: 3 }]);
});

const hard = (kind, side, seed) =>
  generate({ kind, rows: side, cols: side, difficulty: 'hard', seed });

test.each(['numberlink', 'pearl', 'zip'])(
  'a %s hint is filed under the technique that it names',
  (kind) => {
    const hints = [...hintsThrough(hard(kind, 7, 'qa-Numberlink').puzzle)].map((each) => each.hint);
    expect(hints.map(({ technique }) => technique)).toEqual(
      hints.map((each) => framesOf(each, undefined)[0].technique),
    );
  },
);

test('a hint of an old log is filed under its argument, not the routine step that the log names', () => {
  const { puzzle } = hard('numberlink', 7, 'qa-Numberlink');
  expect(hint(puzzle, NO_MARKS).steps.map(({ technique }) => technique)).toContain('mismatch');
  expect(review(puzzle, 'H1(mismatch)')).toMatchObject({
    moments: [{ technique: 'ways-out' }],
    practise: 'ways-out',
  });
});

test('a wrong turn with no known reason blames no technique', () => {
  const unexplained = ['a', 'b', 'c'].flatMap((seed) => {
    const { puzzle, solution } = generate({
      kind: 'zip',
      rows: 10,
      cols: 10,
      difficulty: 'expert',
      seed,
    });
    const { moments, missed } = review(puzzle, playedLog(puzzle, solution, { errsEvery: 2 }).log);
    const explained = moments.filter(({ hint }) => hint.type === 'mistake');
    expect(new Set(missed)).toEqual(new Set(explained.map(({ hint }) => hint.technique)));
    return moments.filter((moment) => !explained.includes(moment));
  });
  expect(unexplained).not.toEqual([]);
  for (const moment of unexplained) {
    expect(moment.technique).toBeUndefined();
    expect(moment.unexplained.lines).toHaveLength(1);
  }
});

test('of several answers, a move is wrong just where none has it', () => {
  const puzzle = { kind: 'zip', rows: 4, cols: 4, numbers: [0, 12], walls: [] };
  const pathsFrom = (path) =>
    path.length === 16 || path.at(-1) === 12
      ? [path]
      : [-4, -1, 1, 4]
          .map((step) => path.at(-1) + step)
          .filter((cell) => cell >= 0 && cell < 16 && !path.includes(cell))
          .filter((cell) => Math.abs((cell % 4) - (path.at(-1) % 4)) <= 1)
          .flatMap((cell) => pathsFrom([...path, cell]));
  const paths = pathsFrom([0]);
  const answers = paths.filter((path) => path.length === 16 && path.at(-1) === 12);
  expect(answers.length).toBeGreaterThan(2);
  for (const path of paths) {
    const astray = path.findIndex(
      (_, end) =>
        !answers.some((answer) => path.slice(0, end + 1).every((cell, at) => answer[at] === cell)),
    );
    const turns = path.slice(1).map((_, move) => along(path.slice(0, move + 2)));
    expect(momentsOf(turns, puzzle), `${path}`).toEqual(astray === -1 ? [] : [`wrong ${astray}`]);
  }
});

test('progress only grows, and stays within the whole', () => {
  const shares = [];
  const { log } = playedLog(EXAMPLE, solve(EXAMPLE).solutions[0], { errsEvery: 5 });
  review(EXAMPLE, log, {}, (share) => shares.push(share));
  expect(shares.length).toBeGreaterThan(5);
  expect(shares).toEqual([...new Set(shares)].sort((a, b) => a - b));
  expect(shares.at(-1)).toBeLessThanOrEqual(1);
});

test('every graded technique has a board to practise on, whose caption names it', () => {
  for (const { kind, code, name } of TECHNIQUES.filter(({ code }) => code !== 'no-room')) {
    expect(choicesFor(kind, choiceFor(kind, code)).techniques, code).toContain(code);
    expect(describeChoice(choiceFor(kind, code))).toContain(`needs “${name}”`);
  }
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

test('a clean game’s review says where the time went, and what could be seen at the slowest place', () => {
  const path = [0, 1, 2, 5, 4, 3, 6, 7, 8];
  const upTo = (count) => along(path.slice(0, count));
  const log = logOf(ONE_PATH, [upTo(2), 4, upTo(4), 2, upTo(9)]);
  const { moments, secondsByCell, slowest } = review(ONE_PATH, log);
  expect(moments).toEqual([]);
  expect(secondsByCell).toEqual([1, 5, 0, 0, 0, 3, 0, 0, 0]);
  expect(slowest).toMatchObject({ seconds: 5, head: 1, hint: { type: 'deduction' } });
  expect(slowest.hint.lines[0]).toEqual([1, 2]);
});

test('time on a wrong turn counts at the cell where it began', () => {
  const turns = [along([0, 1]), along([0, 1, 4]), 5, 'undo', along([0, 1, 2, 5, 4, 3, 6, 7, 8])];
  const { secondsByCell, slowest } = review(ONE_PATH, logOf(ONE_PATH, turns));
  expect(secondsByCell).toEqual([1, 8, 0, 0, 0, 0, 0, 0, 0]);
  expect(slowest).toMatchObject({ seconds: 8, head: 1 });
});
