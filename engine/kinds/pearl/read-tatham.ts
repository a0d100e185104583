import { Refused, refuseIf } from '../../core/reason';
import { validateSize } from '../../core/validate';
import { atLine, blockOf, type Block } from '../../formats/block';
import { textReason } from '../../formats/reasons';
import { spanOfMatch, type Source } from '../../formats/source';
import type { Table } from '../../formats/table';
import { PEARL_SIZING } from './puzzle';
import { pearlReason } from './reasons';
import { RUN_BASE } from './tatham';

/** The address of a game's page, if any; columns, and rows unless it is square; the generator's settings; the board or a seed. */
const GAME_ID =
  /(?<![^\s\0([<"'`*])(?:[^\s\0([<"'`*]{0,200}?(?<game>[a-z]{1,20})(?:\.html)?\/?(?:#|\?id=))?(?<cols>\d+)(?:x(?<rows>\d+))?(?<settings>[a-z][a-z\d]{0,9})?(?:(?::|%3[Aa])(?<body>\w+)|(?<seed>#|%23)\d+)/g;
const SAVE_FILE = /^ *SAVEFILE *:.*(?:\n+ *[A-Z]{2,8} *:\d+:.*)*/gm;
const SAVE_LINE = /^( *[A-Z]{2,8} *:(\d+):)(.*)/gm;

const otherGame = (type: string) =>
  new Refused(textReason('unknown-kind', { type, names: [PEARL_SIZING.name] }));

function tableOfId({
  game = 'pearl',
  cols,
  rows = cols,
  body = '',
  seed,
}: Record<string, string | undefined>): Table {
  if (game.toLowerCase() !== 'pearl') throw otherGame(game);
  if (seed) throw new Refused(pearlReason('bad-id/seed'));
  const size = { rows: Number(rows), cols: Number(cols) };
  refuseIf(validateSize(PEARL_SIZING, size));
  const stray = /[^a-zBW]/.exec(body);
  if (stray) throw new Refused(pearlReason('bad-id/stray', { text: stray[0] }));
  const cells = body.replace(/[a-z]/g, (run) => ' '.repeat(parseInt(run, 36) - RUN_BASE));
  if (cells.length !== size.rows * size.cols)
    throw new Refused(
      pearlReason('bad-id/length', { count: cells.length, cellCount: size.rows * size.cols }),
    );
  return { ...size, walls: [], tokens: [...cells].map((cell) => cell.trim()) };
}

/** Tells an ID from a time, or from words such as "6x6:hard". */
function isId({ text }: Source, match: RegExpExecArray): boolean {
  const { game, rows, settings = '', body = '' } = match.groups!;
  if (game) return game === 'pearl' || !!rows;
  const { start, end } = spanOfMatch(match);
  const isAlone =
    /(^|\n) *$/.test(text.slice(Math.max(0, start - 20), start)) &&
    /^ *(\n|$)/.test(text.slice(end, end + 20));
  return (
    /^(d[et])?n?$/.test(settings) &&
    !/^\d/.test(body) &&
    (isAlone || (!!rows && /^[a-z]?[BW][a-z]?[BW]|[a-z][BW]/.test(body)))
  );
}

/** Game IDs from Simon Tatham's collection, bare or in a link. */
export const findGameIds = <P>(source: Source, fromTable: (table: Table) => P): Block<P>[] =>
  [...source.text.matchAll(GAME_ID)]
    .filter((match) => isId(source, match))
    .map((match) => ({
      ...blockOf(
        spanOfMatch(match),
        atLine(source.lineAt(match.index), () => fromTable(tableOfId(match.groups!))),
      ),
      isExact: true,
    }));

/** A save file's lines are a key, a length and a value. The player's moves are left behind. */
function tableOfSaveFile(file: string): Table {
  const [game, settings, board] = ['GAME', 'CPARAMS', 'DESC'].map((key) =>
    new RegExp(`^ *${key} *:\\d+:(.*)`, 'm').exec(file)?.[1]?.trim(),
  );
  if (game && game !== PEARL_SIZING.name) throw otherGame(game);
  const id = `${settings}:${board}`;
  const [match] = id.matchAll(GAME_ID);
  if (!board || match?.[0] !== id) throw new Refused(pearlReason('bad-id/save-file'));
  return tableOfId(match.groups!);
}

/** Each line says how long its value is, so any words after that are no part of the file. */
export const findSaveFiles = <P>(source: Source, fromTable: (table: Table) => P): Block<P>[] =>
  [...source.text.matchAll(SAVE_FILE)].map((file) => {
    const parts = [...file[0].matchAll(SAVE_LINE)].map(({ 1: key, 2: length, 3: value, index }) => {
      const start = file.index + index;
      return { start, end: start + key!.length + Math.min(Number(length), value!.length) };
    });
    const table = () => fromTable(tableOfSaveFile(file[0]));
    return { ...blockOf(spanOfMatch(file), atLine(source.lineAt(file.index), table)), parts };
  });
