import { allCells } from '../geometry';
import { KINDS } from '../kinds';
import type { PearlPuzzle } from '../puzzle';
import { Refused, refuseIf } from '../refused';
import { validateSize } from '../validate';
import { quote } from './table';

/** Columns, rows unless it is square, the generator's settings, and the board or a seed. */
const GAME_ID =
  /(?:^|pearl\.html#)[ \t]*(\d+)(?:x(\d+))?(?:d[et])?n?(?::([A-Za-z]\S*)|(#\d+))[ \t]*$/m;
/** The letters a to z stand for runs of 1 to 26 empty cells. */
const RUN_BASE = 9;

export function readTathamId(text: string): PearlPuzzle | undefined {
  const [id, across, down = across, body = '', seed] = GAME_ID.exec(text) ?? [];
  if (!id) return undefined;
  if (seed)
    throw new Refused(
      'bad-id',
      'This is a random seed, which only Tatham’s own program can expand. Copy the game ID instead.',
    );
  const size = { rows: Number(down), cols: Number(across) };
  refuseIf(validateSize('pearl', size.rows, size.cols));
  const stray = /[^a-zBW]/.exec(body);
  if (stray)
    throw new Refused(
      'bad-id',
      `The game ID has ${quote(stray[0])} where a pearl or a gap should be.`,
    );
  const cells = body.replace(/[a-z]/g, (run) => ' '.repeat(parseInt(run, 36) - RUN_BASE));
  if (cells.length !== size.rows * size.cols) {
    throw new Refused(
      'bad-id',
      `The game ID describes ${cells.length} cells, but its board has ${size.rows * size.cols}.`,
    );
  }
  return KINDS.pearl.fromTable({
    ...size,
    walls: [],
    tokens: [...cells].map((cell) => cell.trim()),
  });
}

/** A game ID for Pearl in Simon Tatham's puzzle collection, which needs at least 5 cells a side. */
export function formatTathamId({ white, black, ...size }: PearlPuzzle): string {
  const cells = allCells(size).map((cell) =>
    white.includes(cell) ? 'W' : black.includes(cell) ? 'B' : ' ',
  );
  return `${size.cols}x${size.rows}:${cells.join('').replace(/ {1,26}/g, (run) => (RUN_BASE + run.length).toString(36))}`;
}
