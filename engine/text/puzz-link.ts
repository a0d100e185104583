import { allCells } from '../geometry';
import { KINDS } from '../kinds';
import type { NumberlinkPuzzle, PearlPuzzle, Puzzle } from '../puzzle';
import { Refused, refuseIf } from '../refused';
import { validateSize } from '../validate';
import { quote } from './table';

/** After any host: options, the type, variant flags, then columns, rows and the body. */
const LINK =
  /(?:\?|^\s*)(?:\w+=[^&\s]*&)*([a-z]+)(?:_edit|_play)?\/((?:v:[^/\s]*\/)?(?:[a-z]+\/)?)(\d+)\/(\d+)(?:\/([\w.+%-]*))?/m;
const TYPES: Record<string, 'pearl' | 'numberlink' | undefined> = {
  mashu: 'pearl',
  masyu: 'pearl',
  pearl: 'pearl',
  numlin: 'numberlink',
  numberlink: 'numberlink',
  arukone: 'numberlink',
};
/** The letters g to z stand for runs of 1 to 20 empty cells. */
const RUN_BASE = 15;
const LONGEST_RUN = 20;

export function readPuzzLink(text: string): Puzzle | undefined {
  const [, type = '', flags, across, down, body = ''] = LINK.exec(text) ?? [];
  if (!type) return undefined;
  const kind = Object.hasOwn(TYPES, type) ? TYPES[type] : undefined;
  if (!kind)
    throw new Refused(
      'unknown-kind',
      `The link is to a ${quote(type)} puzzle. Only Pearl and Numberlink links can be read.`,
    );
  if (flags)
    throw new Refused('variant', `The link’s ${quote(flags)} marks a variant with other rules.`);
  const size = { rows: Number(down), cols: Number(across) };
  refuseIf(validateSize(kind, size.rows, size.cols));
  const cellCount = size.rows * size.cols;
  const tokens =
    kind === 'pearl'
      ? readPearls(body, cellCount)
      : readNumbers(body.replace(/%2b/gi, '+'), cellCount);
  // As on the site, a short body leaves the rest empty, and anything after the last cell is ignored.
  return KINDS[kind].fromTable({
    ...size,
    walls: [],
    tokens: allCells(size).map((cell) => tokens[cell] ?? ''),
  });
}

const badBody = (text: string) =>
  new Refused('bad-link', `The link has ${quote(text)} where a clue should be.`);

/** Three cells to a base-27 digit. */
function readPearls(body: string, cellCount: number): string[] {
  return [...body.slice(0, Math.ceil(cellCount / 3))].flatMap((digit) => {
    const value = parseInt(digit, 27);
    if (Number.isNaN(value)) throw badBody(digit);
    return [9, 3, 1].map((place) => ['', 'W', 'B'][Math.floor(value / place) % 3]!);
  });
}

function readNumbers(body: string, cellCount: number): string[] {
  const tokens: string[] = [];
  for (const [piece] of body.matchAll(/-[\da-f]{2}|\+[\da-f]{3}|./g)) {
    if (tokens.length >= cellCount) break;
    if (/^[g-z]$/.test(piece))
      tokens.push(...new Array<string>(parseInt(piece, 36) - RUN_BASE).fill(''));
    else if (/[\da-f]$/.test(piece)) tokens.push(String(Math.abs(parseInt(piece, 16))));
    else
      throw piece === '.'
        ? new Refused('bad-link', 'The link has a question-mark clue, which is not supported.')
        : badBody(piece);
  }
  return tokens;
}

/** A link to play the puzzle on puzz.link, which has no Zip. */
export function formatPuzzLink(puzzle: Puzzle): string | undefined {
  if (puzzle.kind === 'zip') return undefined;
  const [type, body] =
    puzzle.kind === 'pearl' ? ['mashu', pearlBody(puzzle)] : ['numlin', numberBody(puzzle)];
  return `https://puzz.link/p?${type}/${puzzle.cols}/${puzzle.rows}/${body}`;
}

function pearlBody({ rows, cols, white, black }: PearlPuzzle): string {
  const valueAt = (cell: number) => (white.includes(cell) ? 1 : black.includes(cell) ? 2 : 0);
  const digit = (first: number) =>
    (9 * valueAt(first) + 3 * valueAt(first + 1) + valueAt(first + 2)).toString(27);
  return Array.from({ length: Math.ceil((rows * cols) / 3) }, (_, group) => digit(3 * group)).join(
    '',
  );
}

function numberBody(puzzle: NumberlinkPuzzle): string {
  const pieces = allCells(puzzle).map((cell) => {
    const hex = KINDS.numberlink.numberAt!(puzzle, cell)?.toString(16);
    return hex === undefined ? ' ' : ['', '-', '+'][hex.length - 1] + hex;
  });
  return pieces
    .join('')
    .replace(new RegExp(` {1,${LONGEST_RUN}}`, 'g'), (run) => (RUN_BASE + run.length).toString(36));
}
