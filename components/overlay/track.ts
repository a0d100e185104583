import { autoUpdate } from '@floating-ui/dom';
import { makeEventListener } from '@solid-primitives/event-listener';
import { dequal } from 'dequal';
import {
  createEffect,
  createMemo,
  createSignal,
  onCleanup,
  untrack,
  type Accessor,
} from 'solid-js';
import type { Box } from '../../engine/doors/core';

/** Measuring goes on until this many frames in a row show no change. */
const STILL_FRAMES = 3;

/**
 * Measures on every frame while `holder` or `own` may be moving, and not at all while the page is
 * still. Scrolling, resizing, a shift of layout, an animation or any change of markup wakes it.
 */
export function createTracker<Value>(
  holder: Accessor<Element>,
  measure: () => Value,
  own?: Accessor<HTMLElement>,
): Accessor<Value> {
  const [value, setValue] = createSignal(measure(), { equals: dequal });
  let [frame, stillFrames] = [0, 0];

  function onFrame() {
    const before = untrack(value);
    stillFrames = dequal(before, setValue(measure)) ? stillFrames + 1 : 0;
    frame = stillFrames < STILL_FRAMES ? requestAnimationFrame(onFrame) : 0;
  }

  function wake() {
    stillFrames = 0;
    frame ||= requestAnimationFrame(onFrame);
  }

  // Sizes are reported after a frame's callbacks have run, so waiting for one would lag.
  const onMove = () => untrack(() => [setValue(measure), wake()]);
  const watched = createMemo(holder);
  wake();
  createEffect(() => onCleanup(autoUpdate(watched(), own?.() ?? null, onMove)));
  createEffect(() => setValue(measure));
  for (const type of ['transitionstart', 'animationstart'])
    makeEventListener(document, type, wake, true);
  const observer = new MutationObserver(wake);
  observer.observe(document, { subtree: true, childList: true, attributes: true });
  // A style rule can push the board along with no change of markup, but the page then grows.
  const sizes = new ResizeObserver(onMove);
  sizes.observe(document.documentElement, { box: 'border-box' });
  onCleanup(() => [observer.disconnect(), sizes.disconnect(), cancelAnimationFrame(frame)]);
  return value;
}

/**
 * Turns a viewport box into one for a child of `mount`. The mount lies in the document, so its
 * children scroll with the page and do not lag a frame behind it.
 */
export function relativeTo(mount: HTMLElement, box: Box): Box {
  const origin = mount.getBoundingClientRect();
  const zoom = mount.currentCSSZoom ?? 1;
  return {
    left: (box.left - origin.left) / zoom,
    top: (box.top - origin.top) / zoom,
    width: box.width / zoom,
    height: box.height / zoom,
  };
}

export const boxStyle = ({ left, top, width, height }: Box) => ({
  left: `${left}px`,
  top: `${top}px`,
  width: `${width}px`,
  height: `${height}px`,
});
