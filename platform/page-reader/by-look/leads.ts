/** Quick guesses at where a board lies, so that the rest of a long page need not be measured. */
import { selfAndAncestors } from '../paint';
import { isNear, isSquarish, type Square } from './lattice';
import { rectOf } from './measure';
import { areaOf, around, encloses, grow, lengthOf, overlaps, thicknessOf, type Rect } from './rect';
import { FARTHEST, LARGEST_BOARD } from './survey';

/** An element that may be a cell or a number. */
export interface Lead extends Square {
  /** All that its board could take up. */
  region: Rect;
}

const MOST_LEADS = 6;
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

/** For numbers in styles or inputs: each fifth of five like squares, as few elements but cells are. */
export function fifthSquares(root: ParentNode): Element[] {
  const fifths: Element[] = [];
  for (const element of root.querySelectorAll(':nth-child(5)')) {
    if (!isShownSquare(element)) continue;
    const isLike = (other: Element) => isNear(areaOf(rectOf(other)), areaOf(rectOf(element)), 1.5);
    if ([...element.parentNode!.children].slice(0, 4).every(isLike)) fifths.push(element);
    if (fifths.length > MOST_FIFTHS) return [];
  }
  return fifths;
}

const isShownSquare = (element: Element) =>
  element.checkVisibility() && isSquarish(rectOf(element));

/** The first few, one for each region. */
export function leadsAt(elements: Iterable<Element>): Lead[] {
  const leads: Lead[] = [];
  for (const element of elements) {
    const box = rectOf(element);
    if (leads.some(({ region }) => encloses(region, box))) continue;
    leads.push({ element, box, region: regionOf(partAround(element)) });
    if (leads.length === MOST_LEADS) break;
  }
  return leads;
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
  return [...part.parentNode!.children]
    .map(rectOf)
    .filter((box) => isNear(thicknessOf(box), thickness, 2) && overlaps(box, reach))
    .sort((a, b) => distanceTo(a) - distanceTo(b))
    .reduce((run, box) => (overlaps(box, grow(run, thickness)) ? around([run, box]) : run), own);
}
