/** Reads a grid as seen by Pearl's rules. */
import { contrast, lightnessOf, type Colour } from '../../core/colour';
import { allCells, neighbours } from '../../core/geometry';
import type { Cell } from '../../core/puzzle';
import {
  hasLinesThroughCells,
  notesOn,
  traceOf,
  wallsOn,
  type GridReading,
  type SeenGrid,
} from '../../core/seen-grid';
import type { PearlPuzzle } from './puzzle';

const FEWEST_PEARLS = 2;
/** As a share of the pearls. With more of other things, it is another puzzle, such as Light Up. */
const MOST_STRAYS = 0.25;
/** Contrasts, from 0 to 1: between pearls of one colour, and between a cell and the others. */
const SAME = { pearl: 0.22, paper: 0.3 };
const DARK_PAPER = 0.3;

export function readPearlGrid(grid: SeenGrid): GridReading<PearlPuzzle> {
  const { rows, cols, cells } = grid;
  const pearls = allCells(grid).filter((cell) => cells[cell]!.disc);
  if (
    pearls.length < FEWEST_PEARLS ||
    hasLinesThroughCells(grid) ||
    grid.hasBoxes ||
    isOneHeap(grid, pearls)
  )
    return { state: 'other' };

  const isPictured = grid.source === 'picture';
  const byLightness = (a: Colour, b: Colour) => lightnessOf(a) - lightnessOf(b);
  const paper = cells.map(({ colour }) => colour!).sort(byLightness)[cells.length >> 1]!;
  const colourOf = (cell: Cell) => (isPictured && cells[cell]!.middle) || cells[cell]!.disc!;
  // Games redden a pearl whose rule is broken, or its cell, or put a red ring round it.
  const isFlagged = (cell: Cell) =>
    [cells[cell]!.disc, cells[cell]!.colour].some((each) => each && isRed(each) && !isRed(paper));
  const plain = pearls.filter((cell) => !isFlagged(cell));
  if (plain.length === 0) return { state: 'other' };
  const colours = plain.map(colourOf).sort(byLightness);
  const [darkest, lightest] = [colours[0]!, colours.at(-1)!];
  const gapsOf = (cell: Cell) => [darkest, lightest].map((each) => contrast(each, colourOf(cell)));
  const strays = allCells(grid).filter((cell) => {
    const { disc, isInked, texts, colour } = cells[cell]!;
    if (texts.some(({ words }) => /[\p{L}\p{N}]/u.test(words))) return true;
    if (isFlagged(cell) && (disc || !isInked)) return false;
    if (isInked) return true;
    return disc ? Math.min(...gapsOf(cell)) > SAME.pearl : contrast(paper, colour!) > SAME.paper;
  });
  if (strays.length > (isPictured ? MOST_STRAYS * pearls.length : 0)) return { state: 'other' };

  if (!isPictured && wallsOn(grid).length > 0) return { state: 'other' };

  const isOneColour = contrast(darkest, lightest) < SAME.pearl;
  const isHollow = (cell: Cell) => contrast(paper, colourOf(cell)) < SAME.pearl;
  function isWhite(cell: Cell): boolean {
    if (isFlagged(cell))
      return lightnessOf(colourOf(cell)) > lightnessOf(cells[cell]!.colour!) - SAME.pearl;
    // On dark paper, a ring is white unless there are truly white pearls.
    if (
      lightnessOf(paper) < DARK_PAPER &&
      contrast(lightest, [1, 1, 1, 1]) > SAME.paper &&
      pearls.some(isHollow)
    )
      return isHollow(cell);
    if (isOneColour) return isHollow(cell) || lightnessOf(colourOf(cell)) > lightnessOf(paper);
    const [toDarkest, toLightest] = gapsOf(cell);
    return toLightest! < toDarkest!;
  }
  const whites = new Set(pearls.filter(isWhite));
  const [white, black] = [[...whites], pearls.filter((cell) => !whites.has(cell))];
  const puzzle: PearlPuzzle = { kind: 'pearl', rows, cols, white, black };
  // Dark themes disagree on whether a ring is the white pearl or the black one.
  const isUnclear = lightnessOf(paper) < DARK_PAPER && pearls.some(isHollow);
  return {
    state: 'board',
    puzzle,
    trace: traceOf(grid),
    ...(isPictured && { doubts: { cells: strays, walls: wallsOn(grid), notes: notesOn(grid) } }),
    ...(isUnclear && { alternative: { ...puzzle, white: black, black: white } }),
  };
}

const isRed = ([red, green, blue]: Colour) =>
  red - Math.max(green, blue) > 0.25 && Math.abs(green - blue) < 0.15;

/** Whether every disc touches the rest, as in Reversi. */
function isOneHeap(grid: SeenGrid, discs: Cell[]): boolean {
  const heap = new Set(discs.slice(0, 1));
  for (const cell of heap)
    for (const next of neighbours(grid, cell)) if (grid.cells[next]!.disc) heap.add(next);
  return discs.length >= 4 && heap.size === discs.length;
}
