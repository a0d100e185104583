import type { Direction } from '../core/geometry';
import type { Cell, Edge } from '../core/puzzle';

/** A turn that a sentence imagines. Its sides may face off the board. */
export interface ImaginedTurn {
  cell: Cell;
  sides: Direction[];
  isBlocked: boolean;
}

/** What is drawn beside a sentence besides its lit cells and marks. The sentence says what each part stands for. */
export interface Illustration {
  /** Pairs of cells to join with straight dashes. */
  spans?: Edge[];
  /** Paths to draw in dashes, through the centres of their cells. */
  routes?: Cell[][];
  /** Cells to circle: the numbers or places that the sentence names. */
  named?: Cell[];
  /** Loose ends to label with the number whose line they are. */
  labels?: [Cell, number][];
  turns?: ImaginedTurn[];
  /** Cells to shade. */
  area?: Cell[];
  /** Sides of cells to trace with a solid line. */
  border?: [Cell, Direction][];
}

const PARTS = ['spans', 'routes', 'named', 'labels', 'turns', 'area', 'border'] as const;

/** Only the parts that have something to draw, so that a hint's JSON stays short. */
export const illustrationOf = (source: Illustration): Illustration =>
  Object.fromEntries(PARTS.flatMap((part) => (source[part]?.length ? [[part, source[part]]] : [])));
