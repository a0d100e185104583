import { createEffect, on, onCleanup } from 'solid-js';
import { colOf, placeIn, rowOf, type Box, type Cell, type Size } from '../../engine/doors/core';
import type { HintFrame } from './frames';
import type { Hints } from './hints';

/** The cells that a frame's sentence is about. */
function cellsOf({ lit, ring, arrow, step, marks }: HintFrame): Cell[] {
  const { lines, crosses } = step ?? marks;
  return [lit, ring ?? [], arrow ?? [], ...lines, ...crosses].flat();
}

/** The box round some cells of a board that fills `board`. */
export function boxOfCells(board: Box, size: Size, cells: Cell[]): Box {
  const rows = cells.map((cell) => rowOf(size, cell));
  const cols = cells.map((cell) => colOf(size, cell));
  const [top, left] = [Math.min(...rows), Math.min(...cols)];
  return placeIn(board, {
    left: left / size.cols,
    top: top / size.rows,
    width: (Math.max(...cols) + 1 - left) / size.cols,
    height: (Math.max(...rows) + 1 - top) / size.rows,
  });
}

/**
 * Calls `show` once a frame has been laid out, if the player pressed for it. A hint that follows a
 * move by itself must not move the board from under their hand.
 */
export function createAskedFrameEffect(hints: Hints, show: (cells: Cell[]) => void) {
  createEffect(
    on(hints.frame, (frame) => {
      if (!frame || !hints.isAskedFor()) return;
      const request = requestAnimationFrame(() => show(cellsOf(frame)));
      onCleanup(() => cancelAnimationFrame(request));
    }),
  );
}

/** The least scroll that brings a span into a view. One that cannot fit only has to fill it. */
function shiftInto(start: number, length: number, viewStart: number, viewLength: number): number {
  const [toStart, toEnd] = [start - viewStart, start + length - viewStart - viewLength];
  if (toStart * toEnd <= 0) return 0;
  const shift = Math.abs(toStart) < Math.abs(toEnd) ? toStart : toEnd;
  return Math.sign(shift) * Math.ceil(Math.abs(shift));
}

/** What scrolls an element, innermost first. It stops at a shadow root, so a web page is never among them. */
function scrollersOf(element: Element): Element[] {
  const parent = element.parentElement;
  if (!parent) return [];
  const scrolls =
    parent === document.scrollingElement || /auto|scroll/.test(getComputedStyle(parent).overflow);
  return [...(scrolls ? [parent] : []), ...scrollersOf(parent)];
}

/** Scrolls a box of an element into view, and clear of `footer`, which sticks to the foot of the view. */
function scrollInto(element: Element, measure: () => Box, footer?: Element) {
  for (const scroller of scrollersOf(element)) {
    const isRoot = scroller === document.scrollingElement;
    const view = isRoot ? { left: 0, top: 0 } : scroller.getBoundingClientRect();
    const box = measure();
    const foot = footer && scroller.contains(footer) && footer.getBoundingClientRect();
    const covered = foot && foot.left < box.left + box.width ? foot.height : 0;
    // A bar may be fixed to the foot of the view.
    const bar = parseFloat(getComputedStyle(scroller).scrollPaddingBottom) || 0;
    scroller.scrollBy({
      left: shiftInto(box.left, box.width, view.left, scroller.clientWidth),
      top: shiftInto(box.top, box.height, view.top, scroller.clientHeight - covered - bar),
    });
  }
}

/** The board that a note's hint is drawn on. */
const boardFor = (element: Element | null): Element | null =>
  element && (element.querySelector('.board:has(.hint-layer)') ?? boardFor(element.parentElement));

/** Brings a hint's note and its buttons into view, and its cells too where the board is our own. */
export function showHint(region: HTMLElement, size: Size, cells: Cell[]) {
  // Scrolled to where it belongs, the note covers none of the controls above it.
  region.style.position = 'static';
  for (const part of region.querySelectorAll('.heading, .sentence, .onward'))
    scrollInto(part, () => part.getBoundingClientRect());
  if (!region.querySelector('.lesson')) scrollInto(region, () => region.getBoundingClientRect());
  region.style.position = '';

  const board = region.getRootNode() === document && boardFor(region);
  if (board && cells.length > 0)
    scrollInto(board, () => boxOfCells(board.getBoundingClientRect(), size, cells), region);
}
