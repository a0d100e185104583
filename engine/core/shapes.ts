import { colOf, rowOf } from './geometry';
import type { Cell, Size } from './puzzle';

/** A picture as plain shapes, in black and greys, for SVG and PDF to draw. The y axis points down. */
export type Shape = Path | Circle | Text | Group;

export type Point = [x: number, y: number];

interface Paint {
  /** Greys, as `#rrggbb`. With none, that part is not drawn. */
  fill?: string;
  stroke?: string;
  width?: number;
}

export interface Path extends Paint {
  type: 'path';
  /** Each is straight lines through its points. One that ends where it began is closed. */
  lines: Point[][];
  isRound?: boolean;
}

export interface Circle extends Paint {
  type: 'circle';
  at: Point;
  radius: number;
}

export interface Text {
  type: 'text';
  text: string;
  /** On the baseline, as not every program can centre text upright by itself. */
  at: Point;
  size: number;
  isBold?: boolean;
  anchor?: 'middle' | 'end';
  fill?: string;
}

export interface Group {
  type: 'group';
  at: Point;
  scale: number;
  shapes: Shape[];
}

export const [BLACK, DARK_GREY, GREY, WHITE] = ['#000000', '#555555', '#999999', '#ffffff'];

/** The side of a cell. It is large, as some programs set tiny text badly even if it is then scaled up. */
export const CELL = 100;

export const centreOfCell = (size: Size, cell: Cell): Point => [
  (colOf(size, cell) + 0.5) * CELL,
  (rowOf(size, cell) + 0.5) * CELL,
];

export const rectangle = ([x, y]: Point, width: number, height: number): Point[] => [
  [x, y],
  [x + width, y],
  [x + width, y + height],
  [x, y + height],
  [x, y],
];

export const isClosed = (line: Point[]) =>
  line.length > 2 && String(line[0]) === String(line.at(-1));

/** How tall a digit is for its type size, in Inter, Helvetica and Arial alike. */
const DIGIT_HEIGHT = 0.72;

/** A number on a disc, which is black or else outlined. */
export function numbered(at: Point, label: string, radius: number, isBlack: boolean): Shape[] {
  const size = radius * ([1.3, 1.08][label.length - 1] ?? 2.4 / label.length);
  const paint = isBlack ? { fill: BLACK } : { fill: WHITE, stroke: BLACK, width: 3 };
  return [
    { type: 'circle', at, radius, ...paint },
    {
      type: 'text',
      text: label,
      at: [at[0], at[1] + (size * DIGIT_HEIGHT) / 2],
      size,
      isBold: true,
      anchor: 'middle',
      fill: isBlack ? WHITE : BLACK,
    },
  ];
}
