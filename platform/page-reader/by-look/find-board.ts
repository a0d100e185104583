import { isCovered } from '../cover';
import { isOfOtherGame } from '../markup';
import { selfAndAncestors } from '../paint';
import { findLattices, screen } from './find-lattices';
import { isFullSize, type Lattice } from './lattice';
import { measuringOnce, rectOf } from './measure';
import { readLattice, type LatticeReading } from './read-lattice';
import { overlaps, thicknessOf } from './rect';

export interface Find {
  lattice: Lattice;
  reading: LatticeReading;
}

/** In cells. A small board of no more may be a picture in the rules, so any other comes first. */
const LARGEST_EXAMPLE = 16;

let remembered: Lattice | undefined;

/** An overlay stays with its board as the page scrolls, but a click is about what is in view. */
export function forgetIfOutOfView() {
  const now = remembered?.refit();
  if (now && !overlaps(now.bounds, screen())) remembered = undefined;
}

/** The likeliest Zip board in this frame by its look, or else the one that lies on `grid`. */
export const findByLook = (grid?: Element) => measuringOnce(() => findAndRead(grid));

function findAndRead(grid?: Element): { find?: Find; hasSquareCanvas?: boolean } {
  const place = grid && rectOf(grid);
  const read = (lattice?: Lattice): Find | undefined => {
    if (!lattice || isOfOtherGame(lattice.cells[0] ?? lattice.holder)) return undefined;
    const reading = (!place || overlaps(place, lattice.bounds)) && readLattice(lattice);
    return reading ? { lattice, reading } : undefined;
  };

  const again = read(remembered?.refit());
  if (again && 'puzzle' in again.reading) return { find: again };
  remembered = undefined;
  const { lattices, hasSquareCanvas } = findLattices(grid?.parentElement ?? document);
  let example: Find | undefined;
  for (const lattice of lattices) {
    const find = read(lattice);
    if (!find) continue;
    if (!isFullSize(lattice) && lattice.boxes.length <= LARGEST_EXAMPLE) {
      example ??= find;
      continue;
    }
    if (isFullSize(lattice)) remembered = lattice;
    return { find };
  }
  return example ? { find: example } : { hasSquareCanvas };
}

/** Here a cover may lie inside the holder, and the board's own layers outside it. */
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
