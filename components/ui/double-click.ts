import { makeEventListener } from '@solid-primitives/event-listener';

/** Drops the rest of a double click if its first press has brought another control under the pointer. */
export function keepDoubleClicksToOneControl(root: HTMLElement) {
  let first: Element | null = null;
  function onClick(event: MouseEvent) {
    const control = (event.target as Element).closest('button, label, summary');
    // Two taps count as double even when they are a finger's width apart.
    const isRepeat = event.detail > 1 && (event as PointerEvent).pointerType !== 'touch';
    if (!isRepeat) first = control;
    if (!control || control === first) return;
    event.preventDefault();
    event.stopPropagation();
  }
  makeEventListener(root, 'click', onClick, { capture: true });
}
