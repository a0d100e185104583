import {
  colOf,
  Drawing,
  rowOf,
  type Cell,
  type Direction,
  type Edge,
  type Size,
} from '../../engine/doors/core';

/** SVG geometry, in cells from the board's top-left corner. */

export interface Point {
  x: number;
  y: number;
}

export const centreOf = (size: Size, cell: Cell): Point => ({
  x: colOf(size, cell) + 0.5,
  y: rowOf(size, cell) + 0.5,
});

export function midpointOf(size: Size, edge: Edge): Point {
  const [a, b] = [centreOf(size, edge[0]), centreOf(size, edge[1])];
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

/** Lines through the centres of each list of cells. */
export function strokesOf(size: Size, strokes: Cell[][]): string {
  const points = (cells: Cell[]) =>
    cells.map((cell) => centreOf(size, cell)).map(({ x, y }) => `${x} ${y}`);
  return strokes.map((cells) => (cells.length > 0 ? `M${points(cells).join('L')}` : '')).join('');
}

/** The cells along each unbranched stretch of some lines. A loop ends where it began. */
export function strandsOf(size: Size, lines: Edge[]): Cell[][] {
  const { paths, loops } = new Drawing(size, lines).strands();
  return [...paths, ...loops.map((loop) => [...loop, loop[0]!])];
}

/** Half a wall's thickness, which is how far its rounded end reaches. */
const RIM_CLEARANCE = 0.07;

/** The borders between each pair of cells. They stop short of the rim, so as to stay inside it. */
export function bordersOf(size: Size, edges: Edge[]): string {
  const span = (middle: number, length: number) =>
    [
      Math.max(middle - 0.5, RIM_CLEARANCE),
      Math.min(middle + 0.5, length - RIM_CLEARANCE),
    ] as const;
  const border = (edge: Edge) => {
    const { x, y } = midpointOf(size, edge);
    const [[top, bottom], [left, right]] = [span(y, size.rows), span(x, size.cols)];
    return Number.isInteger(x) ? `M${x} ${top}V${bottom}` : `M${left} ${y}H${right}`;
  };
  return edges.map(border).join('');
}

const STEPS = { right: [1, 0], down: [0, 1], left: [-1, 0], up: [0, -1] } as const;

/** One side of each of some cells. Unlike an edge, a side may lie on the rim. */
export function sidesOf(size: Size, sides: [Cell, Direction][]): string {
  const side = ([cell, direction]: [Cell, Direction]) => {
    const [{ x, y }, [across, down]] = [centreOf(size, cell), STEPS[direction]];
    return `M${x + (across - down) / 2} ${y + (down - across) / 2}l${down} ${across}`;
  };
  return sides.map(side).join('');
}

/** A line of some length from a cell's centre. */
export function armOf(size: Size, cell: Cell, direction: Direction, length: number): string {
  const [{ x, y }, [across, down]] = [centreOf(size, cell), STEPS[direction]];
  return `M${x} ${y}l${across * length} ${down * length}`;
}

export const squaresOf = (size: Size, cells: Cell[]) =>
  cells.map((cell) => `M${colOf(size, cell)} ${rowOf(size, cell)}h1v1h-1z`).join('');

export function rulingOf({ rows, cols }: Size): string {
  const across = Array.from({ length: rows - 1 }, (_, index) => `M0 ${index + 1}h${cols}`);
  const down = Array.from({ length: cols - 1 }, (_, index) => `M${index + 1} 0v${rows}`);
  return [...across, ...down].join('');
}

/** A small x on each edge. */
export function crossesOf(size: Size, edges: Edge[]): string {
  const cross = ({ x, y }: Point) => `M${x - 0.09} ${y - 0.09}l.18 .18m0 -.18l-.18 .18`;
  return edges.map((edge) => cross(midpointOf(size, edge))).join('');
}

/** An arrowhead on each edge, pointing to its second cell. */
export function arrowheadsOf(size: Size, edges: Edge[], length: number): string {
  const arrowhead = (edge: Edge) => {
    const [from, { x, y }] = [centreOf(size, edge[0]), midpointOf(size, edge)];
    const [across, down] = [(x - from.x) * length, (y - from.y) * length];
    const [tip, base] = [`${x + across} ${y + down}`, { x: x - across, y: y - down }];
    return `M${tip}L${base.x - down} ${base.y + across}L${base.x + down} ${base.y - across}z`;
  };
  return edges.map(arrowhead).join('');
}

/** An arrow from an edge's first cell, whose tip is `reach` of the way to its second. */
export function arrowOf(size: Size, edge: Edge, reach: number, headLength: number) {
  const [from, to] = [centreOf(size, edge[0]), centreOf(size, edge[1])];
  const [across, down] = [to.x - from.x, to.y - from.y];
  const at = (along: number, aside = 0) =>
    `${from.x + across * along - down * aside} ${from.y + down * along + across * aside}`;
  const [base, half] = [reach - headLength, headLength * 0.6];
  return {
    shaft: `M${at(0)}L${at(base)}`,
    head: `M${at(reach)}L${at(base, half)}L${at(base, -half)}z`,
  };
}
