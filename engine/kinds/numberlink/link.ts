import { allCells } from '../../core/geometry';
import { linkTo } from '../../formats/write';
import { numberAt, type NumberlinkPuzzle } from './puzzle';

/** The letters g to z stand for runs of 1 to 20 empty cells. */
export const RUN_BASE = 15;
const LONGEST_RUN = 20;

export function formatNumberlinkLink(puzzle: NumberlinkPuzzle): string {
  const pieces = allCells(puzzle).map((cell) => {
    const hex = numberAt(puzzle, cell)?.toString(16);
    return hex === undefined ? ' ' : ['', '-', '+'][hex.length - 1] + hex;
  });
  const body = pieces
    .join('')
    .replace(new RegExp(` {1,${LONGEST_RUN}}`, 'g'), (run) => (RUN_BASE + run.length).toString(36));
  // The site lets cells stay empty anyway, and ignores the fragment. We need it to read the link back.
  return linkTo('numlin', puzzle, body) + (puzzle.emptyCells ? '#emptyCells' : '');
}
