/** Finds a board with no names to go by: each lattice on the page is seen, and offered to the kinds. */
import type { GridReading } from '../../../engine/doors/core';
import { readGrid, type GridOptions, type Puzzle } from '../../../engine/doors/kinds';
import { isCovered } from '../cover';
import { selfAndAncestors } from '../dom';
import { isOfOtherGame } from '../known-markup/names';
import { findLattices } from './find-lattices';
import { isFullSize, type Lattice } from './lattice';
import { measuringOnce, overlaps, rectOf, thicknessOf, viewRect } from './rect';
import { seeLattice } from './see-lattice';

export interface FoundBoard {
  lattice: Lattice;
  reading: Exclude<GridReading<Puzzle>, { state: 'other' }>;
}

interface Search {
  found?: FoundBoard;
  hasSquareCanvas?: boolean;
  /** Why a grid that might be taken for a board is none. */
  reason?: string;
}

/** In cells. A small board of no more may be a picture in the rules, so any other comes first. */
const LARGEST_EXAMPLE = 16;

/** The last board that was found. While it is still there, the rest of the page is not measured. */
let remembered: Lattice | undefined;
const memory: GridOptions['memory'] = {};

/** An overlay stays with its board as the page scrolls, but a click is about what is in view. */
export function forgetIfOutOfView() {
  const now = remembered?.refit();
  if (now && !overlaps(now.bounds, viewRect())) remembered = undefined;
}

/** The likeliest board in this frame by its look, or else the one that lies on `grid`. */
export const findByLook = (grid?: Element) => measuringOnce(() => search(grid));

function search(grid?: Element): Search {
  const place = grid && rectOf(grid);
  let reason: string | undefined;
  function read(lattice?: Lattice): FoundBoard | undefined {
    if (!lattice || isOfOtherGame(lattice.cells[0] ?? lattice.holder)) return undefined;
    if (place && !overlaps(place, lattice.bounds)) return undefined;
    const reading = readGrid(seeLattice(lattice), { memory });
    if (reading.state !== 'other') return { lattice, reading };
    reason ??= reading.reason?.message;
  }

  const again = read(remembered?.refit());
  if (again?.reading.state === 'board') return { found: again };
  remembered = undefined;
  const { lattices, hasSquareCanvas } = findLattices(grid?.parentElement ?? document);
  let example: FoundBoard | undefined;
  for (const lattice of lattices) {
    const found = read(lattice);
    if (!found) continue;
    if (!isFullSize(lattice) && lattice.boxes.length <= LARGEST_EXAMPLE) {
      example ??= found;
      continue;
    }
    if (isFullSize(lattice)) remembered = lattice;
    return { found };
  }
  return example ? { found: example } : { hasSquareCanvas, reason };
}

/** Unlike a known markup's, this board's cover may lie inside its holder, and its own layers outside. */
export function isLatticeCovered({ holder, cells, pitch, measure }: Lattice): boolean {
  const [first = holder] = cells;
  const members = new Set(cells.length > 0 ? cells : [holder]);
  const isUnder = (element: Element) =>
    holder.contains(element) &&
    !!(element.compareDocumentPosition(first) & Node.DOCUMENT_POSITION_FOLLOWING) &&
    getComputedStyle(element).zIndex === 'auto';
  // A holder with no box of its own never counts as visible.
  const boxed = [...selfAndAncestors(holder)].find((each) => each.checkVisibility());
  return isCovered(boxed ?? holder, {
    box: measure(),
    isGround: (element) =>
      [...selfAndAncestors(element)].some((each) => members.has(each)) || isUnder(element),
    isPiece: (element) => thicknessOf(rectOf(element)) < pitch * 1.2,
  });
}
