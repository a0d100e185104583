import { hasEdge, withoutEdges, withoutMarks, type Marks } from '../../engine/doors/core';
import type { Exercise } from '../../engine/doors/kinds';

export type Outcome = 'open' | 'wrong' | 'elsewhere' | 'crossed' | 'solved';

/** What a player's new marks amount to. The position's own marks do not count. */
export function judge({ marks: given, accepted, answer }: Exercise, marks: Marks): Outcome {
  const { lines, crosses } = withoutMarks(marks, given);
  if (withoutEdges(lines, answer).length > 0 || crosses.some((edge) => hasEdge(answer, edge)))
    return 'wrong';
  if (lines.some((edge) => hasEdge(accepted.lines, edge))) return 'solved';
  if (lines.length === 0 && crosses.some((edge) => hasEdge(accepted.crosses, edge)))
    return 'crossed';
  return lines.length + crosses.length > 0 ? 'elsewhere' : 'open';
}
