import { expect, test } from 'vitest';
import { judge } from '../../components/learn/judge';
import { exerciseFor } from '../../engine/api/lessons';
import { joinMarks, withoutEdges } from '../../engine/core/geometry';
import { checkDrill, checkExercise } from '../support/exercises';
import { checkHint } from '../support/hint-checker/check-hint';
import { along } from '../support/logs';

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

test.each([
  ['zip', 'loop'],
  ['numberlink', 'u-turn'],
])('each position of %s’s %s accepts a line that its hint does not show', (kind, technique) => {
  for (const number of [1, 2, 3]) {
    const exercise = exerciseFor(kind, technique, number);
    expect(withoutEdges(checkExercise(exercise), exercise.hint.lines)).not.toEqual([]);
  }
});

test('a right line that the technique does not give is told apart', () => {
  const exercise = exerciseFor('zip', 'rim-order', 1);
  const open = withoutEdges(exercise.answer, exercise.marks.lines);
  const outcomes = open.map((edge) => judge(exercise, along(edge)));
  expect(new Set(outcomes)).toEqual(new Set(['solved', 'elsewhere']));
});

test.each([
  ['numberlink', 'bottleneck', 'qa1'],
  ['pearl', 'white-straight', 'qa1'],
  ['zip', 'loop', 'qa1'],
  ['zip', 'not-both', 'qa1'],
])('the hints of a %s drill in %s, seed %s, use it', checkDrill);
