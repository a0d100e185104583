/** Which cells of a grid as seen hold a Numberlink's clues: labels, dots, writing or only a colour. */
import { contrast, lightnessOf, type Colour } from '../../../core/colour';
import { allCells } from '../../../core/geometry';
import type { Cell } from '../../../core/puzzle';
import type { SeenCell, SeenGrid } from '../../../core/seen-grid';

/** The contrast, from 0 to 1, at which a cell has a colour of its own. */
const OWN_COLOUR = 0.1;
/** Where this share of the writing is on coloured cells, those cells are the clues. */
const MOSTLY_TINTED = 0.7;

export const labelOf = ({ texts }: SeenCell) =>
  texts.find(({ words }) => /^(\d{1,3}|\p{L}{1,2})$/u.test(words))?.words;
export const faceOf = ({ disc, colour }: SeenCell): Colour => disc ?? colour!;

/** Where most clues are bare writing, what looks like a disc is only a round digit. */
export function withoutRoundDigits(grid: SeenGrid): SeenGrid {
  const inked = grid.cells.filter(({ disc, isInked }) => disc ?? isInked);
  if (inked.filter(({ disc }) => disc).length > 0.5 * inked.length) return grid;
  const cells = grid.cells.map(({ disc, ...cell }) => (disc ? { ...cell, isInked: true } : cell));
  return { ...grid, cells };
}

/** The cells that hold a clue, and those that hold something unlike the clues. */
export function cluesOn(grid: SeenGrid): { clues: Cell[]; strays: Cell[] } {
  const where = (test: (cell: SeenCell) => unknown) =>
    allCells(grid).filter((cell) => test(grid.cells[cell]!));
  const labelled = where(labelOf);
  if (labelled.length > 0)
    return {
      clues: labelled,
      strays: where(
        (cell) => !labelOf(cell) && cell.texts.some(({ words }) => /[\p{L}\p{N}]/u.test(words)),
      ),
    };

  const [discs, inked] = [where(({ disc }) => disc), where(({ isInked }) => isInked)];
  if (discs.length > 0)
    return { clues: discs, strays: where(({ disc, isInked }) => isInked && !disc) };

  // Writing may be too dark to see on a coloured cell, and some boards have only the colour.
  const paper = grid.cells
    .map(({ colour }) => colour!)
    .sort((a, b) => lightnessOf(a) - lightnessOf(b))[grid.cells.length >> 1]!;
  const isTinted = ({ colour }: SeenCell) => contrast(paper, colour!) > OWN_COLOUR;
  const areTinted =
    inked.filter((cell) => isTinted(grid.cells[cell]!)).length >= MOSTLY_TINTED * inked.length;
  const isClue = (cell: SeenCell) =>
    cell.isInked || (areTinted && grid.lines.length === 0 && isTinted(cell));
  const isStray = (cell: SeenCell) => areTinted && !!cell.isInked && !isTinted(cell);
  return { clues: where((cell) => isClue(cell) && !isStray(cell)), strays: where(isStray) };
}
