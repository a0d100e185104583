import type { Cell, Size } from '../../core/puzzle';
import type { Reason } from '../../core/reason';
import { validateClueCells, type Sizing } from '../../core/validate';
import { numberlinkReason } from './reasons';

export interface NumberlinkPuzzle extends Size {
  kind: 'numberlink';
  pairs: [Cell, Cell][];
  /** The paths need not fill the board. */
  emptyCells?: true;
  /** By pair, where it was read from a page or a picture: its colour as #rrggbb, or else what it is called there. */
  colours?: string[];
  labels?: string[];
}

export interface NumberlinkOptions {
  /** Numberlink only. It overrides `difficulty`. */
  pairs?: number;
}

export const NUMBERLINK_SIZING: Sizing = { name: 'Numberlink', sides: { min: 2, max: 80 } };

export const numberAt = ({ pairs }: NumberlinkPuzzle, cell: Cell) =>
  pairs.findIndex((pair) => pair.includes(cell)) + 1 || undefined;

const areAll = (list: unknown, pattern: RegExp) =>
  list === undefined ||
  (Array.isArray(list) && list.every((each) => typeof each === 'string' && pattern.test(each)));

export function validateNumberlink(puzzle: NumberlinkPuzzle): Reason | undefined {
  const { pairs } = puzzle;
  if (
    !Array.isArray(pairs) ||
    !Array.from(pairs).every((pair) => Array.isArray(pair) && pair.length === 2)
  ) {
    return numberlinkReason('malformed');
  }
  if (![undefined, true, false].includes(puzzle.emptyCells))
    return numberlinkReason('malformed/empty-cells');
  if (!areAll(puzzle.colours, /^#[\da-f]{6}$/i) || !areAll(puzzle.labels, /^[\p{L}\d]{1,3}$/u))
    return numberlinkReason('malformed/names');
  if (pairs.length === 0) return numberlinkReason('too-few-numbers');
  return validateClueCells(
    puzzle,
    pairs.flatMap((pair) => [...pair]),
    'number',
  );
}
