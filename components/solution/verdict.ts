import type { Verdict } from '../ui/status';
import type { SolutionModel } from './model';

/** A board that was read should have one path. One being typed may just be unfinished. */
export function verdictOf(solution: SolutionModel, origin: 'read' | 'typed'): Verdict {
  const answer = solution.answer();
  const open = solution.openEnded();
  if (open) {
    const detail = 'There is one if the line may go on past it, as in some Zip games.';
    return { tone: 'warning', title: `No path ends on the ${open.numbers.length}`, detail };
  }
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
    case 'none':
      return typed
        ? { tone: 'neutral', title: 'No path yet', detail }
        : { tone: 'warning', title: 'No path', detail };
    case 'unproved':
      return { tone: 'neutral', title: 'A path, not proved unique', detail };
    case 'limit':
      return { tone: typed ? 'neutral' : 'warning', title: 'Timed out', detail };
    case 'invalid':
      return { tone: 'warning', title: 'Not a valid board', detail };
  }
}
