import { isOurs, parentOf } from '../paint';
import { FEWEST_SIDE, fitLattices, isNear, isSquarish, SMALLEST_CELL } from './lattice';
import type { Lattice, Square } from './lattice';
import { areaOf, encloses, grow, heightOf, lengthOf, overlaps, rect, thicknessOf } from './rect';
import { widthOf, type Rect } from './rect';
import { fitRuledLattice } from './ruled-lattice';

/** Cells may lie this many elements below their holder: in a row, say, and a wrapper or two. */
const DEEPEST = 4;
/** The most squares that a board's cells, with their faces, walls and discs, could come to. */
const LARGEST_FAMILY = 2000;
/** Anything smaller is an icon, or an example in the rules. */
const SMALLEST_BOARD = 90;
const SMALLEST_CANVAS = 190;
/** This many lattices alike are a Sudoku's boxes, a year's months or a choice of levels. */
const GALLERY = 4;
const MOST_TRIED = 6;

/** Measures every element under `root` once. The lattices come nearest, then largest, first. */
export function findLattices(root: ParentNode) {
  const byParent = new Map<Element, Square[]>();
  const sheets: Square[] = [];
  let hasSquareCanvas = false;

  (function visit(tree: ParentNode) {
    const elements = tree.querySelectorAll('*');
    for (let index = 0; index < elements.length; index++) {
      const element = elements[index]!;
      if (element.shadowRoot && !isOurs(element)) visit(element.shadowRoot);
      const measured = element.getBoundingClientRect();
      const { height } = measured;
      // An icon's shapes are slow to measure, and are no cells.
      if (height > 0 && height < SMALLEST_BOARD && element instanceof SVGSVGElement)
        index += element.querySelectorAll('*').length;
      if (height < SMALLEST_CELL) continue;
      // A plain copy is much quicker to consult.
      const { left, top, width } = measured;
      const box = rect(left, top, left + width, top + height);
      if (mayBeRuled(element, box)) sheets.push({ element, box });
      if (element instanceof HTMLCanvasElement) hasSquareCanvas ||= isSquareCanvas(element, box);
      const parent = isSquarish(box) && element.localName !== 'th' && parentOf(element);
      if (parent) addTo(byParent, parent, { element, box });
    }
  })(root);

  const families = familiesOf(byParent);
  const nearby = grow(screen(), innerHeight / 2);

  /** Fitting is the dear part, so what is far out of view waits until it is needed. */
  function* lattices() {
    for (const isNearby of [true, false]) {
      const isDue = (squares: Square[]) =>
        squares.some(({ box }) => overlaps(box, nearby)) === isNearby;
      const found = families.flatMap(([holder, squares]) =>
        isDue(squares) ? fitLattices(holder, squares) : [],
      );
      const ruled = sheets
        .filter(
          (sheet) => isDue([sheet]) && !found.some(({ holder }) => sheet.element.contains(holder)),
        )
        .flatMap(({ element }) => fitRuledLattice(element) ?? []);
      yield* distinct([...found, ...ruled]).slice(0, MOST_TRIED);
    }
  }
  return { lattices: lattices(), hasSquareCanvas };
}

/** The squares that share a parent, then those that share a grandparent, and so on. */
function familiesOf(byParent: Map<Element, Square[]>) {
  const isPossible = ([, { length }]: [Element, Square[]]) => length <= LARGEST_FAMILY;
  let level = [...byParent].filter(isPossible);
  const families = [...level];
  for (let depth = 1; depth < DEEPEST; depth++) {
    const above = Map.groupBy(level, ([holder]) => parentOf(holder));
    level = [];
    for (const [holder, members] of above) {
      const count = members.reduce((total, [, squares]) => total + squares.length, 0);
      if (!holder || count > LARGEST_FAMILY) continue;
      level.push([holder, members.flatMap(([, squares]) => squares)]);
      // A family that has gained no one on the way up is there already.
      if (members.length > 1) families.push(level.at(-1)!);
    }
  }
  return families.filter(([, squares]) => squares.length >= FEWEST_SIDE ** 2);
}

const mayBeRuled = (element: Element, box: Rect) =>
  element instanceof SVGSVGElement
    ? thicknessOf(box) > SMALLEST_BOARD
    : thicknessOf(box) > SMALLEST_CANVAS && isNear(widthOf(box), heightOf(box), 2);

function addTo(families: Map<Element, Square[]>, holder: Element, square: Square) {
  const family = families.get(holder);
  if (family) family.push(square);
  else families.set(holder, [square]);
}

/** One board gives many lattices: of its cells, of their faces, and of parts of it. */
function distinct(lattices: Lattice[]): Lattice[] {
  const kept: Lattice[] = [];
  const sideOf = ({ boxes }: Lattice) => Math.round(widthOf(boxes[0]!) / 4);
  const shown = lattices.filter(
    ({ holder, cells, bounds }) =>
      lengthOf(bounds) > SMALLEST_BOARD &&
      (cells[0] ?? holder).checkVisibility({ visibilityProperty: true, opacityProperty: true }),
  );
  for (const each of shown.sort(
    (a, b) => b.boxes.length - a.boxes.length || sideOf(b) - sideOf(a),
  )) {
    const isPartOf = ({ bounds, pitch }: Lattice) =>
      isNear(pitch, each.pitch, 1.15) && encloses(grow(bounds, pitch / 2), each.bounds);
    if (!kept.some(isPartOf)) kept.push(each);
  }
  const twinsOf = ({ boxes, pitch }: Lattice) =>
    kept.filter((other) => other.boxes.length === boxes.length && isNear(other.pitch, pitch, 1.02));
  const weight = ({ bounds }: Lattice) => areaOf(bounds) * (overlaps(bounds, screen()) ? 1 : 0.3);
  return kept
    .filter((each) => twinsOf(each).length < GALLERY)
    .sort((a, b) => weight(b) - weight(a));
}

const screen = () => rect(0, 0, innerWidth, innerHeight);

const isSquareCanvas = (canvas: Element, box: Rect) =>
  thicknessOf(box) >= SMALLEST_CANVAS &&
  isNear(widthOf(box), heightOf(box), 1.3) &&
  overlaps(grow(box, -widthOf(box) / 4), screen()) &&
  canvas.checkVisibility({ visibilityProperty: true, opacityProperty: true });
