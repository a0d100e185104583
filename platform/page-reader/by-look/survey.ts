import { ZIP_SIZING } from '../../../engine/doors/daily';
import { isOurs, parentOf } from '../paint';
import { FEWEST_SIDE, isNear, isSquarish, LEAST_FILL, SMALLEST_CELL, type Square } from './lattice';
import { rectOf } from './measure';
import { grow, heightOf, lengthOf, overlaps, rect, thicknessOf } from './rect';
import { widthOf, type Rect } from './rect';

/** Anything smaller is an icon, or an example in the rules. */
export const SMALLEST_BOARD = 90;
/** In CSS pixels, which the browser's zoom leaves alone. A larger lattice may have been measured only in part. */
export const LARGEST_BOARD = 3000;
const SMALLEST_CANVAS = 190;
/** How far a lattice can reach from one of its rows, in that row's thickness. */
const LONGEST_REACH = (ZIP_SIZING.sides.max + 1) / LEAST_FILL;
/** A row beyond any board, so that what is cut off here is seen to be too large. */
export const FARTHEST = LARGEST_BOARD + LARGEST_BOARD / FEWEST_SIDE;

/** Whether an element's insides are to be measured now. */
type IsDue = (square: Square) => boolean;

export const screen = () => rect(0, 0, innerWidth, innerHeight);

/**
 * Measures the elements under `root`, each once, and keeps those that a lattice could be made of.
 * What lies too far off to be part of one that reaches `nearby` waits for `measureMore`.
 */
export function survey(root: ParentNode, nearby: Rect) {
  const byParent = new Map<Element, Square[]>();
  const sheets: Square[] = [];
  /** Those whose insides have not been measured. */
  const distant: Square[] = [];
  const kept: Square[] = [];
  let hasSquareCanvas = false;

  function keep(square: Square) {
    const { element, box } = square;
    if (thicknessOf(box) > SMALLEST_BOARD) {
      if (mayBeRuled(element, box)) sheets.push(square);
      if (element instanceof HTMLCanvasElement) hasSquareCanvas ||= isSquareCanvas(element, box);
    }
    kept.push(square);
    const parent = isSquarish(box) && element.localName !== 'th' && parentOf(element);
    if (!parent) return;
    const siblings = byParent.get(parent);
    if (siblings) siblings.push(square);
    else byParent.set(parent, [square]);
  }

  function measureInside(tree: ParentNode, isDue?: IsDue) {
    const { shadowRoot } = tree as Element;
    if (shadowRoot && !isOurs(tree as Element)) measureInside(shadowRoot, isDue);
    for (let element = tree.firstElementChild; element; element = element.nextElementSibling) {
      const box = rectOf(element);
      const square = { element, box };
      const isTall = heightOf(box) >= SMALLEST_CELL;
      if (isTall) keep(square);
      if (!hasInsides(square)) continue;
      if (isTall) enter(square, isDue);
      else measureInside(element, isDue);
    }
  }

  function enter(square: Square, isDue?: IsDue) {
    if (isDue && !isDue(square)) distant.push(square);
    else if (isDue || !isMereStrip(square)) measureInside(square.element, isDue);
  }

  measureInside(root, ({ box }) => isWithinReach(box, nearby));
  const keptAtFirst = kept.length;
  return {
    byParent,
    sheets,
    hasSquareCanvas: () => hasSquareCanvas,
    /** False for what lies inside something distant. */
    isMeasured: (inner: Element) =>
      !distant.some(({ element }) => element !== inner && element.contains(inner)),
    /** Goes on to what is due, or else to all the rest but mere strips. */
    measureMore(isDue?: IsDue) {
      for (const square of distant.splice(0)) enter(square, isDue);
    },
    /** All that `measureMore` has added. */
    measuredLate: () => kept.slice(keptAtFirst),
  };
}

/** Whether anything in an element is worth measuring. */
function hasInsides({ element, box }: Square): boolean {
  if (!element.firstElementChild) return !!element.shadowRoot;
  if (lengthOf(box) === 0) return getComputedStyle(element).display !== 'none';
  // An icon's shapes are slow to measure, and what is folded away would have to be laid out.
  const { localName } = element;
  if (localName === 'svg') return heightOf(box) === 0 || heightOf(box) >= SMALLEST_BOARD;
  return localName !== 'details' || element.hasAttribute('open');
}

function isWithinReach(box: Rect, area: Rect) {
  const thickness = thicknessOf(box);
  const reach = grow(box, Math.min(LONGEST_REACH * thickness, FARTHEST));
  return thickness < SMALLEST_CELL || overlaps(reach, area);
}

/** Most of a page is lines of text and buttons: too thin for a board, and too long for a cell. */
const isMereStrip = ({ element, box }: Square) =>
  thicknessOf(box) < SMALLEST_BOARD &&
  lengthOf(box) > FEWEST_SIDE * thicknessOf(box) &&
  !mayHoldBoard(element) &&
  !isBesideRow(element);

/** A short last row must be seen, or a calendar would be cropped to a board. */
const isBesideRow = ({ localName, previousElementSibling, nextElementSibling }: Element) =>
  [previousElementSibling, nextElementSibling].some(
    (other) => other?.localName === localName && mayHoldBoard(other),
  );

/** As a row of one does, or the place in the markup of a dialog. */
function mayHoldBoard(element: Element): boolean {
  if (element.shadowRoot || element.localName === 'canvas') return true;
  let children = 0;
  for (let child = element.firstElementChild; child; child = child.nextElementSibling)
    if (++children >= FEWEST_SIDE || mayHoldBoard(child)) return true;
  return false;
}

const mayBeRuled = (element: Element, box: Rect) =>
  element instanceof SVGSVGElement ||
  (thicknessOf(box) > SMALLEST_CANVAS && isNear(widthOf(box), heightOf(box), 2));

const isSquareCanvas = (canvas: Element, box: Rect) =>
  thicknessOf(box) >= SMALLEST_CANVAS &&
  isNear(widthOf(box), heightOf(box), 1.3) &&
  overlaps(grow(box, -widthOf(box) / 4), screen()) &&
  canvas.checkVisibility({ visibilityProperty: true, opacityProperty: true });
