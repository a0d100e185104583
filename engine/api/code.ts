import type { Draft } from '../core/draft';
import { allEdges, edgeKey, range } from '../core/geometry';
import { isWithin } from '../core/limits';
import { kindOf, withVariant, type KindName, type Puzzle } from '../kinds/light';
import { validate } from './check';
import { draftOf } from './draft';

/**
 * A code is a whole puzzle in letters and digits. It never expires, so nothing here may change what
 * a code means. docs/formats.md gives the layout.
 */

/** The 1 is the version of the layout. */
export const CODE_PREFIX = 'TL1';
/** Base 58, which has no 0, O, I or l to be misread from paper. */
const DIGITS = '123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz';
const CHECK_LENGTH = 4;
/** The largest prime that fits in the check. Being prime, it shows any one changed digit, or two that have changed places. */
const CHECK_PRIME = 11_316_491;
/** The longest is that of the largest Numberlink, full of numbers. */
const LONGEST = 13_000;
/** A new kind goes at the end. */
const KINDS: KindName[] = ['zip', 'pearl', 'numberlink'];
const [KIND_RADIX, SIDE_RADIX] = [8, 128];

/** A whole number and how many values it could have had. A code is a list of these, as one mixed-radix number. */
type Field = [value: number | bigint, radix: number | bigint];

/** How many ways there are to choose `count` of `total` things. */
const binomial = (total: number, count: number) =>
  range(count).reduce((ways, index) => (ways * BigInt(total - index)) / BigInt(index + 1), 1n);

/**
 * Goes through the places of a set in order. `isChosen` is told how many sets with the same start
 * leave that place out. These counts add up to the set's rank among all of its size.
 */
function walkSet(
  total: number,
  count: number,
  isChosen: (place: number, without: bigint) => boolean,
) {
  let ways = binomial(total, count);
  for (let place = 0; count > 0; place++) {
    const without = (ways * BigInt(total - place - count)) / BigInt(total - place);
    const isIn = isChosen(place, without);
    ways = isIn ? ways - without : without;
    count -= Number(isIn);
  }
}

function fieldsOfSet(isIn: boolean[]): Field[] {
  const count = isIn.filter(Boolean).length;
  let rank = 0n;
  walkSet(isIn.length, count, (place, without) => {
    if (isIn[place]) rank += without;
    return isIn[place]!;
  });
  return [
    [count, isIn.length + 1],
    [rank, binomial(isIn.length, count)],
  ];
}

function checkOf(body: string): string {
  const rest = [...body].reduce(
    (sum, digit) => (sum * DIGITS.length + DIGITS.indexOf(digit)) % CHECK_PRIME,
    1,
  );
  return range(CHECK_LENGTH)
    .map((place) => DIGITS[Math.floor(rest / DIGITS.length ** place) % DIGITS.length])
    .join('');
}

export function formatCode(puzzle: Puzzle): string {
  const { kind, rows, cols, clues, walls, isVariant } = draftOf(puzzle);
  const values = clues.filter(Boolean);
  const highest = Math.max(0, ...values);
  const walled = new Set(walls.map(edgeKey));
  const fields: Field[] = [
    [KINDS.indexOf(kind), KIND_RADIX],
    [Number(!!isVariant), 2],
    [rows, SIDE_RADIX],
    [cols, SIDE_RADIX],
    ...fieldsOfSet(clues.map(Boolean)),
    [highest, values.length + 2],
    ...values.map((value): Field => [value - 1, highest]),
    ...(kindOf(puzzle).editing.hasWalls
      ? fieldsOfSet(allEdges(puzzle).map((edge) => walled.has(edgeKey(edge))))
      : []),
  ];
  let number = fields.reduceRight((sum, [value, radix]) => sum * BigInt(radix) + BigInt(value), 0n);
  let body = '';
  for (const base = BigInt(DIGITS.length); number > 0n; number /= base)
    body = DIGITS[Number(number % base)] + body;
  return CODE_PREFIX + body + checkOf(body);
}

/** Whether what follows a code's prefix agrees with its check. */
export const isChecked = (digits: string) =>
  digits.length > CHECK_LENGTH &&
  digits.length <= LONGEST &&
  /^[1-9A-HJ-NP-Za-km-z]+$/.test(digits) &&
  checkOf(digits.slice(0, -CHECK_LENGTH)) === digits.slice(-CHECK_LENGTH);

/** The puzzle that a code holds, unless the code is damaged. */
export function parseCode(code: string): Puzzle | undefined {
  const digits = code.slice(CODE_PREFIX.length);
  if (!code.startsWith(CODE_PREFIX) || !isChecked(digits)) return undefined;
  let number = [...digits.slice(0, -CHECK_LENGTH)].reduce(
    (sum, digit) => sum * BigInt(DIGITS.length) + BigInt(DIGITS.indexOf(digit)),
    0n,
  );
  function takeBig(radix: bigint) {
    const value = number % radix;
    number /= radix;
    return value;
  }
  const take = (radix: number) => Number(takeBig(BigInt(Math.max(1, radix))));
  function takeSet(total: number): number[] {
    const count = take(total + 1);
    let rank = takeBig(binomial(total, count));
    const places: number[] = [];
    walkSet(total, count, (place, without) => {
      if (rank < without) return false;
      rank -= without;
      places.push(place);
      return true;
    });
    return places;
  }

  const [kind, isVariant, rows, cols] = [
    KINDS[take(KIND_RADIX)],
    take(2),
    take(SIDE_RADIX),
    take(SIDE_RADIX),
  ];
  if (!kind || ![rows, cols].every((side) => isWithin(side, kindOf({ kind }).sides)))
    return undefined;
  const draft: Draft = { kind, rows, cols, clues: range(rows * cols).map(() => 0), walls: [] };
  const cells = takeSet(rows * cols);
  const highest = take(cells.length + 2);
  for (const cell of cells) draft.clues[cell] = take(highest) + 1;
  const { editing } = kindOf({ kind });
  const edges = editing.hasWalls ? allEdges(draft) : undefined;
  if (edges) draft.walls = takeSet(edges.length).map((place) => edges[place]!);
  const puzzle = isVariant ? withVariant(editing.puzzleOf(draft)) : editing.puzzleOf(draft);
  // Damage that passes the check by chance is all but certain to fail here.
  return !validate(puzzle) && formatCode(puzzle) === code ? puzzle : undefined;
}
