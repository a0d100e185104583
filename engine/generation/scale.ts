import type { AnyPuzzle, Difficulty, Size } from '../core/puzzle';
import { Walk, type Syllabus } from './walk';

/** Where one kind's levels part. */
export interface Scale<P extends AnyPuzzle> extends Syllabus<P> {
  /** So many narrow stalls make a board hard, though it needs no hard technique. */
  narrowForHard(size: Size): number;
  /** So many hard steps make it expert, as does one that the walk cannot finish. */
  hardStepsForExpert(size: Size): number;
}

/** The walk has been run as far as it goes. */
export function levelOfWalk<P extends AnyPuzzle>(
  { isFinished, stalls, position }: Walk<P>,
  scale: Scale<P>,
): Difficulty {
  const hardSteps = stalls.filter(({ tier }) => tier === 2).length;
  if (!isFinished || hardSteps >= scale.hardStepsForExpert(position.grid)) return 'expert';
  const narrow = stalls.filter(({ isNarrow }) => isNarrow).length;
  if (hardSteps > 0 || narrow >= scale.narrowForHard(position.grid)) return 'hard';
  return stalls.length > 0 ? 'medium' : 'easy';
}

/** A well-paced board opens with no hard step, and needs its hardest tier before the last quarter of its lines. */
export function isWellPaced<P extends AnyPuzzle>(
  { stalls, drawn }: Walk<P>,
  lineCount: number,
): boolean {
  const hardest = Math.max(...stalls.map(({ tier }) => tier));
  const opening = stalls.find(({ tier }) => tier === 2)?.drawn ?? drawn;
  const first = stalls.find(({ tier }) => tier === hardest)?.drawn ?? 0;
  return opening >= 4 && 4 * first <= 3 * lineCount;
}
