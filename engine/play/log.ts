import type { Edge, Marks, Size } from '../core/puzzle';

/**
 * A log is all that a player did in one game, as text that is only ever added to. An entry is its
 * action's letter, the tenths of a second since the last entry, any technique in brackets, and each
 * mark that it adds or removes: `Mf+8-c`. Numbers are in base 36.
 *
 * From version 2, a hint also has its question: `>` for the next move or `*` for anywhere, then each
 * line that it took as drawn but the log lacks: `H5(order)>=8=c`.
 */
const LETTERS = {
  move: 'M',
  /** A further cell of the same stroke. */
  more: 'N',
  /** Part of a stroke that left the marks as it found them. Undo skips it. */
  transient: 'A',
  /** A move that a hint drew. */
  hinted: 'G',
  undo: 'U',
  redo: 'R',
  hint: 'H',
  answer: 'S',
  trial: 'T',
  'end-trial': 'E',
} as const;
export type Action = keyof typeof LETTERS;

const ACTIONS = new Map<string, Action>(
  Object.entries(LETTERS).map(([action, letter]) => [letter, action as Action]),
);
const ENTRY =
  /([A-Z])([\da-z]{1,8})(?:\(([a-z-]+)\))?([>*](?:=[\da-z]{1,3})*)?((?:[+-][\da-z]{1,3})*)/g;

/** A line or cross as one number: four times its first cell, plus 2 if it leads down and 1 if it is a cross. */
export type MarkCode = number;

export interface Entry {
  action: Action;
  /** Since the entry before. */
  tenths: number;
  technique?: string;
  /** What a hint was asked, so that a review can ask the same. */
  question?: { nextMove: boolean; given: MarkCode[] };
  added: MarkCode[];
  removed: MarkCode[];
}

const codeOf = ({ cols }: Size, [a, b]: Edge) =>
  4 * Math.min(a, b) + (Math.abs(a - b) === cols ? 2 : 0);

export const codesOf = (size: Size, { lines, crosses }: Marks): Set<MarkCode> =>
  new Set([
    ...lines.map((edge) => codeOf(size, edge)),
    ...crosses.map((edge) => codeOf(size, edge) + 1),
  ]);

export function marksOfCodes({ cols }: Size, codes: Iterable<MarkCode>): Marks {
  const marks: Marks = { lines: [], crosses: [] };
  for (const code of codes)
    (code & 1 ? marks.crosses : marks.lines).push([code >> 2, (code >> 2) + (code & 2 ? cols : 1)]);
  return marks;
}

const isOnBoard = ({ rows, cols }: Size, code: MarkCode) =>
  code & 2
    ? code >> 2 < (rows - 1) * cols
    : code >> 2 < rows * cols && ((code >> 2) + 1) % cols > 0;

export function changeBetween(size: Size, from: Marks, to: Marks) {
  const [before, after] = [codesOf(size, from), codesOf(size, to)];
  return {
    added: [...after].filter((code) => !before.has(code)),
    removed: [...before].filter((code) => !after.has(code)),
  };
}

export function formatEntry(entry: Pick<Entry, 'action'> & Partial<Entry>): string {
  const { action, tenths = 0, technique, question, added = [], removed = [] } = entry;
  return [
    LETTERS[action],
    tenths.toString(36),
    technique && `(${technique})`,
    question && (question.nextMove ? '>' : '*'),
    ...(question?.given ?? []).map((code) => `=${code.toString(36)}`),
    ...removed.map((code) => `-${code.toString(36)}`),
    ...added.map((code) => `+${code.toString(36)}`),
  ].join('');
}

/** Skips whatever makes no sense on this board, so that a damaged log still opens. */
export function parseLog(size: Size, log: string): Entry[] {
  return [...log.matchAll(ENTRY)].flatMap(([, letter, tenths, technique, asked, marks]) => {
    const action = ACTIONS.get(letter!);
    const codes = (text: string, signed: RegExp) =>
      (text.match(signed) ?? [])
        .map((each) => parseInt(each.slice(1), 36))
        .filter((code) => isOnBoard(size, code));
    if (!action) return [];
    const [added, removed] = [codes(marks!, /\+\w+/g), codes(marks!, /-\w+/g)];
    const question = asked
      ? { nextMove: asked[0] === '>', given: codes(asked, /=\w+/g) }
      : undefined;
    return { action, tenths: parseInt(tenths!, 36), technique, question, added, removed };
  });
}

export const isWholeLog = (size: Size, log: string) =>
  parseLog(size, log).map(formatEntry).join('') === log;

/** The technique of each hint that was taken, where it had one. */
export const hintedIn = (log: string) => log.match(/(?<=\()[a-z-]+/g) ?? [];
export const hintCountIn = (log: string) => log.split(LETTERS.hint).length - 1;
export const hasMovesIn = (log: string) => log.includes('+');
