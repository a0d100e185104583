import { allCells } from '../core/geometry';
import { findBars } from './bars';
import { gapBetween } from './colour';
import { centreIn, found, unsure, type Clues, type FoundGrid } from './grid';
import { areNumbers, inOrder, readNumbers } from './numbers';
import { median, type Plane } from './plane';
import type { Ruling } from './ruling';
import { writingAt } from './writing';

/** As a share of the cells. More is a calendar or a keypad. */
export const MOST_NUMBERED = 0.8;
const OTHER_HEIGHT = 0.2;
const OTHER_COLOUR = 28;

/** Reads a grid that was found by its cells, in whatever style it is drawn. Gives nothing if it is not Zip. */
export function readSquares(plane: Plane, grid: FoundGrid, ruling: Ruling): Clues | undefined {
  const cells = allCells(grid);
  const writings = cells.map((cell) => writingAt(plane, centreIn(grid, cell), grid.lattice.pitch));
  const written = writings.flatMap((writing, cell) =>
    typeof writing === 'string' ? [] : { cell, ...writing },
  );
  if (written.length > MOST_NUMBERED * cells.length) return undefined;
  const readings = readNumbers(written.map(({ glyph }) => glyph));
  // In a Sudoku or a Numberlink the digits are clear, but they repeat, so few are sure.
  const sure = readings.filter(({ isSure }) => isSure).length;
  if (!areNumbers(readings) || sure <= readings.length / 2) return undefined;

  const usualHeight = median(written.map(({ height }) => height));
  const misread = written.filter(
    ({ height }, place) =>
      !readings[place]!.isSure || Math.abs(height / usualHeight - 1) > OTHER_HEIGHT,
  );
  const covered = cells.filter(
    (cell) =>
      writings[cell] === 'unclear' ||
      (writings[cell] === 'blank' &&
        gapBetween(plane.colour(centreIn(grid, cell)), ruling.papers[cell]!) > OTHER_COLOUR),
  );
  const bars = findBars(plane, grid, ruling);
  return {
    numbers: inOrder(
      written.map(({ cell }) => cell),
      readings,
    ),
    walls: found(bars),
    unsureCells: [...misread.map(({ cell }) => cell), ...covered],
    unsureWalls: unsure(bars),
  };
}
