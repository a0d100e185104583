import { isOurs, parentOf, selfAndAncestors } from '../paint';
import type { Lattice } from './lattice';
import { rectOf } from './measure';
import { areaOf, encloses, grow, overlaps, type Rect } from './rect';

/** The part of the page that may paint on a lattice. */
export interface Scope {
  /** The element that holds the cells and any layers over them. */
  root: Element;
  /** The lattice's holder and its ancestors, innermost first. */
  holders: Element[];
  area: Rect;
  /** Whether an element under `root`, or anything in it, may paint in the area. */
  includes(element: Element, box: Rect): boolean;
}

/** How many elements beside the holder are searched for layers of walls, numbers or line. */
const MOST_NEIGHBOURS = 1500;
const UNPAINTED = 'defs, symbol, mask, clipPath, pattern, marker, title, desc, style, script';

export function scopeOf(lattice: Lattice): Scope {
  const holders = [...selfAndAncestors(lattice.holder)];
  const area = grow(lattice.bounds, lattice.pitch / 2);
  // A layer with no size of its own may still place its children on the board.
  const includes = (element: Element, box: Rect) =>
    (overlaps(box, area) || areaOf(box) === 0 || holders.includes(element)) &&
    !isOurs(element) &&
    !element.matches(UNPAINTED);
  return { root: rootOf(lattice), holders, area, includes };
}

function rootOf({ holder, bounds, pitch }: Lattice): Element {
  const countIn = (element: Element) => element.getElementsByTagName('*').length;
  const most = countIn(holder) + MOST_NEIGHBOURS;
  let root = holder;
  for (let looseFits = 0; looseFits < 2;) {
    const parent = parentOf(root);
    const { position, overflow } = getComputedStyle(root);
    if (!parent || position === 'fixed') break;
    // What lies outside a scroller does not move with the board, and only shows where that is cut off.
    if (overflow !== 'visible' && !encloses(grow(rectOf(root), pitch / 2), bounds)) break;
    const isLoose = areaOf(rectOf(parent)) > areaOf(bounds) * 1.5;
    if (isLoose && looseFits++ > 0 && countIn(parent) > most) break;
    root = parent;
  }
  return root;
}
