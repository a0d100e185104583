/** A Zip in a picture, where the numbers are only shapes and anything may be hidden. */
import { cheapestAssignment } from '../../../core/assignment';
import { allCells, range, tidyEdges, withoutEdges } from '../../../core/geometry';
import type { Cell, Edge } from '../../../core/puzzle';
import {
  TOUCHES_EDGE,
  traceOf,
  type GridReading,
  type SeenGlyph,
  type SeenGrid,
} from '../../../core/seen-grid';
import { validateSize } from '../../../core/validate';
import { imageReason } from '../../../image/reasons';
import { ZIP_SIZING, type ZipPuzzle } from '../puzzle';
import { joinedTo } from './line';

/** As a share of the cells. More is a calendar or a keypad. */
const MOST_NUMBERED = 0.8;
/** Numbers past the highest are tried too: a good match there means that a number was missed. */
const SPARE_NUMBERS = 3;
const MOST_NUMBERS = 200;
const POOR_MATCH = 0.3;
const NOT_NUMBERS = 0.4;
const CLOSE_CALL = 0.05;

export function readPicturedZip(grid: SeenGrid): GridReading<ZipPuzzle> {
  const { rows, cols, cells, unsure } = grid;
  const plain = cells.filter(({ glyph }) => !glyph);
  if (plain.length > 0 && plain.every(({ isFilled }) => isFilled))
    return { state: 'doubt', reason: imageReason('finished') };

  const numbered = allCells(grid).filter(
    (cell) => cells[cell]!.glyph && !cells[cell]!.glyph.isUnclear,
  );
  const glyphs = numbered.map((cell) => cells[cell]!.glyph!);
  const isCrowded = numbered.length > MOST_NUMBERED * cells.length;
  const areOnDiscs = glyphs.every(({ isOnDisc }) => isOnDisc);
  if (numbered.length > MOST_NUMBERS || (isCrowded && !areOnDiscs)) return { state: 'other' };
  // The outline of a pearl passes for writing, and trying every number on it is slow.
  const plainDiscs = numbered.filter((cell) => cells[cell]!.disc && !cells[cell]!.isInked);
  if (plainDiscs.length > 0.7 * numbered.length) return { state: 'other' };
  const readings = readNumbers(glyphs);
  const misread = numbered.filter((_, place) => !readings[place]!.isSure);
  // In a Sudoku or a Numberlink the digits are clear, but they repeat, so few are sure.
  if (!areNumbers(readings) || (!areOnDiscs && misread.length >= readings.length / 2))
    return { state: 'other' };

  const wrongSize = validateSize(ZIP_SIZING, grid);
  if (wrongSize) return { state: 'doubt', reason: wrongSize };

  const numbers: Cell[] = [];
  readings.forEach(({ number }, place) => (numbers[number - 1] = numbered[place]!));
  const walls = tidyEdges(grid.bars.map(({ edge }) => edge));
  const stray = strayLines(numbers[0]!, grid.lines);
  const doubts = {
    cells: [
      ...new Set([
        ...(unsure?.cells ?? []),
        ...misread,
        ...stray.cells.filter((cell) => !numbered.includes(cell)),
      ]),
    ],
    walls: tidyEdges([...(unsure?.walls ?? []), ...withoutEdges(stray.edges, walls)]),
    notes: [
      ...(unsure?.notes ?? []),
      ...(grid.touchesEdge ? [TOUCHES_EDGE] : []),
      ...(grid.isOverlaid
        ? ['A path or a hint is drawn over the board, and may hide part of it.']
        : []),
      ...(rows === cols ? [] : ['The board is not square, so part of it may be hidden.']),
      ...(isCrowded ? ['Nearly every cell has a number. Is this a Zip board?'] : []),
    ],
  };
  const trace = traceOf({ ...grid, lines: withoutEdges(grid.lines, stray.edges) });
  return { state: 'board', puzzle: { kind: 'zip', rows, cols, numbers, walls }, trace, doubts };
}

/** The player's line runs unbroken from the 1 and never forks. Any other may be a coloured cover. */
function strayLines(start: Cell, lines: Edge[]) {
  const joined = joinedTo(start, lines);
  const forks = (cell: Cell) =>
    lines.filter((edge) => edge.includes(cell)).length > (cell === start ? 1 : 2);
  return {
    cells: lines.flat().filter((cell) => !joined.includes(cell)),
    edges: lines.filter((edge) => !joined.includes(edge[0]) || edge.some(forks)),
  };
}

interface NumberReading {
  number: number;
  mismatch: number;
  isSure: boolean;
}

/** A board holds exactly 1 to K, so they are read together: a clear 3 settles a smudged 8. */
function readNumbers(glyphs: SeenGlyph[]): NumberReading[] {
  const costs = glyphs.map((glyph) =>
    range(glyphs.length + SPARE_NUMBERS).map((index) => glyph.mismatch(index + 1)),
  );
  const given = cheapestAssignment(costs.map((row) => row.slice(0, glyphs.length)));

  return costs.map((row, place) => {
    const cost = row[given[place]!]!;
    const swapCosts = costs.map((other, rival) =>
      rival === place
        ? Infinity
        : row[given[rival]!]! + other[given[place]!]! - cost - other[given[rival]!]!,
    );
    const isSure =
      cost < POOR_MATCH &&
      cost - Math.min(...row) < CLOSE_CALL &&
      Math.min(...swapCosts) > CLOSE_CALL;
    return { number: given[place]! + 1, mismatch: cost, isSure };
  });
}

/** Whether they look like numbers at all. */
const areNumbers = (readings: NumberReading[]) =>
  readings.length >= 2 &&
  readings.filter(({ mismatch }) => mismatch <= NOT_NUMBERS).length > readings.length / 2;
