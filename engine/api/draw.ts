import { pathsOfEdges, range } from '../core/geometry';
import type { Solution } from '../core/puzzle';
import {
  BLACK,
  CELL,
  centreOfCell,
  GREY,
  rectangle,
  WHITE,
  type Point,
  type Shape,
} from '../core/shapes';
import { formatShapes } from '../formats/svg';
import { kindOf, type Puzzle } from '../kinds/light';
import { nameOf } from './choices';

/** A puzzle as it is printed, from its top-left corner, at `CELL` to a cell. An answer's line is the boldest thing on it. */
export function drawPuzzle(puzzle: Puzzle, solution?: Solution): Shape[] {
  const [width, height] = [puzzle.cols * CELL, puzzle.rows * CELL];
  const inner = (count: number) => range(count - 1).map((index) => (index + 1) * CELL);
  const ruling = [
    ...inner(puzzle.rows).map((y): Point[] => [
      [0, y],
      [width, y],
    ]),
    ...inner(puzzle.cols).map((x): Point[] => [
      [x, 0],
      [x, height],
    ]),
  ];
  const paths = (solution ?? [])
    .flatMap((cells) => pathsOfEdges(kindOf(puzzle).edgesAlong(cells)))
    .map((cells) => cells.map((cell) => centreOfCell(puzzle, cell)));
  return [
    { type: 'path', lines: ruling, stroke: GREY, width: 2 },
    {
      type: 'path',
      lines: [rectangle([0, 0], width, height)],
      stroke: BLACK,
      width: solution ? 4 : 6,
    },
    { type: 'path', lines: paths, stroke: BLACK, width: 22, isRound: true },
    ...kindOf(puzzle).draw(puzzle, !!solution),
  ];
}

const MARGIN = CELL / 4;

/** A black and white picture that needs no style sheet, so that any program can open it. */
export function formatSvg(puzzle: Puzzle, options?: { solution?: Solution }): string {
  const [width, height] = [puzzle.cols * CELL + 2 * MARGIN, puzzle.rows * CELL + 2 * MARGIN];
  const shapes: Shape[] = [
    { type: 'path', lines: [rectangle([0, 0], width, height)], fill: WHITE },
    {
      type: 'group',
      at: [MARGIN, MARGIN],
      scale: 1,
      shapes: drawPuzzle(puzzle, options?.solution),
    },
  ];
  return formatShapes(shapes, { width, height, label: nameOf(puzzle) });
}
