/**
 * A grid as seen: what a page or a picture shows, with no rule of any puzzle applied. The page
 * reader and the image reader each give these, and a kind's `readGrid` makes a board of one.
 */
import type { Box } from './box';
import type { Colour } from './colour';
import type { Draft } from './draft';
import { tidyEdges } from './geometry';
import type { AnyPuzzle, Cell, Edge, Size } from './puzzle';
import type { Reason } from './reason';

export interface SeenGrid extends Size {
  /**
   * `markup`: a page's own names say what each part is, so the grid holds nothing else.
   * `look`: all that a page paints on the grid, the player's marks and any decoration included.
   * `picture`: as much as could be made out in pixels.
   */
  source: 'markup' | 'look' | 'picture';
  /** In pixels of the frame or the picture. */
  box: Box;
  cells: SeenCell[];
  /** What lies along an edge and stands out from the grid's own lines. An edge may have several. */
  bars: SeenBar[];
  /** The edges that something is drawn across, from the middle of one cell to the other's. */
  lines: Edge[];
  /** The edges that have a small × on them. */
  crosses?: Edge[];
  /** The colour around the grid. */
  background?: Colour;
  /** Whether every second, third or fourth grid line is bolder, both ways. */
  hasBoxes?: boolean;
  /** Whether Throughline's own path or hint is in the picture. */
  isOverlaid?: boolean;
  /** Whether the grid runs off the picture. */
  isCutOff?: boolean;
  /** Whether it ends so close to the picture's edge that it may be the inside of a larger grid. */
  touchesEdge?: boolean;
  unsure?: Doubts;
}

export interface SeenCell {
  /** From a page. */
  texts: SeenText[];
  /** From a picture, where writing is only a shape. */
  glyph?: SeenGlyph;
  /** The colour of a disc in the cell. For a ring, it is the colour inside. */
  disc?: Colour;
  /** From a picture: whether anything is drawn in it, besides the player's lines and a plain disc. */
  isInked?: boolean;
  /** From a picture: whether it has two rails side by side, and nothing else. */
  isBridge?: boolean;
  /** The cell's ground, and what shows at its middle, where there may be a dot. */
  colour?: Colour;
  middle?: Colour;
  /** A coloured ring, outline or glow all round it. */
  outline?: Colour;
  /** Whether the markup says that the player has filled it, or a picture shows a line's colour in it. */
  isFilled?: boolean;
  /** Pages often change the colour of this cell. */
  isUnderPointer?: boolean;
}

export interface SeenText {
  /** With no spaces, and with the digits of any script as 0 to 9. */
  words: string;
  /** The font's size in CSS pixels, and its weight from 100 to 900. */
  size: number;
  weight: number;
  colour: Colour;
  /** How far it lies from the middle of its cell, in cells. */
  offset: number;
  isOnDisc: boolean;
}

/** The shape of some writing, with its position, size and contrast taken out. */
export interface Glyph {
  shape: Float32Array;
  /** Its width over its height, which the shape no longer holds. */
  aspect: number;
}

/** 0 for the same shape, and around 1 for unrelated ones. */
export function mismatch(a: Glyph, b: Glyph): number {
  let correlation = 0;
  for (let index = 0; index < a.shape.length; index++)
    correlation += a.shape[index]! * b.shape[index]!;
  return 1 - correlation + 0.4 * Math.log(a.aspect / b.aspect) ** 2;
}

export interface SeenGlyph extends Glyph {
  /** 0 if it has just the shape of this number, and around 1 for an unrelated one. */
  mismatch(number: number): number;
  /** On a dark disc, and not found merely by being in a cell. */
  isOnDisc: boolean;
  /** It is all the ink in its cell, which may not be writing. */
  isUnclear?: boolean;
}

export interface SeenBar {
  edge: Edge;
  /** Given by look, where a bar may as well be the player's mark as a wall. */
  pen?: Pen;
  /** From a picture: whether it is far too bold to be a glow or a shadow behind the board. */
  isBold?: boolean;
}

export interface Pen {
  colour: Colour;
  /** In whole CSS pixels. */
  width: number;
  /** No wider than the grid's own lines. */
  isThin: boolean;
}

/** What a reader is unsure of, for the user to check against the picture. */
export interface Doubts {
  cells: Cell[];
  walls: Edge[];
  notes: string[];
}

/** The note on a picture's board that has no answer or several. Alone, it means that all was clear to see. */
export const NOT_ONE_ANSWER = 'It does not have exactly one answer, so something may be misread.';

export const TOUCHES_EDGE =
  'The board touches the edge of the picture, so it may be part of a larger one.';

export const countDoubts = (doubts?: Doubts) =>
  doubts ? doubts.cells.length + doubts.walls.length + doubts.notes.length : 0;

/** What a page or a picture shows of the player's marks. */
export interface Trace {
  filled: Cell[];
  /** The connectors that could be made out, perhaps none. */
  links: Edge[];
  crosses?: Edge[];
}

/** The marks on a grid where the player draws freely, so that each line is simply what is seen. */
export const traceOf = ({ lines, crosses = [] }: Pick<SeenGrid, 'lines' | 'crosses'>): Trace => ({
  filled: [...new Set(lines.flat())],
  links: tidyEdges(lines),
  crosses: tidyEdges(crosses),
});

/** The bars that are surely walls, on a board that should have none. */
export const wallsOn = ({ bars }: SeenGrid): Edge[] =>
  tidyEdges(bars.filter(({ pen, isBold }) => (pen ? !pen.isThin : isBold)).map(({ edge }) => edge));

/** Notes on a picture of a board whose own crop is no fault. One that is still square has seldom lost a row. */
export const notesOn = ({ rows, cols, unsure, touchesEdge }: SeenGrid) => [
  ...(unsure?.notes ?? []),
  ...(touchesEdge && rows !== cols ? [TOUCHES_EDGE] : []),
];

/** Whether over a quarter of the cells have lines to three sides or more, as on a Go board, whose stones lie on crossings. */
export function hasLinesThroughCells({ cells, lines }: SeenGrid): boolean {
  const counts = cells.map(() => 0);
  for (const cell of lines.flat()) counts[cell]!++;
  return counts.filter((count) => count > 2).length > cells.length / 4;
}

/** What a kind makes of a grid. */
export type GridReading<P extends AnyPuzzle> =
  /** The alternative is what it would be if a dark theme's colours meant the opposite. */
  | { state: 'board'; puzzle: P; trace?: Trace; doubts?: Doubts; alternative?: P }
  /** It is of this kind, but cannot be read whole. The draft is as much as could be. */
  | { state: 'doubt'; reason: Reason; draft?: Draft<P['kind']>; trace?: Trace }
  /** It is not of this kind. There is a reason only if someone might have thought so. */
  | { state: 'other'; reason?: Reason };
