import {
  BLACK,
  CELL,
  centreOfCell,
  DARK_GREY,
  numbered,
  type Point,
  type Shape,
} from '../../core/shapes';
import { clamp } from '../../core/limits';
import type { ZipPuzzle } from './puzzle';

export function drawZip(puzzle: ZipPuzzle, isAnswer: boolean): Shape[] {
  const width = isAnswer ? 8 : 14;
  // A wall's rounded end stays inside the frame.
  const inside = (value: number, cells: number) =>
    clamp(value, { min: width / 2, max: cells * CELL - width / 2 });
  const lines = puzzle.walls.map((wall) => {
    const [[ax, ay], [bx, by]] = wall.map((cell) => centreOfCell(puzzle, cell)) as [Point, Point];
    return [-1, 1].map((side): Point => [
      inside((ax + bx + side * (by - ay)) / 2, puzzle.cols),
      inside((ay + by + side * (bx - ax)) / 2, puzzle.rows),
    ]);
  });
  return [
    { type: 'path', lines, stroke: isAnswer ? DARK_GREY : BLACK, width, isRound: true },
    ...puzzle.numbers.flatMap((cell, index) =>
      numbered(centreOfCell(puzzle, cell), String(index + 1), 34, !isAnswer),
    ),
  ];
}
