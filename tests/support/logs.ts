import { edgesOfPath } from '../../engine/core/geometry';
import { Progress } from '../../engine/play/progress';

export const along = (...paths) => ({ lines: paths.flatMap(edgesOfPath), crosses: [] });

/** The log of some turns. Each is marks, an action's name, or a number of seconds to wait. */
export function logOf(puzzle, turns) {
  const progress = new Progress(puzzle);
  let [log, seconds] = ['', 0];
  for (const turn of turns) {
    seconds += typeof turn === 'number' ? turn : 1;
    if (typeof turn === 'number') continue;
    const [action, technique] = typeof turn === 'string' ? turn.split(' ') : [];
    const entries = action
      ? progress.entryFor(action, seconds).replace(/$/, technique ? `(${technique})` : '')
      : progress.entriesFor([{ marks: turn, seconds }]);
    progress.read(entries);
    log += entries;
  }
  return log;
}

export const gameOf = (id, puzzle, more) => ({
  id,
  puzzle,
  helped: false,
  seconds: 0,
  playedAt: 1,
  changedAt: 1,
  ...more,
});
