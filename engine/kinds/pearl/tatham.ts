import { Refused, refuseIf } from '../../core/reason';
import { validateSize } from '../../core/validate';
import { textReason } from '../../formats/reasons';
import type { Table } from '../../formats/table';
import { lettersOf, PEARL_SIZING, type PearlPuzzle } from './puzzle';
import { pearlReason } from './reasons';

/** Columns, rows unless it is square, the generator's settings, and the board or a seed. */
const GAME_ID =
  /(?:^|pearl\.html#)[ \t]*(\d+)(?:x(\d+))?(?:d[et])?n?(?:(?::|%3[Aa])([A-Za-z]\S*)|((?:#|%23)\d+))[ \t]*$/m;
export const TATHAM_START = new RegExp(`^ *SAVEFILE *:|${GAME_ID.source}`);
/** The letters a to z stand for runs of 1 to 26 empty cells. */
const RUN_BASE = 9;

/** A save file's lines are a key, a length and a value. The player's moves are left behind. */
function idInSaveFile(text: string): string | undefined {
  if (!/^ *SAVEFILE *:/m.test(text)) return undefined;
  const [game, settings, board] = ['GAME', 'CPARAMS', 'DESC'].map((key) =>
    new RegExp(`^ *${key} *:\\d+:(.*)`, 'm').exec(text)?.[1]?.trim(),
  );
  if (game && game !== PEARL_SIZING.name)
    throw new Refused(textReason('unknown-kind', { type: game, names: [PEARL_SIZING.name] }));
  const id = `${settings}:${board}`;
  if (!board || !GAME_ID.test(id)) throw new Refused(pearlReason('bad-id/save-file'));
  return id;
}

/** The pearls in a game ID, as W and B. Gives nothing if the text holds no ID. */
export function readTathamId(text: string): Table | undefined {
  const [id, across, down = across, body = '', seed] =
    GAME_ID.exec(idInSaveFile(text) ?? text) ?? [];
  if (!id) return undefined;
  if (seed) throw new Refused(pearlReason('bad-id/seed'));
  const size = { rows: Number(down), cols: Number(across) };
  refuseIf(validateSize(PEARL_SIZING, size));
  const stray = /[^a-zBW]/.exec(body);
  if (stray) throw new Refused(pearlReason('bad-id/stray', { text: stray[0] }));
  const cells = body.replace(/[a-z]/g, (run) => ' '.repeat(parseInt(run, 36) - RUN_BASE));
  if (cells.length !== size.rows * size.cols) {
    throw new Refused(
      pearlReason('bad-id/length', { count: cells.length, cellCount: size.rows * size.cols }),
    );
  }
  return { ...size, walls: [], tokens: [...cells].map((cell) => cell.trim()) };
}

/** A game ID for Pearl in Simon Tatham's puzzle collection, which needs at least 5 cells a side. */
export function formatTathamId(puzzle: PearlPuzzle): string {
  const cells = lettersOf(puzzle).map((letter) => letter || ' ');
  return `${puzzle.cols}x${puzzle.rows}:${cells.join('').replace(/ {1,26}/g, (run) => (RUN_BASE + run.length).toString(36))}`;
}
