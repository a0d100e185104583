import { expect, test } from 'vitest';
import { TECHNIQUES } from '../../engine';
import { exerciseFor } from '../../engine/api/lessons';
import { choiceFor } from '../../engine/api/practice';
import { checkDrill, checkExercise } from '../support/exercises';

test.each(TECHNIQUES)(
  '$kind: each exercise in $code accepts all that it gives',
  ({ kind, code }) => {
    for (const number of [1, 2, 3])
      expect(checkExercise(exerciseFor(kind, code, number))).not.toEqual([]);
  },
);

const DRILLED = TECHNIQUES.filter(({ kind, code }) => choiceFor(kind, code));

test.each(DRILLED)('$kind: the hints of a drill in $code use it', ({ kind, code }) => {
  for (const seed of ['one', 'two', 'three', 'four']) checkDrill(kind, code, seed);
});
