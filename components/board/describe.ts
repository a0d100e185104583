import { directionOf } from '../../engine/geometry';
import type { Cell, Edge, Puzzle } from '../../engine/puzzle';
import type { Draft } from '../../engine/zip/draft';

/** What a cell holds, in words that follow its row and column for a screen reader. */

const SIDE_NAMES = { right: 'to the right', down: 'below', left: 'to the left', up: 'above' };

export function describeEdges(noun: string, edges: Edge[], cell: Cell): string {
  const touching = edges.filter(([a, b]) => a === cell || b === cell);
  return touching
    .map(([a, b]) => `, ${noun} ${SIDE_NAMES[directionOf([cell, a === cell ? b : a])]}`)
    .join('');
}

const describeNumber = (index: number) => (index === -1 ? '' : `, number ${index + 1}`);

export const describeZipCell = ({ numbers, walls }: Draft, cell: Cell) =>
  describeNumber(numbers.indexOf(cell)) + describeEdges('wall', walls, cell);

export function describeClue(puzzle: Puzzle, cell: Cell): string {
  if (puzzle.kind === 'zip') return describeZipCell(puzzle, cell);
  if (puzzle.kind === 'numberlink')
    return describeNumber(puzzle.pairs.findIndex((pair) => pair.includes(cell)));
  return puzzle.white.includes(cell)
    ? ', white pearl'
    : puzzle.black.includes(cell)
      ? ', black pearl'
      : '';
}
