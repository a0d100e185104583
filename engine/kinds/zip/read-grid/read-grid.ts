/** Reads a grid as seen by Zip's rules. */
import { emptyDraft } from '../../../core/draft';
import { allCells, tidyEdges } from '../../../core/geometry';
import type { Cell, Edge, Size } from '../../../core/puzzle';
import type { Reason } from '../../../core/reason';
import type { GridReading, SeenGrid, Trace } from '../../../core/seen-grid';
import { validateSize } from '../../../core/validate';
import { placeOf } from '../../../core/words';
import { ZIP_SIZING, type ZipPuzzle } from '../puzzle';
import { hasBlocks, isSolid, readFaces, type PaletteMemory } from './colours';
import { looksLikeZip, rises, whyNotZip } from './likeness';
import { readLine } from './line';
import { faultIn, readNumerals, type Numeral } from './numerals';
import { readPicturedZip } from './pictured';
import { gridReason } from './reasons';
import { readWalls, type WallMemory } from './walls';

/** What earlier readings of one page have shown. It starts empty. */
export interface ZipMemory {
  /** The board that the rest is about. */
  key?: string;
  palette?: PaletteMemory;
  walls?: WallMemory;
}

export function readZipGrid(grid: SeenGrid, memory: ZipMemory = {}): GridReading<ZipPuzzle> {
  if (grid.source === 'picture') return readPicturedZip(grid);
  return grid.source === 'markup' ? readNamedZip(grid) : readZipByLook(grid, memory);
}

/** The page says that this is a Zip, and what each part of it is. */
function readNamedZip(grid: SeenGrid): GridReading<ZipPuzzle> {
  const { clues, worded } = readNumerals(grid);
  const filled = allCells(grid).filter((cell) => grid.cells[cell]!.isFilled);
  const walls = tidyEdges(grid.bars.map(({ edge }) => edge));
  const trace = { filled, links: tidyEdges(grid.lines) };
  return readingOf(grid, clues, walls, trace, faultInWriting(grid, worded) ?? faultIn(clues));
}

function readZipByLook(grid: SeenGrid, memory: ZipMemory): GridReading<ZipPuzzle> {
  const { clues, worded } = readNumerals(grid);
  const isPossible = !validateSize(ZIP_SIZING, grid) && !grid.hasBoxes;
  if (!isPossible || !looksLikeZip(grid, clues, worded.length))
    return { state: 'other', reason: whyNotZip(grid, clues) };

  const numbers = clues.map(({ cell }) => cell);
  const key = [grid.rows, grid.cols, numbers, grid.background].join(' ');
  if (memory.key !== key) Object.assign(memory, { key, palette: undefined, walls: undefined });
  const faces = readFaces(grid, numbers, (memory.palette ??= { tints: [] }));
  const trace = readLine(grid, numbers, faces);
  const isBlock = (cell: Cell) => isSolid(faces, cell) && !trace.filled.includes(cell);
  const isCrossword = rises(grid, clues) && allCells(grid).some(isBlock);
  if (isCrossword) return { state: 'other' };

  const { walls, isUnsure } = readWalls(grid, faces, trace, (memory.walls ??= new Map()));
  const fault =
    faultInWriting(grid, worded) ??
    (hasBlocks(grid, numbers, faces, trace) ? gridReason('unsupported/blocked') : undefined) ??
    faultIn(clues) ??
    (isUnsure ? gridReason('walls') : undefined);
  return readingOf(grid, clues, walls, trace, fault);
}

const faultInWriting = (size: Size, [cell]: Cell[]) =>
  cell === undefined
    ? undefined
    : gridReason('unsupported/writing', { place: placeOf(size, cell) });

/** `numerals` come lowest first. */
function readingOf(
  { rows, cols }: Size,
  numerals: Numeral[],
  walls: Edge[],
  trace: Trace,
  fault: Reason | undefined,
): GridReading<ZipPuzzle> {
  if (!fault) {
    const numbers = numerals.map(({ cell }) => cell);
    return { state: 'board', puzzle: { kind: 'zip', rows, cols, numbers, walls }, trace };
  }
  const draft = { ...emptyDraft('zip', { rows, cols }), walls };
  for (const { cell, value } of numerals)
    if (value <= rows * cols && !draft.clues.includes(value)) draft.clues[cell] = value;
  return { state: 'doubt', reason: fault, draft, trace };
}
