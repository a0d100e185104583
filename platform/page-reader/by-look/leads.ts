/** A lead is an element that may be a cell or a number. It spares measuring the rest of a long page. */
import { parentOf, selfAndAncestors } from '../paint';
import { isNear, isSquarish } from './lattice';
import { rectOf } from './measure';
import { isElement, nodesIn } from './nodes';
import { areaOf, around, encloses, grow, lengthOf, overlaps, thicknessOf, type Rect } from './rect';
import { FARTHEST, LARGEST_BOARD } from './survey';

const MOST_REGIONS = 6;
/** How many elements a number may be wrapped in, its cell included. */
const MOST_WRAPPERS = 4;
/** With more, the page is tiled, and they lead everywhere. */
const MOST_FIFTHS = 60;

/** The elements whose 1 is among other bare numbers, with a 2 and no words between, as on a board. */
export function* bareOnes(root: ParentNode) {
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  let one: Element | undefined;
  let hasTwo = false;
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const words = text.nodeValue!.trim();
    if (words === '1') one = text.parentElement!;
    else if (words === '2') hasTwo = true;
    if (one && hasTwo && [...selfAndAncestors(one)].slice(0, MOST_WRAPPERS).some(isShownSquare))
      yield one;
    if ((one && hasTwo) || words.length > 3) {
      one = undefined;
      hasTwo = false;
    }
  }
}

/** The fifth of five like squares is likely a cell, even where numbers are in styles or inputs. */
export function fifthSquares(root: ParentNode): Element[] {
  const fifths: Element[] = [];
  for (const element of root.querySelectorAll(':nth-child(5)')) {
    if (!isShownSquare(element)) continue;
    const isLike = (other: Element) => isNear(areaOf(rectOf(other)), areaOf(rectOf(element)), 1.5);
    if (siblingsOf(element).slice(0, 4).every(isLike)) fifths.push(element);
    if (fifths.length > MOST_FIFTHS) return [];
  }
  return fifths;
}

/** A form's `children` may be a field of that name. */
const siblingsOf = (element: Element) => nodesIn(parentOf(element) ?? element).filter(isElement);

const isShownSquare = (element: Element) =>
  element.checkVisibility() && isSquarish(rectOf(element));

/** Sorts leads into those that are nearby, and all that the boards of the first few others could take up. */
export function placeLeads(leads: Iterable<Element>, nearby: Rect) {
  const near: Element[] = [];
  const regions: Rect[] = [];
  for (const lead of leads) {
    const box = rectOf(lead);
    if (overlaps(box, nearby)) near.push(lead);
    else if (!regions.some((region) => encloses(region, box)))
      regions.push(regionOf(partAround(lead)));
    if (regions.length === MOST_REGIONS) break;
  }
  return { near, regions };
}

/** The largest ancestor that is no longer than a board can be. A wrapper may have no size of its own. */
function partAround(element: Element): Element {
  let part = element;
  for (const each of selfAndAncestors(element)) {
    if (lengthOf(rectOf(each)) > LARGEST_BOARD) break;
    if (areaOf(rectOf(each)) >= areaOf(rectOf(part))) part = each;
  }
  return part;
}

/** A part may be one row of a board, or one of a gallery, so its region takes in the run of those like it. */
function regionOf(part: Element): Rect {
  const own = rectOf(part);
  const [thickness, reach] = [thicknessOf(own), grow(own, FARTHEST)];
  const distanceTo = ({ left, top }: Rect) => Math.hypot(left - own.left, top - own.top);
  return siblingsOf(part)
    .map(rectOf)
    .filter((box) => isNear(thicknessOf(box), thickness, 2) && overlaps(box, reach))
    .sort((a, b) => distanceTo(a) - distanceTo(b))
    .reduce((run, box) => (overlaps(box, grow(run, thickness)) ? around([run, box]) : run), own);
}
