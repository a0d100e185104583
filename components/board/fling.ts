/**
 * For the `touchmove` of anything that is dragged. Chromium takes a quick drag for a fling even
 * under `touch-action: none`, and the next tap then only stops that fling, and gives no click.
 */
export const preventFling = (event: TouchEvent) => event.cancelable && event.preventDefault();
