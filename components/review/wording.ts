import { counted } from '../../engine/doors/core';
import type { Moment, Review } from '../../engine/doors/kinds';

const NOUNS = { wrong: 'wrong turn', pause: 'long pause', hint: 'hint', answer: 'peek' };

export function formatTally({ moments, unsettled }: Review): string {
  const tallies = Object.entries(NOUNS).flatMap(([type, noun]) => {
    const count = moments.filter((moment) => moment.type === type).length;
    return count > 0 ? counted(count, noun) : [];
  });
  return tallies.join(', ') || (unsettled > 0 ? 'No proved wrong turns' : 'No wrong turns');
}

/** What comes before the first sentence of a moment's hint. */
export function leadOf({ type, hint, unexplained, isAsGiven }: Moment): string {
  if (!hint) return 'The review reached its limit of work before it could explain this.';
  if (unexplained) {
    const instead = hint.type === 'deduction' ? ', but there was a sure move:' : '.';
    return `No short reason was found against the red mark${instead}`;
  }
  if (type === 'wrong') return '';
  if (hint.type === 'mistake') {
    const isProved = Reflect.get(hint.reason.values, 'case') === 'certain';
    // With no steps, the hint's own sentence follows.
    if (!isProved) return hint.steps.length > 0 ? hint.reason.message : '';
    return 'There was a mistake on the board.';
  }
  return isAsGiven ? 'The hint that you saw:' : 'What could be seen:';
}

/** Says what a review has left out. */
export function caveatOf({ moments, unsettled, isCutShort }: Review): string {
  return [
    unsettled > 0 &&
      `${counted(unsettled, 'move')} left the answer that was found, but could not be proved wrong.`,
    isCutShort && `The review stops after ${moments.length} marks.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function adviceOf({ moments }: Review): string {
  if (moments.length === 0) return 'A clean game. Next, try';
  return moments.some(({ technique }) => technique) ? 'Most worth practising:' : 'Next, try';
}

export const formatSeconds = (seconds: number) =>
  `${seconds < 2 ? seconds.toFixed(1) : Math.round(seconds)} s`;
