import { ZIP_SIZING } from '../../../engine/doors/daily';
import { isOurs, parentOf } from '../paint';
import { isNear, isSquarish, LEAST_FILL, SMALLEST_CELL, type Square } from './lattice';
import { grow, heightOf, overlaps, rect, thicknessOf, widthOf, type Rect } from './rect';

/** Anything smaller is an icon, or an example in the rules. */
export const SMALLEST_BOARD = 90;
const SMALLEST_CANVAS = 190;
/** How far a lattice can reach from one of its rows, in that row's thickness. */
const LONGEST_REACH = (ZIP_SIZING.sides.max + 1) / LEAST_FILL;

export const screen = () => rect(0, 0, innerWidth, innerHeight);

/**
 * Measures the elements under `root`, each once, and keeps those that a lattice could be made of.
 * What lies too far off to be part of one that reaches `nearby` waits for `measureRest`.
 */
export function survey(root: ParentNode, nearby: Rect) {
  const byParent = new Map<Element, Square[]>();
  const sheets: Square[] = [];
  const kept: Square[] = [];
  const distant: Element[] = [];
  let hasSquareCanvas = false;

  function keep(element: Element, box: Rect) {
    const square = { element, box };
    kept.push(square);
    if (thicknessOf(box) > SMALLEST_BOARD) {
      if (mayBeRuled(element, box)) sheets.push(square);
      if (element instanceof HTMLCanvasElement) hasSquareCanvas ||= isSquareCanvas(element, box);
    }
    const parent = isSquarish(box) && element.localName !== 'th' && parentOf(element);
    if (!parent) return;
    if (!byParent.has(parent)) byParent.set(parent, []);
    byParent.get(parent)!.push(square);
  }

  function measureInside(tree: ParentNode, skipsDistant: boolean) {
    const { shadowRoot } = tree as Element;
    if (shadowRoot && !isOurs(tree as Element)) measureInside(shadowRoot, skipsDistant);
    for (let element = tree.firstElementChild; element; element = element.nextElementSibling) {
      const measured = element.getBoundingClientRect();
      const { height } = measured;
      let isDistant = false;
      if (height >= SMALLEST_CELL) {
        // A plain copy is much quicker to consult.
        const { left, top, width } = measured;
        const box = rect(left, top, left + width, top + height);
        keep(element, box);
        isDistant = skipsDistant && isOutOfReach(box, nearby);
      }
      // An icon's shapes are slow to measure, and are no cells.
      if (height > 0 && height < SMALLEST_BOARD && element instanceof SVGSVGElement) continue;
      if (isDistant) distant.push(element);
      else measureInside(element, skipsDistant);
    }
  }

  measureInside(root, true);
  return {
    byParent,
    sheets,
    hasSquareCanvas: () => hasSquareCanvas,
    /** Gives what it has newly measured. */
    measureRest() {
      const before = kept.length;
      for (const element of distant) measureInside(element, false);
      return kept.slice(before);
    },
  };
}

function isOutOfReach(box: Rect, nearby: Rect) {
  const thickness = thicknessOf(box);
  return thickness >= SMALLEST_CELL && !overlaps(grow(box, LONGEST_REACH * thickness), nearby);
}

const mayBeRuled = (element: Element, box: Rect) =>
  element instanceof SVGSVGElement ||
  (thicknessOf(box) > SMALLEST_CANVAS && isNear(widthOf(box), heightOf(box), 2));

const isSquareCanvas = (canvas: Element, box: Rect) =>
  thicknessOf(box) >= SMALLEST_CANVAS &&
  isNear(widthOf(box), heightOf(box), 1.3) &&
  overlaps(grow(box, -widthOf(box) / 4), screen()) &&
  canvas.checkVisibility({ visibilityProperty: true, opacityProperty: true });
