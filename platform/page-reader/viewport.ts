import { intersect, type Box, type Size } from '../../engine/doors/core';
import { schemeBehind, selfAndAncestors } from './dom';

const EVERYWHERE: Box = { left: -1e6, top: -1e6, width: 2e6, height: 2e6 };

/** The part of this frame that is on screen. A guest frame can be taller than the window. */
export function viewportBox(): Box {
  const { clientWidth, clientHeight } = document.documentElement;
  const height = document.compatMode === 'BackCompat' ? innerHeight : clientHeight;
  const own = { left: 0, top: 0, width: clientWidth, height };
  const frame = window.frameElement?.getBoundingClientRect();
  if (!frame) return own;
  return intersect(own, {
    left: -frame.left,
    top: -frame.top,
    width: parent.innerWidth,
    height: parent.innerHeight,
  });
}

/** A header is at least this share of the window wide, and at most this share of it tall. */
const HEADER = { width: 0.5, height: 0.4 };

/** Where the headers that stay at the top of a window end. One that holds `board` is no header to it. */
function headersEnd(view: Window, board?: Element | null, from = 0): number {
  const { innerWidth, innerHeight, document } = view;
  const ends = [0.2, 0.5, 0.8].map((share) => {
    // A floating header leaves a gap above it.
    const seen = [2, 18].flatMap(
      (down) =>
        document
          .elementsFromPoint(share * innerWidth, from + down)
          .find((each) => each.localName !== 'throughline-overlay') ?? [],
    );
    const boxes = seen
      .flatMap((element) => [...selfAndAncestors(element)])
      .filter((each) => /fixed|sticky/.test(view.getComputedStyle(each).position))
      .filter((each) => !board || !each.contains(board))
      .map((each) => each.getBoundingClientRect())
      .filter(
        ({ width, bottom }) =>
          width >= HEADER.width * innerWidth && bottom <= HEADER.height * innerHeight,
      );
    return Math.max(from, ...boxes.map(({ bottom }) => bottom));
  });
  const end = Math.max(...ends);
  return end > from ? headersEnd(view, board, end) : from;
}

/** Everywhere below the sticky headers of this frame, and of the page round it. */
function belowHeaders(board?: Element): Box {
  const frame = window.frameElement;
  const ends = [
    headersEnd(window, board) || EVERYWHERE.top,
    frame ? headersEnd(parent, frame) - frame.getBoundingClientRect().top : EVERYWHERE.top,
  ];
  return { ...EVERYWHERE, top: Math.max(...ends) };
}

/** The part of this frame where the overlay's card may lie. */
export const clearViewBox = () => intersect(viewportBox(), belowHeaders());

/** Gives a quick way to measure the area to which an element's scrolling ancestors confine it. */
export function clipperOf(element: Element): () => Box {
  const clippers: Element[] = [];
  for (const each of selfAndAncestors(element)) {
    if (each === document.body || each === document.documentElement) break;
    const { overflow, position } = getComputedStyle(each);
    if (each !== element && overflow !== 'visible') clippers.push(each);
    // A dialog floats free of whatever its markup lies in.
    if (position === 'fixed') break;
  }
  return () =>
    clippers.reduce((box, each) => intersect(box, each.getBoundingClientRect()), EVERYWHERE);
}

/** A page may lay out its parts only as they come into view, which moves the board. */
const SETTLING_FRAMES = 4;

/** The holder may have no box, or be far larger than the board, so each scroller is moved by measure. */
function scrollToBox(holder: Element, measure: () => Box, framesLeft = SETTLING_FRAMES) {
  const centre = (scroller: Element | Window, view: Box) => {
    const { left, top, width, height } = measure();
    scroller.scrollBy({
      left: left - view.left - Math.max(0, view.width - width) / 2,
      top: top - view.top - Math.max(0, view.height - height) / 2,
      behavior: 'instant',
    });
  };
  for (const each of selfAndAncestors(holder))
    if (each !== document.scrollingElement && /auto|scroll/.test(getComputedStyle(each).overflow))
      centre(each, each.getBoundingClientRect());
  centre(window, clearViewBox());
  if (framesLeft > 0) requestAnimationFrame(() => scrollToBox(holder, measure, framesLeft - 1));
}

/** The box in which one unit is one cell, whatever gaps and borders the grid has. */
export function measureCells({ rows, cols, cells }: Size & { cells: Element[] }): Box {
  const [first, last] = [cells[0]!.getBoundingClientRect(), cells.at(-1)!.getBoundingClientRect()];
  const across = (last.left + last.width / 2 - first.left - first.width / 2) / (cols - 1);
  const down = (last.top + last.height / 2 - first.top - first.height / 2) / (rows - 1);
  return {
    left: first.left + (first.width - across) / 2,
    top: first.top + (first.height - down) / 2,
    width: across * cols,
    height: down * rows,
  };
}

/** Where a board is, for the overlay to follow. `holder` is the element that it lies in. */
export function anchorTo(holder: Element, measure = (): Box => holder.getBoundingClientRect()) {
  let clip: (() => Box) | undefined;
  return {
    holder,
    measure,
    clip: () => intersect((clip ??= clipperOf(holder))(), belowHeaders(holder)),
    scheme: () => schemeBehind(holder),
    topLayer: () =>
      [...selfAndAncestors(holder)].find((each) => each.matches(':modal, :popover-open')),
    scrollTo: (part = measure) => scrollToBox(holder, part),
  };
}

export type Anchor = ReturnType<typeof anchorTo>;
