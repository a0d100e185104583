import { hint } from '../../engine';

/** Plays a puzzle by hints alone. Gives each with the marks that it was asked about, but not the last "done". */
export function followHints(
  puzzle,
  { nextMove = false, drawsCrosses = true, from = { lines: [], crosses: [] } } = {},
) {
  let marks = from;
  const hints = [];
  for (;;) {
    const start = performance.now();
    const next = hint(puzzle, marks, { nextMove });
    if (next.type === 'done') return { hints, ...marks };
    if (next.type === 'mistake' || next.lines.length === 0)
      throw new Error(`Stuck: ${next.reason.message} ${JSON.stringify(puzzle)}`);
    hints.push({ ...next, marks, ms: performance.now() - start });
    marks = {
      lines: [...marks.lines, ...next.lines],
      crosses: drawsCrosses ? [...marks.crosses, ...next.crosses] : marks.crosses,
    };
  }
}
