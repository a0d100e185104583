import type { AnyPuzzle } from '../core/puzzle';
import { hintReason } from './reasons';
import type { Lesson, Technique } from './technique';

/** The last technique of every kind. It has no finder, as it runs all the others. */
export const supposing = <P extends AnyPuzzle>(example: Lesson<P>['example']): Technique<P> => ({
  code: 'supposition',
  name: 'Suppose and see',
  lesson:
    'When no pattern helps, pick one move and follow what it forces, a few steps at most. If that breaks a rule, the opposite must be true.',
  example,
  sentences: hintReason.sentences,
});
