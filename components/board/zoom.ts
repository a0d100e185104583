import { makeEventListener } from '@solid-primitives/event-listener';
import { clamp } from '../../engine/doors/core';
import type { Point } from './shapes';

/** A cell need be no wider than this, in pixels. */
const LARGEST_CELL = 72;

/**
 * Lets two fingers zoom and pan the board in a scroller, as one finger draws. The board is laid out
 * larger, and not just scaled, so that it stays sharp and a hint can still be scrolled into view.
 * Gives a way to fit the board again.
 */
export function zoomByPinch(scroller: HTMLElement) {
  const fingers = new Map<number, Point>();
  /** `held` is the point between the fingers at the start, in shares of the board. */
  let pinch: { spread: number; width: number; held: Point } | undefined;
  let fitted = 0;
  const frame = () => scroller.querySelector<HTMLElement>('.board-frame')!;

  function grip() {
    const [a, b] = [...fingers.values()] as [Point, Point];
    return {
      x: (a.x + b.x) / 2,
      y: (a.y + b.y) / 2,
      spread: Math.hypot(a.x - b.x, a.y - b.y) || 1,
    };
  }

  function setWidth(width: number | undefined) {
    if (width === undefined) scroller.style.height = '';
    else scroller.style.height ||= `${scroller.offsetHeight}px`;
    scroller.classList.toggle('zoomed', width !== undefined);
    scroller.style.setProperty('--zoomed-width', `${width ?? 0}px`);
  }

  function onDown({ pointerType, pointerId, isPrimary, clientX, clientY }: PointerEvent) {
    if (pointerType !== 'touch') return;
    if (isPrimary) fingers.clear();
    if (fingers.set(pointerId, { x: clientX, y: clientY }).size !== 2) return;
    const [{ x, y, spread }, { left, top, width, height }] = [
      grip(),
      frame().getBoundingClientRect(),
    ];
    if (!scroller.matches('.zoomed')) fitted = width;
    pinch = { spread, width, held: { x: (x - left) / width, y: (y - top) / height } };
  }

  function onMove({ pointerId, clientX, clientY }: PointerEvent) {
    if (!fingers.has(pointerId)) return;
    fingers.set(pointerId, { x: clientX, y: clientY });
    if (!pinch) return;
    const { x, y, spread } = grip();
    const cols = scroller.querySelector('[role=row]')?.childElementCount ?? 0;
    const widths = { min: fitted, max: Math.max(fitted, cols * LARGEST_CELL) };
    const width = clamp((pinch.width * spread) / pinch.spread, widths);
    setWidth(width > fitted ? width : undefined);
    // A board that is taller than the window is panned with the page.
    for (const panned of scroller.offsetHeight > innerHeight ? [scroller, window] : [scroller]) {
      const box = frame().getBoundingClientRect();
      panned.scrollBy(
        box.left + pinch.held.x * box.width - x,
        box.top + pinch.held.y * box.height - y,
      );
    }
  }

  function onUp({ pointerId }: PointerEvent) {
    if (fingers.delete(pointerId)) pinch = undefined;
  }

  makeEventListener(scroller, 'pointerdown', onDown);
  makeEventListener(scroller, 'pointermove', onMove);
  makeEventListener(scroller, 'pointerup', onUp);
  makeEventListener(scroller, 'pointercancel', onUp);
  makeEventListener(matchMedia('(orientation: portrait)'), 'change', () => setWidth(undefined));
  return () => setWidth(undefined);
}
