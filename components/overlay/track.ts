import { dequal } from 'dequal';
import { createSignal, onCleanup, type Accessor } from 'solid-js';
import type { Box } from '../../engine/doors/core';

/**
 * Measures on every frame, and signals only a change. No event covers all that can move a
 * board: scrolling, zooming, a banner loading above it, or an animation.
 */
export function createFrameTracker<Value>(measure: () => Value): Accessor<Value> {
  const [value, setValue] = createSignal(measure(), { equals: dequal });
  let frame = requestAnimationFrame(function update() {
    frame = requestAnimationFrame(update);
    setValue(measure);
  });
  onCleanup(() => cancelAnimationFrame(frame));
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
