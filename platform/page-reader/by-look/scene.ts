import { parentOf } from '../paint';
import { elementPatches, pseudoPatches, turned, UNTURNED } from './box-patches';
import { canvasPatches } from './canvas-patches';
import { gradientPatches } from './gradients';
import { isNear, type Lattice } from './lattice';
import { rectOf } from './measure';
import { isElement, nodesIn } from './nodes';
import { colourOf, movedTo, paintOver, type Colour, type Patch } from './patch';
import { areaOf, common, encloses, grow, holds, lengthOf, middleX, middleY } from './rect';
import { overlaps, thicknessOf, widthOf, type Matrix, type Rect } from './rect';
import type { Scope } from './scope';
import { svgPatches } from './svg-patches';
import { ownText, pseudoText, type Text } from './texts';

/** All that is painted on a lattice, in the order of the markup. */
export interface Scene {
  patches: Patch[];
  texts: Text[];
  /** The colour behind the cells, and that of the page. */
  backdrop: Colour;
  page: Colour;
  /** Screen pixels to a CSS pixel. */
  scale: number;
}

const FAINTEST = 0.05;

export function sceneOf(lattice: Lattice, scope: Scope): Scene {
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

  function add(patches: Patch[], text: Text | undefined, opacity: number, clip: Rect) {
    const fade = ([red, green, blue, alpha]: Colour): Colour => [red, green, blue, alpha * opacity];
    for (const patch of patches) {
      // What is wider than a cell is the board's ground if it comes first, and else a cover or a toast.
      if (thicknessOf(patch) > pitch * 1.5 ? hasMetCells : !encloses(area, patch)) continue;
      if (overlaps(patch, clip))
        scene.patches.push({ ...movedTo(patch, common(patch, clip)), colour: fade(patch.colour) });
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
      // Whatever fades or clips the whole board is a matter of cover, and changes no reading.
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

/** What merely flows past, under a board that floats or scrolls, is no part of it. */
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
