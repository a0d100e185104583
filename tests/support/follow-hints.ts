import { hint } from '../../engine';

/** Plays a puzzle by hints alone, and returns them all, without the last "done". */
export function followHints(puzzle) {
  const marks = { lines: [], crosses: [] };
  const hints = [];
  for (let next = hint(puzzle, marks); next.type !== 'done'; next = hint(puzzle, marks)) {
    if (next.type === 'mistake' || next.lines.length === 0)
      throw new Error(`Stuck: ${next.reason.message} ${JSON.stringify(puzzle)}`);
    hints.push(next);
    marks.lines.push(...next.lines);
    marks.crosses.push(...next.crosses);
  }
  return { hints, ...marks };
}
