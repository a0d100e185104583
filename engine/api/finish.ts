import { clueCells } from '../core/draft';
import type { Puzzle } from '../kinds/light';
import { parseLog, type Entry } from '../play/log';
import { Progress } from '../play/progress';
import { draftOf } from './draft';
import { standingOf } from './game';

/** A log's entries as far as the move that solved its puzzle. A finished board can still be drawn on. */
export function entriesToFinish(puzzle: Puzzle, log: string): Entry[] {
  const entries = parseLog(puzzle, log);
  const clues = clueCells(draftOf(puzzle));
  const progress = new Progress(puzzle);
  const finish = entries.findIndex((entry, index) => {
    progress.follow(entry);
    // A game is won only when the stroke ends.
    if (entry.action === 'transient' || entries[index + 1]?.action === 'more') return false;
    const { lines } = progress.marks;
    // The full check is slow, and no board is solved until its lines reach every clue.
    const reached = new Uint8Array(puzzle.rows * puzzle.cols);
    for (const [first, second] of lines) reached[first] = reached[second] = 1;
    return clues.every((cell) => reached[cell]) && standingOf(puzzle, lines).solved;
  });
  if (finish === -1) return entries;
  // Winning keeps the marks that were on trial.
  return entries.slice(0, finish + (entries[finish + 1]?.action === 'end-trial' ? 2 : 1));
}
