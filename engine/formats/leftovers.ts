import type { Reason } from '../core/reason';
import { otherRulesIn, withoutSize } from './heading';
import { textReason } from './reasons';
import { isPacked, isSimpleCell, isWord, isWordRow, rowsIn, unquote, type Row } from './rows';
import { emptyMarkOf, isMark, isMarkedBy } from './table';

/**
 * What no format has taken is left out of the reading. That is safe only if it cannot be part of a
 * board, so each piece is checked here, and one that could be is the cause of a refusal.
 */

/** What the rows of a grid look like. */
interface Pattern {
  model: Row;
  /** The mark for an empty cell. Undefined if the grid has no empty cell; any mark then counts. */
  mark?: string;
  /** Every token that it has. */
  tokens: Set<string>;
}

export function patternOf(rows: Row[]): Pattern {
  const tokens = new Set(rows.flatMap((row) => (isWordRow(row) ? [] : row.cells)));
  const isFull = ![...tokens].some((token) => token === '' || isMark(token));
  return { model: rows[0]!, tokens, mark: isFull ? undefined : emptyMarkOf(rows) };
}

const meansEmpty = ({ mark }: Pattern, token: string) =>
  mark === undefined ? isMark(token) : isMarkedBy(mark, token);

const wordsOf = (text: string) => withoutSize(text).match(/[^\s,;|"'`[\](){}]+/g) ?? [];
const isAddress = (word: string) => /:\/\/|^www\.|\w@\w/.test(word);

function longestRun<Item>(items: Item[], belongs: (item: Item) => boolean): Item[] {
  let [from, best] = [0, [0, 0] as [number, number]];
  items.forEach((item, index) => {
    if (!belongs(item)) from = index + 1;
    else if (index + 1 - from > best[1] - best[0]) best = [from, index + 1];
  });
  return items.slice(...best);
}

function holdsPackedRow(text: string, pattern: Pattern): boolean {
  const { model, tokens } = pattern;
  const width = model.cells.length;
  return text.split(/[\s"']+/).some((word) => {
    const letters = [...word];
    if (isAddress(word) || letters.length < Math.max(2, width - 2)) return false;
    const marks = letters.filter((letter) => meansEmpty(pattern, letter)).length;
    if (isWord(word)) return marks >= width;
    if (longestRun(letters, (letter) => tokens.has(letter)).length >= Math.max(2, width - 1))
      return true;
    return (
      marks > 1 ||
      (Math.abs(letters.length - width) <= marks &&
        letters.some((letter) => tokens.has(letter)) &&
        /^[\p{L}\d.]+$/u.test(word))
    );
  });
}

function holdsSpacedRow(text: string, pattern: Pattern): boolean {
  const { model, mark, tokens } = pattern;
  const width = model.cells.length;
  const words = wordsOf(text);
  const isCell = (word: string) =>
    tokens.has(word) || isEmpty(word) || /^(\d{1,3}|\p{L})$/u.test(word);
  const isEmpty = (word: string) => meansEmpty(pattern, word);
  const run = longestRun(words, isCell);
  // A word may be stuck to the cell at one end. A dash between words is common, so it shows less.
  const fewest =
    run.some(isEmpty) && mark !== '-' ? width - 1 : Math.max(width - 1, Math.min(width, 3));
  const [count, marks] = [words.filter(isCell).length, words.filter(isEmpty).length];
  return (
    run.length >= fewest ||
    run.filter(isEmpty).length > 1 ||
    (marks > 0 && (count > 2 || words.length === width) && 2 * count > words.length)
  );
}

/** Where empty cells are blank, a row shows by its separators. A title in a sheet's first column is safe. */
function holdsSeparatedRow(
  text: string,
  { model: { cells, separator }, tokens }: Pattern,
): boolean {
  const parts = text.split(separator);
  if (parts.length === 1) return false;
  const filled = parts.map(unquote).filter(Boolean);
  if (filled.every(isSimpleCell)) return true;
  // A title may end in a number, as "Puzzle 2" does, unless it is the one that the grid lacks.
  const couldBeClue = (word: string) =>
    isSimpleCell(word) &&
    (filled.length > 1 ||
      !/^\d+$/.test(word) ||
      (!tokens.has(word) && tokens.has(`${Number(word) - 1}`)));
  const isTitle =
    /^\S(.*[^\s:])?$/.test(parts[0]!) &&
    !filled.some((part, index) =>
      part
        .split(/\s/)
        .slice(index > 0 ? 0 : -1)
        .some(couldBeClue),
    );
  const isTooWide = parts.length > cells.length && text.includes(separator + separator);
  return parts.length >= cells.length && (isTooWide || !isTitle);
}

/** Why some words near a grid cannot be left out, if they cannot. `isNext` says that their line touches it. */
export function faultBeside(text: string, pattern: Pattern, isNext: boolean): Reason | undefined {
  const { model, mark, tokens } = pattern;
  const bare = text.trim();
  const holdsRow = isPacked(model)
    ? holdsPackedRow
    : mark === '' ||
        (mark === undefined &&
          model.separator !== ' ' &&
          text.includes(model.separator + model.separator))
      ? holdsSeparatedRow
      : holdsSpacedRow;
  const rows = rowsIn(text, 0);
  const alike = rows.find((row) => isPacked(row) === isPacked(model) && !isWord(bare));
  const couldBeRow =
    holdsRow(text, pattern) ||
    // A row may have lost its spaces or its separators, or gained some.
    rows.some(
      (row) =>
        row.cells.length === model.cells.length && row.cells.every((cell) => tokens.has(cell)),
    ) ||
    (isNext &&
      !!bare &&
      (tokens.has(bare) ||
        /^\d{1,2}$/.test(bare) ||
        !!alike?.cells.every(
          (cell) => tokens.has(cell) || (/^\d+$/.test(cell) && !isPacked(model)),
        )));
  if (!couldBeRow) return undefined;
  if (alike && alike.cells.length !== model.cells.length)
    return textReason('ragged/line', {
      text: bare,
      count: alike.cells.length,
      cols: model.cells.length,
    });
  const parts = isPacked(model)
    ? []
    : bare.split(model.separator === ' ' ? /\s+/ : model.separator).map(unquote);
  const strays = parts.filter((part) => !isSimpleCell(part));
  return strays.length > 0 && strays.length < parts.length
    ? textReason(parts.length === model.cells.length ? 'unknown-cell/word' : 'unread-line/words', {
        text: strays.join(' '),
      })
    : textReason('unread-line/row', { text: bare });
}

const POINT =
  /[([] ?\d{1,3} ?, ?\d{1,3} ?[)\]]|\br\d{1,2}c\d{1,2}\b|\brow \d{1,2},? col(?:umn)? \d|\b(?:in|at|on) [a-t]\d{1,2}\b/i;
const ADDS_CLUE =
  /\b(?:walls?|pearls?|numbers?|clues?|white|black|also|plus|add|forgot|missing)\b|^\W*\w{1,3}\W? ?[:=#]/i;

const PLACES_WALL = /walls? ?(?:[:=]|between|above|below|under)/i;
/** The opposite of what those digits are taken to mean. */
const OTHER_LEGEND =
  /\b(?:1 ?(?:[=:]|is) ?black|2 ?(?:[=:]|is) ?white|black ?(?:[=:]|is) ?1|white ?(?:[=:]|is) ?2)\b/i;

/** Whether some words list walls, place a clue, or give the clues another meaning. */
export function namesClues(text: string): boolean {
  const rest = withoutSize(text).replace(/\b(?:edition|seed) .*|#\d+/i, '');
  return (
    (/wall/i.test(rest) && (PLACES_WALL.test(rest) || /\d\D+\d/.test(rest))) ||
    OTHER_LEGEND.test(rest) ||
    (POINT.test(rest) && ADDS_CLUE.test(rest))
  );
}

/** Whether some words look like part of a board of any shape. */
export function looksLikeBoard(text: string): boolean {
  const run = longestRun(
    wordsOf(text),
    (word) => isMark(word) || /^(\d{1,3}|\p{L}|[○●⚪⚫])$/u.test(word),
  );
  const marks = run.filter(isMark);
  return (
    (run.length > 2 && marks.length < run.length && (marks.length > 1 || marks.includes('.'))) ||
    run.length > 5 ||
    text
      .split(/\s+/)
      .some((word) => !isAddress(word) && /\.\.\w{1,2}\.|\.\w\.\.|[⚪⚫⬜]{3}/.test(word)) ||
    /[+┌├└][-─=]+[+┬┼┴]|\.-\.-\.|\+ +\+ +\+|[\w○●](?:,,|;;|\t\t)[\w○●]\b/.test(text)
  );
}

/** Why some words cannot be left out of any text, if they cannot. */
export function faultIn(text: string): Reason | undefined {
  const rules = otherRulesIn(text);
  if (rules) return textReason('variant/prose', { text: rules });
  if (namesClues(text)) return textReason('unread-line', { text: text.trim() });
  return looksLikeBoard(text) ? textReason('unread-line/board', { text: text.trim() }) : undefined;
}
