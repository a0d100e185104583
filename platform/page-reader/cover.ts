import { intersect, type Box } from '../../engine/doors/core';
import { alphaOf, isOurs, selfAndAncestors } from './dom';
import { clipperOf, viewportBox } from './viewport';

const FAINT_OPACITY = 0.5;
/** A layer fainter than this hides nothing. */
const FAINTEST_COVER = 0.15;
const PICTURES = 'img, video, embed, object';
const PROBES = [
  [0.5, 0.5],
  [0.3, 0.3],
  [0.7, 0.3],
  [0.3, 0.7],
  [0.7, 0.7],
] as const;

/** What belongs to a board, where that is not simply its grid. */
export interface Extent {
  box: Box;
  /** Whether the pointer has come down to the board on meeting this element. */
  isGround(element: Element): boolean;
  /** Whether it is a number, wall or piece of line in a layer over the cells. */
  isPiece(element: Element): boolean;
}

const extentOf = (grid: Element): Extent => ({
  box: grid.getBoundingClientRect(),
  isGround: (element) => grid.contains(element),
  isPiece: () => false,
});

/** Whether a start screen or dialog hides the board, so that there is nothing to draw on yet. */
export function isCovered(grid: Element, extent = extentOf(grid)): boolean {
  // The pointer passes through all that is inert, so what lies over such a board cannot be found.
  if ([...selfAndAncestors(grid)].some((each) => each.hasAttribute('inert'))) return true;
  if (!grid.checkVisibility({ visibilityProperty: true })) return true;
  for (const element of selfAndAncestors(grid)) {
    const { opacity, filter } = getComputedStyle(element);
    if (Number(opacity) < FAINT_OPACITY || isBlurring(filter)) return true;
  }

  // A board scrolled largely out of view, or under a sticky header, is not covered.
  const board = extent.box;
  const seen = intersect(intersect(board, clipperOf(grid)()), viewportBox());
  if (seen.width * seen.height < (board.width * board.height) / 2) return false;
  const hidden = PROBES.filter(([across, down]) => {
    const [x, y] = [seen.left + seen.width * across, seen.top + seen.height * down];
    return elementsOver(grid, extent, x, y).some((element) => paintsAt(element, x, y));
  });
  return hidden.length > PROBES.length / 2;
}

const isBlurring = (filter: string) => /blur\((?!0(px)?\))/.test(filter);

function elementsOver(grid: Element, extent: Extent, x: number, y: number): Element[] {
  const stack = (grid.getRootNode() as Document | ShadowRoot).elementsFromPoint(x, y);
  const holders = new Set(selfAndAncestors(grid));
  // A finished board may ignore the pointer, which then lands on what holds it.
  const board = stack.findIndex((element) => extent.isGround(element) || holders.has(element));
  return stack
    .slice(0, Math.max(0, board))
    .filter((element) => !isOurs(element) && !extent.isPiece(element));
}

/** Only what paints can hide anything: pages keep empty layers for tooltips and confetti. */
function paintsAt(element: Element, x: number, y: number): boolean {
  const opacity = [...selfAndAncestors(element)].reduce(
    (product, each) => product * Number(getComputedStyle(each).opacity),
    1,
  );
  const shows = (alpha: number) => alpha * opacity >= FAINTEST_COVER;
  if (!shows(1)) return false;
  const fills = (style: CSSStyleDeclaration) =>
    shows(alphaOf(style.backgroundColor) * (style === own ? 1 : Number(style.opacity))) ||
    style.backgroundImage !== 'none' ||
    isBlurring(style.backdropFilter);
  const own = getComputedStyle(element);
  const generated = ['::before', '::after']
    .map((part) => getComputedStyle(element, part))
    .filter(({ content, position }) => content !== 'none' && position !== 'static');
  if ([own, ...generated].some(fills) || element.matches(PICTURES)) return true;
  if (element.matches('dialog:modal')) return fills(getComputedStyle(element, '::backdrop'));
  if (element instanceof SVGGeometryElement)
    return shows(own.fill.startsWith('url') ? 1 : alphaOf(own.fill) * Number(own.fillOpacity));
  if (element instanceof HTMLCanvasElement) return shows(canvasAlphaAt(element, x, y));
  if (element instanceof HTMLIFrameElement) {
    const { left, top } = element.getBoundingClientRect();
    const inner = element.contentDocument?.elementsFromPoint(x - left, y - top);
    return inner?.some((each) => paintsAt(each, x - left, y - top)) ?? true;
  }
  const inside = element.shadowRoot?.elementsFromPoint(x, y) ?? [];
  return inside.some((each) => each.getRootNode() === element.shadowRoot && paintsAt(each, x, y));
}

function canvasAlphaAt(canvas: HTMLCanvasElement, x: number, y: number): number {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const copy = new OffscreenCanvas(1, 1).getContext('2d')!;
  try {
    copy.drawImage(
      canvas,
      ((left - x) / width) * canvas.width,
      ((top - y) / height) * canvas.height,
    );
    return copy.getImageData(0, 0, 1, 1).data[3]! / 255;
  } catch {
    // It cannot be read because another site's picture has been drawn on it.
    return canvas.width > 0 && canvas.height > 0 ? 1 : 0;
  }
}
