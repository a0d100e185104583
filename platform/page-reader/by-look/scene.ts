/** Gathers all that the page paints on a lattice, as patches and texts. */
import { paintOver, type Colour } from '../../../engine/doors/core';
import { colourOf, isElement, isOurs, nodesIn, parentOf, selfAndAncestors } from '../dom';
import { elementPatches, pseudoPatches, turned, UNTURNED } from './box-patches';
import { canvasPatches } from './canvas-patches';
import { gradientPatches } from './css-values';
import { isNear, type Lattice } from './lattice';
import {
  areaOf,
  common,
  encloses,
  grow,
  holds,
  lengthOf,
  middleX,
  middleY,
  overlaps,
  rectOf,
  thicknessOf,
  widthOf,
  type Matrix,
  type Patch,
  type Rect,
} from './rect';
import { svgPatches } from './svg-patches';
import { ownText, pseudoText, type PageText } from './texts';

/** All that is painted on a lattice, in the order of the markup. */
export interface Scene {
  patches: Patch[];
  texts: PageText[];
  /** The colour behind the cells, and that of the page. */
  backdrop: Colour;
  page: Colour;
  /** Screen pixels to a CSS pixel. */
  scale: number;
}

const FAINTEST = 0.05;

export function sceneOf(lattice: Lattice): Scene {
  const scope = scopeOf(lattice);
  const { cells, bounds, pitch } = lattice;
  const { root, holders, area } = scope;
  const sized = [cells[0], ...holders].find(
    (each) => each instanceof HTMLElement && each.offsetWidth > 0,
  ) as HTMLElement;
  const zoom = lengthOf(rectOf(sized)) / Math.max(sized.offsetWidth, sized.offsetHeight);
  const scene: Scene = {
    patches: [],
    texts: [],
    backdrop: colourBehind(holders, bounds),
    page: colourBehind(holders.slice(-2), bounds),
    // The offset width is rounded.
    scale: Math.abs(zoom - 1) < 0.03 ? 1 : zoom,
  };
  let hasMetCells = false;

  function add(patches: Patch[], text: PageText | undefined, opacity: number, clip: Rect) {
    const fade = ([red, green, blue, alpha]: Colour): Colour => [red, green, blue, alpha * opacity];
    for (const patch of patches) {
      // What is wider than a cell is the board's ground if it comes first, and else a cover or a toast.
      if (thicknessOf(patch) > pitch * 1.5 ? hasMetCells : !encloses(area, patch)) continue;
      if (overlaps(patch, clip))
        scene.patches.push({ ...patch, ...common(patch, clip), colour: fade(patch.colour) });
    }
    if (text && holds(clip, text.x, text.y) && lengthOf(clip) > 3)
      scene.texts.push({ ...text, colour: fade(text.colour) });
  }

  function patchesOf(element: Element, style: CSSStyleDeclaration, box: Rect, posture: Matrix) {
    if (element instanceof SVGGraphicsElement && !element.matches('svg'))
      return svgPatches(element, style);
    const isPicture = element instanceof HTMLCanvasElement || element instanceof HTMLImageElement;
    return [
      ...elementPatches(element, style, box, { ...scene, posture }),
      ...(isPicture && thicknessOf(box) > pitch * 2 ? canvasPatches(element, box, lattice) : []),
    ];
  }

  function visit(element: Element, opacity: number, clip: Rect, posture: Matrix) {
    const box = rectOf(element);
    if (!scope.includes(element, box)) return;
    const holdsBoard = holders.includes(element);
    const style = getComputedStyle(element);
    const isNeighbour = !holdsBoard && holders.indexOf(parentOf(element)!) > 0;
    if (isNeighbour && !mayBeLayer(element, style, areaOf(box) / areaOf(bounds))) return;
    hasMetCells ||= element === cells[0];
    if (!holdsBoard) {
      // What fades or clips the whole board is left to the test for a cover, and changes no reading.
      opacity *= Number(style.opacity);
      if (opacity < FAINTEST || isClippedAway(style) || /fixed|sticky/.test(style.position)) return;
      if (style.display === 'none' || (widthOf(box) === 0 && isShrunk(style))) return;
      if (style.overflow !== 'visible' && !/inline$|contents/.test(style.display))
        if (!(element instanceof SVGElement)) clip = common(clip, grow(box, 0.5));
    }
    posture = turned(posture, style);
    if (style.visibility === 'visible') {
      const patches = holdsBoard ? [] : patchesOf(element, style, box, posture);
      add(patches, ownText(element, style, box), opacity, clip);
    }
    for (const part of element instanceof HTMLElement ? ['::before', '::after'] : []) {
      const pseudo = getComputedStyle(element, part);
      if (paintsNothing(pseudo)) continue;
      if (pseudo.visibility !== 'visible' || isClippedAway(pseudo) || isShrunk(pseudo)) continue;
      const { box, patches } = pseudoPatches(element, pseudo, { ...scene, posture });
      add(patches, pseudoText(element, pseudo, box), opacity * Number(pseudo.opacity), clip);
    }
    for (const child of nodesIn(element))
      if (isElement(child)) visit(child, opacity, clip, posture);
  }
  const above = holders.slice(holders.indexOf(root) + 1).map((each) => getComputedStyle(each));
  visit(root, 1, area, above.reduceRight(turned, UNTURNED));
  return scene;
}

/** What `holders`, innermost first, paint behind the middle of a board. */
function colourBehind(holders: Element[], bounds: Rect): Colour {
  // Where a picture or the browser paints the ground, the page's ink tells whether it is dark.
  const [red, green, blue] = colourOf(getComputedStyle(holders[0]!).color);
  const guess = colourOf(red + green + blue > 2 ? '#121212' : 'white');
  return holders.reduceRight((under, holder) => {
    const style = getComputedStyle(holder);
    if (style.backgroundImage.startsWith('url')) return guess;
    const washes = gradientPatches(style, bounds).filter(
      (patch) =>
        holds(patch, middleX(bounds), middleY(bounds)) && areaOf(patch) > areaOf(bounds) / 4,
    );
    const colours = [colourOf(style.backgroundColor), ...washes.map(({ colour }) => colour)];
    return colours.reduce(paintOver, under);
  }, guess);
}

/** False for ordinary content that happens to lie under a board which floats or scrolls. */
const mayBeLayer = (element: Element, { position }: CSSStyleDeclaration, shareOfBoard: number) =>
  position !== 'static' ||
  shareOfBoard === 0 ||
  isNear(shareOfBoard, 1, 1.5) ||
  element instanceof SVGElement ||
  getComputedStyle(parentOf(element)!).display.includes('grid');

function paintsNothing(pseudo: CSSStyleDeclaration) {
  const { content } = pseudo;
  if (content === 'none' || pseudo.display === 'none') return true;
  // Numbers drawn by styles leave one like this in each cell that has none. It has no width.
  const isEmptyText = content === '""' && pseudo.display === 'inline';
  return isEmptyText && pseudo.padding === '0px' && pseudo.borderWidth === '0px';
}

/** The usual ways to keep text for screen readers alone. */
const isClippedAway = ({ clip, clipPath }: CSSStyleDeclaration) =>
  /^rect\(([01]px,? ?){4}\)/.test(clip) || /^inset\((50|100)%\)/.test(clipPath);

const isShrunk = ({ scale, transform }: CSSStyleDeclaration) =>
  scale === '0' || transform.startsWith('matrix(0, 0, 0, 0');

/** The part of the page that may paint on a lattice. */
interface Scope {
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

function scopeOf(lattice: Lattice): Scope {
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
