import { range } from '../core/geometry';

/**
 * Where a long grid may be cut into boards. `length` counts its rows or its columns, whichever are
 * being cut, and `across` counts the others.
 */

/** From a board's first row or column up to, but not including, its end. */
type Piece = [from: number, to: number];

/** With fewer rows, a piece is more likely part of a board than a board. */
export const FEWEST_ROWS_APART = 4;
/** Few boards are longer than this, for their width. */
export const LONGEST_SHAPE = 1.5;
const GAPS = [1, 2, 3];

/** Cuts at each place that leaves a board on both sides, from the start. A cut takes `gap` places. */
export function cutsAt(
  length: number,
  across: number,
  gap: number,
  isCut: (place: number) => boolean,
): Piece[] {
  if (length < LONGEST_SHAPE * across) return [[0, length]];
  const starts = [0];
  for (let place = 0; place + gap + FEWEST_ROWS_APART <= length; place++)
    if (place - starts.at(-1)! >= FEWEST_ROWS_APART && isCut(place)) starts.push(place + gap);
  return starts.map((from, index) => [from, (starts[index + 1] ?? length + gap) - gap]);
}

/** Each way to cut into boards of one size, with the same blank gap between each two. */
const evenCuts = (length: number, isBlank: (place: number) => boolean): Piece[][] =>
  GAPS.flatMap((gap) =>
    range(length)
      .filter((side) => side >= FEWEST_ROWS_APART && (length + gap) % (side + gap) === 0)
      .filter((side) =>
        range(length).every((place) => place % (side + gap) < side || isBlank(place)),
      )
      .map((side) =>
        range((length + gap) / (side + gap)).map((index): Piece => [
          index * (side + gap),
          index * (side + gap) + side,
        ]),
      ),
  );

/**
 * Each way to cut at blank places. A board may have blanks of its own, and a blank beside a cut may
 * be either board's or neither's. So unless even gaps give squares, there can be several ways.
 */
export function cutsAtBlanks(
  length: number,
  across: number,
  isBlank: (place: number) => boolean,
): Piece[][] {
  if (length < LONGEST_SHAPE * across) return [];
  const even = evenCuts(length, isBlank);
  const squares = even.findIndex(([first]) => first![1] === across);
  // A wide gap between squares may also be a narrow one between longer boards.
  if (squares !== -1) return even.slice(0, squares + 1);
  const loose = cutsAt(length, across, 1, isBlank);
  const tight = loose.map(([from, to]): Piece => {
    const first = range(to - from).findIndex((place) => !isBlank(from + place));
    return [from > 0 ? from + Math.max(0, first) : from, to];
  });
  return [...new Map([...even, loose, tight].map((pieces) => [pieces.join(), pieces])).values()];
}
