/**
 * How to know that a board which was read from a picture of the tab is still on the page. A canvas
 * must still show its clues. Anything else must be made of just the same elements. Where neither
 * can be checked, there is no evidence, and nothing may be drawn.
 */
import {
  clueCells,
  intersect,
  placeIn,
  sharesOf,
  type Box,
  type Marks,
  type Size,
} from '../../../engine/doors/core';
import { draftOf, kindOf, type Puzzle } from '../../../engine/doors/kinds';
import { isCovered } from '../cover';
import { isElement, isOurs, nodesIn, parentOf, selfAndAncestors } from '../dom';
import { viewportBox } from '../viewport';
import { CELL_PX, sameBoardAs, type BoardPixels } from './same-board';
import { sameDrawingAs } from './same-drawing';

/** An element that was in view when the picture was taken. */
export interface Part {
  element: Element;
  /** In the top frame's viewport. */
  box: Box;
  /** All that could make it look different, as text. */
  state: string;
  /** What a canvas showed. */
  copy?: OffscreenCanvas;
}

export interface Evidence {
  /** The element that the board moves with. */
  holder: Element;
  measure(): Box;
  /** Call it in an animation frame, as a WebGL canvas can be read at no other time. */
  isThere(): boolean;
  /** Where the player may draw on it meanwhile: what they have drawn, if that can be seen. */
  marks?(): Marks | undefined;
}

/** How far a board found in a picture may stick out of the element that draws it, in pixels. */
const SLACK = 6;
/** A canvas that is thinner than this holds no board. */
const SMALLEST_CANVAS = 90;
/** As a share of the board: how far a part of it may shift. */
const DRIFT = 0.015;
/** These can show something new with no sign in the markup. */
const OPAQUE = 'canvas, video, embed, object';

const frameAround = (element: Element) => element.ownerDocument.defaultView?.frameElement;
const documentIn = (element: Element) => (element as HTMLIFrameElement).contentDocument;

/** An element and the frames that it lies in, innermost first. */
export function withFrames(element: Element): Element[] {
  const frame = element.ownerDocument === document ? undefined : frameAround(element);
  return [element, ...(frame ? withFrames(frame) : [])];
}

/** Where an element is in this frame's viewport, though it may lie in another frame. */
export function boxOf(element: Element): Box {
  const { left, top, width, height } = element.getBoundingClientRect();
  const box = { left, top, width, height };
  for (const frame of withFrames(element).slice(1)) {
    const outer = frame.getBoundingClientRect();
    box.left += outer.left + frame.clientLeft;
    box.top += outer.top + frame.clientTop;
  }
  return box;
}

const areaOf = ({ width, height }: Box) => width * height;
const holds = (outer: Box, box: Box, slack = SLACK) =>
  Math.max(
    outer.left - box.left,
    outer.top - box.top,
    box.left + box.width - outer.left - outer.width,
    box.top + box.height - outer.top - outer.height,
  ) < slack;

/** The elements under `root` that show in an area, in the order of the markup. */
function partsIn(root: Element, area: Box, parts: Part[] = []): Part[] {
  const box = boxOf(root);
  const overlaps = areaOf(intersect(box, area)) > 0;
  if (isOurs(root)) return parts;
  if (overlaps && root.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
    parts.push({ element: root, box, state: stateOf(root) });
  const inner = overlaps && documentIn(root)?.documentElement;
  for (const child of inner ? [inner] : nodesIn(root).filter(isElement))
    partsIn(child, area, parts);
  return parts;
}

/** The pictures that it shows, its own text, and its attributes. An image's only set its size. */
function stateOf(element: Element): string {
  const { backgroundImage, backgroundPosition } = getComputedStyle(element);
  const { currentSrc, value } = element as Partial<HTMLImageElement & HTMLInputElement>;
  const texts = nodesIn(element).map((node) => (isElement(node) ? '' : node.nodeValue));
  const attributes =
    element.localName === 'img'
      ? []
      : [...element.attributes].map(({ name, value }) => `${name}=${value}`);
  return [
    backgroundImage,
    backgroundPosition,
    currentSrc,
    value,
    texts.join(''),
    attributes,
  ].join();
}

/** Notes all that is in view. Call it in an animation frame. */
export const partsInView = (): Part[] =>
  partsIn(document.documentElement, viewportBox()).map((part) => ({ ...part, copy: copyOf(part) }));

function copyOf({ element, box }: Part): OffscreenCanvas | undefined {
  if (element.localName !== 'canvas' || Math.min(box.width, box.height) < SMALLEST_CANVAS) return;
  const canvas = element as HTMLCanvasElement;
  if (canvas.width * canvas.height === 0) return;
  const copy = new OffscreenCanvas(canvas.width, canvas.height);
  copy.getContext('2d')!.drawImage(canvas, 0, 0);
  return copy;
}

/** `parts` and `box` are as they were in the picture. Gives the reason if there can be no evidence. */
export function evidenceFor(parts: Part[], box: Box, puzzle: Puzzle): Evidence | string {
  const holders = parts.filter((part) => holds(part.box, box));
  const onCanvas = canvasEvidence(holders, box, puzzle);
  if (onCanvas) return onCanvas;

  const [holder] = holders.toReversed().sort((a, b) => areaOf(a.box) - areaOf(b.box));
  if (!holder) return 'The page has moved since it was read. Read the visible tab again.';
  const isClosedFrame = ({ element }: Part) =>
    element.localName === 'iframe' && !documentIn(element);
  if (holders.some(isClosedFrame))
    return 'This board is in a frame from another site, where it could change unseen, so the path is shown only here.';
  const pieces = piecesOf(parts, holder.element, box);
  // A canvas may be only a backdrop, or confetti, on a board that is plainly made of something else.
  const isPlainMarkup =
    holder.element.localName === 'img' || pieces.length > puzzle.rows * puzzle.cols;
  const isOpaque = ({ element }: Part) => element.matches(OPAQUE);
  if (!isPlainMarkup && [...holders, ...pieces].some(isOpaque))
    return 'The page draws this board where it could change unseen, so the path is shown only here.';
  return markupEvidence(holder, pieces, box);
}

/** A board's holder, and all that lies on the board, but for what stays put as the page scrolls. */
function piecesOf(parts: Part[], holder: Element, box: Box): Part[] {
  const holders = new Set(selfAndAncestors(holder));
  const floats = (element: Element) =>
    [...selfAndAncestors(element)].some(
      (each) => !holders.has(each) && /fixed|sticky/.test(getComputedStyle(each).position),
    );
  const isOnBoard = (part: Part) =>
    holds(box, part.box, 0.05 * box.width) && areaOf(intersect(box, part.box)) > 0;
  return parts.filter(
    (part) => part.element === holder || (isOnBoard(part) && !floats(part.element)),
  );
}

function markupEvidence(holder: Part, pieces: Part[], box: Box): Evidence {
  const shares = sharesOf(holder.box, box);
  const measure = () => placeIn(boxOf(holder.element), shares);
  const root = parentOf(holder.element) ?? holder.element;
  const before = pieces.filter(({ element }) => [...selfAndAncestors(element)].includes(root));
  function isThere() {
    const now = measure();
    const after = piecesOf(partsIn(root, now), holder.element, now);
    const isSame = (then: Part, part?: Part) => {
      if (part?.element !== then.element || part.state !== then.state) return false;
      const [a, b] = [sharesOf(box, then.box), sharesOf(now, part.box)];
      return Object.values(a).every((share, at) => Math.abs(share - Object.values(b)[at]!) < DRIFT);
    };
    return (
      keepsShape(box, now) &&
      after.length === before.length &&
      before.every((then, at) => isSame(then, after[at]))
    );
  }
  return { holder: holder.element, measure, isThere };
}

const keepsShape = (then: Box, now: Box) =>
  Math.abs((now.width * then.height) / (now.height * then.width) - 1) < 2 * DRIFT;

/** A game may draw on several canvases, one over another, so all that hold the board are seen together. */
function canvasEvidence(holders: Part[], box: Box, puzzle: Puzzle): Evidence | undefined {
  const layers = holders.filter(({ copy }) => copy);
  const before = pixelsOf(
    layers.map((layer) => ({ image: layer.copy!, box: layer.box })),
    box,
    puzzle,
  );
  if (layers.length === 0 || !before) return undefined;
  let marks: Marks | undefined;
  const isSame = testFor(puzzle, before, (seen) => (marks = seen));
  if (!isSame) return undefined;

  const holder = layers.toSorted((a, b) => areaOf(a.box) - areaOf(b.box))[0]!;
  const shares = sharesOf(holder.box, box);
  const measure = () => placeIn(boxOf(holder.element), shares);
  const canvases = layers.map(({ element }) => element as HTMLCanvasElement);
  const sizesNow = () => canvases.map(({ width, height }) => `${width} ${height}`).join();
  let passed = {
    data: before.data,
    sizes: layers.map(({ copy }) => `${copy!.width} ${copy!.height}`).join(),
  };
  // A game may leave its canvas as it was, under a screen that says that it is won.
  const isHidden = () =>
    holder.element.ownerDocument === document &&
    isCovered(holder.element, {
      box: measure(),
      isGround: (element) => holders.some((part) => part.element === element),
      isPiece: () => false,
    });
  function isThere() {
    const shown = canvases
      .filter((each) => each.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
      .map((image) => ({ image, box: boxOf(image) }));
    const now = shown.length > 0 && pixelsOf(shown, measure(), puzzle);
    if (!now || isHidden()) return false;
    const isUnchanged = now.data.every((byte, at) => byte === passed.data[at]);
    if (!isUnchanged && !(isSame && isSame(now, sizesNow() !== passed.sizes))) return false;
    passed = { data: now.data, sizes: sizesNow() };
    return true;
  }
  function marksNow() {
    // Outside an animation frame a WebGL canvas fails the test, and its last marks stand.
    if (marks) isThere();
    return marks;
  }
  return { holder: holder.element, measure, isThere, marks: marksNow };
}

/** One broad path hides too much to be followed on a canvas. The other kinds' lines can be. */
function testFor(puzzle: Puzzle, before: BoardPixels, onMarks: (marks: Marks) => void) {
  const draft = draftOf(puzzle);
  if (kindOf(puzzle).playerPath)
    return sameBoardAs(
      before,
      clueCells(draft).sort((a, b) => draft.clues[a]! - draft.clues[b]!),
    );
  const marksIn = sameDrawingAs(before);
  function isSame(now: BoardPixels) {
    const marks = marksIn?.(now);
    if (marks) onMarks(marks);
    return !!marks;
  }
  return isSame(before) ? isSame : undefined;
}

type Layer = { image: CanvasImageSource; box: Box };

function pixelsOf(layers: Layer[], box: Box, { rows, cols }: Size): BoardPixels | undefined {
  const whole = { left: 0, top: 0, width: cols * CELL_PX, height: rows * CELL_PX };
  const pen = new OffscreenCanvas(whole.width, whole.height).getContext('2d', {
    willReadFrequently: true,
  })!;
  // On grey, both dark and light clues show where a canvas is clear.
  Object.assign(pen, { fillStyle: 'grey', imageSmoothingQuality: 'high' });
  pen.fillRect(0, 0, whole.width, whole.height);
  try {
    for (const layer of layers) {
      const { left, top, width, height } = placeIn(whole, sharesOf(box, layer.box));
      pen.drawImage(layer.image, left, top, width, height);
    }
    return { rows, cols, data: pen.getImageData(0, 0, whole.width, whole.height).data };
  } catch {
    // A canvas is empty, or another site's picture has been drawn on it.
    return undefined;
  }
}
