/** What the colours of a page's cells mean: blank, reached by the player, or blocked. */
import { chromaOf, contrast, isAlike, mostSubdued, type Colour } from '../../../core/colour';
import { allCells, neighbours, shadeOf } from '../../../core/geometry';
import type { Cell } from '../../../core/puzzle';
import type { SeenGrid, Trace } from '../../../core/seen-grid';

/** What the colours of a board's cells mean, as far as the game so far has shown. */
interface Palette {
  /** That of a cell with no number that the player has not reached. */
  blank: Colour;
  isBlankSure: boolean;
  /** Every other colour that such cells have had. */
  tints: Colour[];
  /** The one tint that has gone from cell to cell and never been on two, if only one has. */
  head?: Colour;
}

interface Tint {
  colour: Colour;
  /** Which cells have had it, and whether two ever did at once. */
  cells: Set<number>;
  isShared: boolean;
}

/** A colour that so many cells had at once is not that of a block, or of the cell under the pointer. */
const SURE_SHARE = 1 / 3;
/** A colour that has moved over this many cells is the head's. Lit open moves seldom come singly for so long. */
const FEWEST_ROAMED = 7;

export interface PaletteMemory {
  tints: Tint[];
  sureBlank?: Colour;
  /** The blank colour, if only a few cells had it. It is trusted once the board has filled, as a block's would not go. */
  scarceBlank?: Colour;
  wasNearlyFull?: boolean;
  /** The first cell's outline, when some cell last lacked it. */
  markOutline?: Colour;
}

/** `grounds` are those of the cells with no number. It adds what it learns to `earlier`. */
function readPalette(grounds: Colour[], background: Colour, earlier: PaletteMemory): Palette {
  const { tints, wasNearlyFull } = earlier;
  // Most cells may be filled, so the commonest colour will not do.
  const subdued = mostSubdued(background, grounds);
  // On a full board even the most subdued colour is the line's, or a new one that marks a win.
  const isWon = wasNearlyFull && grounds.every((ground) => isAlike(subdued, ground));
  const isFull = isWon || !!tintLike(subdued, tints);
  if (isFull) earlier.sureBlank ??= earlier.scarceBlank;
  const blank = (isFull && earlier.sureBlank) || subdued;

  const blanks = grounds.filter((ground) => isAlike(blank, ground));
  earlier.wasNearlyFull = blanks.length < grounds.length * SURE_SHARE;
  if (!earlier.wasNearlyFull) earlier.sureBlank = blank;
  // One alone may be the cell under the pointer.
  else if (blanks.length > 1) earlier.scarceBlank = blank;
  noteTints(grounds, blank, tints);
  const roaming = tints.filter(({ cells, isShared }) => !isShared && cells.size >= FEWEST_ROAMED);
  return {
    blank,
    isBlankSure: !!earlier.sureBlank && isAlike(earlier.sureBlank, blank),
    tints: tints.map(({ colour }) => colour),
    head: roaming.length === 1 ? roaming[0]!.colour : undefined,
  };
}

const tintLike = (ground: Colour, tints: Tint[]) =>
  tints.find(({ colour }) => isAlike(colour, ground));

function noteTints(grounds: Colour[], blank: Colour, tints: Tint[]) {
  const seen = new Set<Tint>();
  for (const [cell, colour] of grounds.entries()) {
    if (isAlike(blank, colour)) continue;
    const tint = tintLike(colour, tints) ?? { colour, cells: new Set(), isShared: false };
    if (tint.cells.size === 0) tints.push(tint);
    tint.cells.add(cell);
    tint.isShared ||= seen.has(tint);
    seen.add(tint);
  }
}

export interface Faces extends Palette {
  /** By cell: its ground, what shows at its middle, and any ring round it. */
  grounds: Colour[];
  middles: Colour[];
  outlines: (Colour | undefined)[];
  /** Whether the outline that the first cell has now was ever missing from another. */
  isOutlineAMark: boolean;
  numbered: Set<Cell>;
}

const WHITE: Colour = [1, 1, 1, 1];

export function readFaces(grid: SeenGrid, numbers: Cell[], memory: PaletteMemory): Faces {
  const { cells, background = WHITE } = grid;
  const grounds = cells.map(({ colour }) => colour ?? background);
  const numbered = new Set(numbers);
  const plain = grounds.filter((_, cell) => !numbered.has(cell));
  const first = cells[numbers[0]!]!.outline;
  const isLikeFirst = (outline?: Colour) => !!first && !!outline && isAlike(first, outline);
  if (first && !cells.every(({ outline }) => isLikeFirst(outline))) memory.markOutline = first;
  return {
    isOutlineAMark: isLikeFirst(memory.markOutline),
    grounds,
    middles: cells.map(({ middle }, cell) => middle ?? grounds[cell]!),
    outlines: cells.map(({ outline }) => outline),
    numbered,
    ...readPalette(plain, background, memory),
  };
}

/** How much a cell stands out from a blank one. */
export const strengthOf = ({ blank, grounds }: Faces, cell: Cell) =>
  contrast(blank, grounds[cell]!);

/** How much a block differs from an open cell: at the least, and enough that it cannot be a game's hint. */
const FAINT = 0.07;
const SOLID = 0.5;

/** Some games have cells that the line may not enter. A path through them would be wrong. */
export function hasBlocks(grid: SeenGrid, numbers: Cell[], faces: Faces, trace: Trace): boolean {
  const { grounds, blank } = faces;
  const plain = allCells(grid).filter((cell) => !numbers.includes(cell));
  const idle = plain.filter(
    (cell) => !trace.filled.includes(cell) && !grid.cells[cell]!.isUnderPointer,
  );
  if (idle.some((cell) => isSolid(faces, cell))) return true;

  // Games light up the moves that are open, and may colour their cells as a checkerboard.
  const first = grounds[numbers[0]!]!;
  const mayBeLine = (cell: Cell) => !isAlike(blank, first) && isAlike(first, grounds[cell]!);
  const next =
    trace.filled.length > 1 ? numbers.find((cell) => !trace.filled.includes(cell)) : undefined;
  const mayBeHead = (cell: Cell) =>
    trace.filled.includes(cell) || (cell === next && !isAlike(blank, grounds[cell]!));
  const distant = idle.filter(
    (cell) => !mayBeLine(cell) && !neighbours(grid, cell).some(mayBeHead),
  );
  const squares = [0, 1].map((shade) => distant.filter((cell) => shadeOf(grid, cell) === shade));
  const isMixed = (cells: Cell[]) =>
    cells.some((cell) => contrast(grounds[cells[0]!]!, grounds[cell]!) > FAINT);
  if (squares.some(isMixed)) return true;

  // Blocks that are more subdued than the open cells are taken for blank. The open cells then look
  // like a line that fills most of the board and has reached the last number.
  const last = grounds[numbers.at(-1)!]!;
  const likeLast = plain.filter((cell) => isAlike(last, grounds[cell]!));
  if (faces.isBlankSure || trace.links.length > 0) return false;
  return !isAlike(blank, last) && likeLast.length > plain.length * 0.7;
}

export const isSolid = (faces: Faces, cell: Cell) =>
  strengthOf(faces, cell) > SOLID && chromaOf(faces.grounds[cell]!) < 0.2;
