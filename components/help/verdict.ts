import type { Verdict } from '../ui/controls';
import type { SolutionModel } from './session';

/** A board that was read should have one path. One being typed may just be unfinished. */
export function verdictOf(solution: SolutionModel, origin: 'read' | 'typed'): Verdict {
  const answer = solution.answer();
  if (answer.state === 'failed')
    return { tone: 'warning', title: 'Couldn’t solve it', detail: answer.message };
  if (answer.state !== 'done') return { tone: 'neutral', title: 'Solving…' };
  const typed = origin === 'typed';
  const detail = answer.value.reason?.message;
  switch (answer.value.status) {
    case 'unique':
      return {
        tone: 'good',
        title: 'Exactly one path',
        detail: solution.isSolved() ? 'And you have found it.' : undefined,
      };
    case 'multiple':
      return typed
        ? {
            tone: 'neutral',
            title: 'More than one path so far',
            detail: 'If the board is complete, a number or wall was probably misread.',
          }
        : {
            tone: 'warning',
            title: 'More than one path',
            detail:
              'A number or wall was probably misread. The two paths differ in the marked cells.',
          };
    case 'none': {
      const last = solution.openEnded()?.numbers.length;
      const title = last ? `No path ends on the ${last}` : typed ? 'No path yet' : 'No path';
      return { tone: typed ? 'neutral' : 'warning', title, detail };
    }
    case 'unproved':
      return { tone: 'neutral', title: 'A path, not proved unique', detail };
    case 'limit':
      return { tone: typed ? 'neutral' : 'warning', title: 'Timed out', detail };
    case 'invalid':
      return { tone: 'warning', title: 'Not a valid board', detail };
  }
}
