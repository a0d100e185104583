import { allCells, shadeOf } from '../../core/geometry';
import type { Reason } from '../../core/reason';
import { placeOf } from '../../core/words';
import { gridOf, SIDES, type Grid } from '../../search/grid';
import { flood } from '../../search/regions/region';
import { fixedEnds, type ZipPuzzle } from './puzzle';
import { zipReason } from './reasons';

export function precheckZip(puzzle: ZipPuzzle): Reason | undefined {
  const grid = gridOf(puzzle);
  const closed = new Uint8Array(grid.edgeCount + 1);
  closed[grid.rim] = 1;
  for (const wall of puzzle.walls) closed[grid.idOf(wall)] = 1;
  return tooFewWays(puzzle, grid, closed) ?? walledOff(puzzle, grid, closed) ?? wrongShades(puzzle);
}

function tooFewWays(puzzle: ZipPuzzle, grid: Grid, closed: Uint8Array): Reason | undefined {
  const ends = fixedEnds(puzzle);
  let spareEnds = 2 - ends.length;
  for (let cell = 0; cell < grid.cellCount; cell++) {
    let ways = SIDES;
    for (let side = 0; side < SIDES; side++) ways -= closed[grid.edge(cell, side)]!;
    if (ways >= 2 || (ways === 1 && (ends.includes(cell) || spareEnds-- > 0))) continue;
    return zipReason('dead-end', { place: placeOf(puzzle, cell), ways, cells: [cell] });
  }
  return undefined;
}

function walledOff(puzzle: ZipPuzzle, grid: Grid, closed: Uint8Array): Reason | undefined {
  if (puzzle.walls.length === 0) return undefined;
  const region = flood(grid, [puzzle.numbers[0]!], (edge) => !closed[edge]);
  if (region.length === grid.cellCount) return undefined;
  const reached = new Set(region);
  const cells = allCells(puzzle).filter((cell) => !reached.has(cell));
  return zipReason('walled-off', { count: cells.length, cells });
}

/** Each move changes colour on a checkerboard, so the cell count fixes the colours of the ends. */
function wrongShades(puzzle: ZipPuzzle): Reason | undefined {
  const { numbers, rows, cols } = puzzle;
  const ends = fixedEnds(puzzle);
  const offCorners = ends.filter((cell) => shadeOf(puzzle, cell) === 1);
  const odd = (rows * cols) % 2 === 1;
  if (puzzle.openEnd)
    return odd && offCorners.length > 0
      ? zipReason('checkerboard/open-end', { cellCount: rows * cols, cells: ends })
      : undefined;
  if (offCorners.length === (odd ? 0 : 1)) return undefined;
  return zipReason('checkerboard', {
    cellCount: rows * cols,
    last: numbers.length,
    cells: odd ? offCorners : ends,
  });
}
