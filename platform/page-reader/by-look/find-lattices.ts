/** Measures every element of a page once, and finds the even grids among them. */
import { isOurs, parentOf } from '../dom';
import {
  FEWEST_SIDE,
  fitLattices,
  isNear,
  isSquarish,
  SMALLEST_CELL,
  type Lattice,
  type Square,
} from './lattice';
import {
  areaOf,
  encloses,
  grow,
  heightOf,
  lengthOf,
  overlaps,
  rectOf,
  thicknessOf,
  viewRect,
  widthOf,
  type Rect,
} from './rect';
import { fitRuledLattice } from './ruled-lattice';

/** In pixels. Anything smaller is an icon, or an example in the rules. */
const SMALLEST_BOARD = 90;
const SMALLEST_CANVAS = 190;
/** Cells may lie this many elements below their holder: in a row, say, and a wrapper or two. */
const DEEPEST = 4;
/** The most squares that a board's cells, with their faces, walls and discs, could come to. */
const LARGEST_FAMILY = 2000;
/** This many lattices alike are a Sudoku's boxes, a year's months or a choice of levels. */
const GALLERY = 4;
const MOST_TRIED = 12;

/** Squarish elements, and an ancestor that they share. */
type Family = [holder: Element, squares: Square[]];

/** The lattices under `root`, likeliest first. */
export function findLattices(root: ParentNode) {
  const measured = measureInside(root);
  const squares = measured.filter(({ element, box }) => isSquarish(box) && !element.matches('th'));
  const siblings = [...Map.groupBy(squares, ({ element }) => parentOf(element))].filter(
    (family): family is Family => family[0] !== undefined,
  );
  const ofCells = familiesOf(siblings).flatMap((family) => fitLattices(...family));
  const ofLines = measured
    .filter(mayBeRuled)
    .filter(({ element }) => !ofCells.some(({ holder }) => element.contains(holder)))
    .flatMap(({ element }) => fitRuledLattice(element) ?? []);
  return {
    lattices: likeliestFirst(distinct([...ofCells, ...ofLines])).slice(0, MOST_TRIED),
    hasSquareCanvas: measured.some(isSquareCanvas),
  };
}

/** The elements that are at least as tall as a cell, those in open shadow roots included. */
function measureInside(tree: ParentNode, measured: Square[] = []): Square[] {
  const { shadowRoot } = tree as Element;
  if (shadowRoot && !isOurs(tree as Element)) measureInside(shadowRoot, measured);
  for (let element = tree.firstElementChild; element; element = element.nextElementSibling) {
    const box = rectOf(element);
    if (heightOf(box) >= SMALLEST_CELL) measured.push({ element, box });
    if (mayShowCells(element, box)) measureInside(element, measured);
  }
  return measured;
}

/** False for an element with no children, and for one that is hidden, folded away or an icon. */
function mayShowCells(element: Element, box: Rect): boolean {
  if (!element.firstElementChild) return !!element.shadowRoot;
  if (lengthOf(box) === 0) return getComputedStyle(element).display !== 'none';
  const { localName } = element;
  if (localName === 'svg') return heightOf(box) === 0 || heightOf(box) >= SMALLEST_BOARD;
  return localName !== 'details' || element.hasAttribute('open');
}

const mayBeRuled = ({ element, box }: Square) =>
  element instanceof SVGSVGElement
    ? thicknessOf(box) > SMALLEST_BOARD
    : thicknessOf(box) > SMALLEST_CANVAS && isNear(widthOf(box), heightOf(box), 2);

const isSquareCanvas = ({ element, box }: Square) =>
  element.localName === 'canvas' &&
  thicknessOf(box) >= SMALLEST_CANVAS &&
  isNear(widthOf(box), heightOf(box), 1.3) &&
  overlaps(grow(box, -widthOf(box) / 4), viewRect()) &&
  isShown(element);

const isShown = (element: Element) =>
  element.checkVisibility({ visibilityProperty: true, opacityProperty: true });

/** The squares that share a parent, then those that share a grandparent, and so on. */
function familiesOf(siblings: Family[]) {
  const isPossible = ([, { length }]: Family) => length <= LARGEST_FAMILY;
  let level = siblings.filter(isPossible);
  const families = [...level];
  for (let depth = 1; depth < DEEPEST; depth++) {
    const above = Map.groupBy(level, ([holder]) => parentOf(holder));
    level = [];
    for (const [holder, members] of above) {
      if (!holder) continue;
      // With only one family under it, an ancestor gives no new lattice.
      if (members.length === 1) level.push([holder, members[0]![1]]);
      else if (members.reduce((total, [, { length }]) => total + length, 0) <= LARGEST_FAMILY) {
        level.push([holder, members.flatMap(([, squares]) => squares)]);
        families.push(level.at(-1)!);
      }
    }
  }
  return families.filter(([, squares]) => squares.length >= FEWEST_SIDE ** 2);
}

/** One board gives many lattices: of its cells, of their faces, and of parts of it. Keeps the first. */
function distinct(lattices: Lattice[]): Lattice[] {
  const kept: Lattice[] = [];
  const sideOf = ({ boxes }: Lattice) => Math.round(widthOf(boxes[0]!) / 4);
  const shown = lattices
    .filter(({ bounds }) => lengthOf(bounds) > SMALLEST_BOARD)
    .filter(({ holder, cells }) => isShown(cells[0] ?? holder))
    .sort((a, b) => b.boxes.length - a.boxes.length || sideOf(b) - sideOf(a));
  for (const each of shown) {
    const isPartOf = ({ bounds, pitch }: Lattice) =>
      isNear(pitch, each.pitch, 1.15) && encloses(grow(bounds, pitch / 2), each.bounds);
    if (!kept.some(isPartOf)) kept.push(each);
  }
  const twinsOf = ({ boxes, pitch }: Lattice) =>
    kept.filter((other) => other.boxes.length === boxes.length && isNear(other.pitch, pitch, 1.02));
  return kept.filter((each) => twinsOf(each).length < GALLERY);
}

/** Those within half a window of the view come first, and then the larger. One out of view counts as smaller. */
function likeliestFirst(lattices: Lattice[]): Lattice[] {
  const view = viewRect();
  const isNearby = ({ bounds }: Lattice) => Number(overlaps(bounds, grow(view, innerHeight / 2)));
  const weight = ({ bounds }: Lattice) => areaOf(bounds) * (overlaps(bounds, view) ? 1 : 0.3);
  return lattices.toSorted((a, b) => isNearby(b) - isNearby(a) || weight(b) - weight(a));
}
