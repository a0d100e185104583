import { colOf, directionOf, rowOf } from './geometry';
import type { Cell, Edge, Size } from './puzzle';

/** A cell as people count: from 1, row first. */
export interface Place {
  row: number;
  column: number;
}

export const placeOf = (size: Size, cell: Cell): Place => ({
  row: rowOf(size, cell) + 1,
  column: colOf(size, cell) + 1,
});

export const formatPlace = ({ row, column }: Place) => `row ${row}, column ${column}`;

export const capitalise = (text: string) => text[0]!.toUpperCase() + text.slice(1);

/** Such as "1 game" or "2 games". */
export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Users' text in a message, cut short. */
export const quote = (text: string) => `“${text.length > 24 ? `${text.slice(0, 24)}…` : text}”`;

const SIDE_NAMES = { right: 'to the right', down: 'below', left: 'to the left', up: 'above' };

/** Such as "wall below", for each of the edges that touches the cell. */
export const describeEdges = (noun: string, edges: Edge[], cell: Cell): string[] =>
  edges
    .filter((edge) => edge.includes(cell))
    .map(([a, b]) => `${noun} ${SIDE_NAMES[directionOf([cell, a === cell ? b : a])]}`);
