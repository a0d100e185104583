import type { Marks } from '../core/puzzle';
import { orRefusal, Refused, type Reason } from '../core/reason';
import type { Heading } from './heading';
import type { Row } from './rows';
import type { Span } from './source';

/** One way to read a block, or a whole text. */
export interface TextReading<P> {
  puzzles: P[];
  /** The player's, where there is one puzzle and the text has some. */
  marks?: Marks;
  /** Why it is only one of several readings. */
  doubt?: Reason;
  /** It is worth offering to a user, but a program is given the other readings alone. */
  isUnlikely?: boolean;
  /** The numbers of any lines of the block that this reading takes for words. */
  wordLines?: number[];
}

/** A part of a text that a format has found to be a board, or several. */
export interface Block<P> extends Span {
  /** Its parts, if there is other text between them. */
  parts?: Span[];
  /** Its rows, where nothing but their shape tells them from the words round them. */
  rows?: Row[];
  /** Whether a program wrote it in a form that cannot be misread, as with a code or a link. */
  isExact?: boolean;
  /** Gives each way to read it, which is nearly always one, or throws `Refused`. */
  read(heading: Heading<P>): TextReading<P>[];
}

/** A block whose puzzle does not depend on the words above it. */
export const blockOf = <P>(span: Span, puzzle: P, marks?: Marks): Block<P> => ({
  ...span,
  read: () => [{ puzzles: [puzzle], ...(marks && { marks }) }],
});

/** Says which line a refusal is about, unless it says so already. */
export const onLine = (line: number, reason: Reason): Reason => ({
  ...reason,
  values: { line, ...reason.values },
});

export const refusedAt = (line: number, reason: Reason) => new Refused(onLine(line, reason));

export function atLine<Value>(line: number, work: () => Value): Value {
  const result = orRefusal(() => ({ value: work() }));
  if (result.ok) return result.value;
  throw refusedAt(line, result.reason);
}

/**
 * The readings of several parts in a row. Parts are ambiguous in the same way when they are so at
 * all, as they come from one writer. So the first readings go together, then the second, and so on.
 */
export function joinReadings<P>(parts: TextReading<P>[][]): TextReading<P>[] {
  if (parts.length === 1) return parts[0]!;
  const count = Math.max(...parts.map(({ length }) => length));
  return Array.from({ length: count }, (_, index) => {
    const chosen = parts.map((readings) => readings[index] ?? readings[0]!);
    return {
      puzzles: chosen.flatMap(({ puzzles }) => puzzles),
      wordLines: chosen.flatMap(({ wordLines = [] }) => wordLines),
      doubt: chosen.find(({ doubt }) => doubt)?.doubt,
      isUnlikely:
        index > 0 && parts.every((readings) => readings[index]?.isUnlikely ?? !readings[index]),
    };
  });
}
