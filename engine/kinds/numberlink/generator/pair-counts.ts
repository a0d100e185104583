import type { Bounds } from '../../../core/limits';
import type { Size } from '../../../core/puzzle';

/** Setters' pairs grow with a board's side, not its area: 7 at 10x10, and 11 at 15x15. */
export const usualPairs = ({ rows, cols }: Size) => Math.max(4, (3 * (rows + cols) + 2) >> 3);

/** From the published counts, up to where the paths would be stubs. */
export const pairRange = ({ rows, cols }: Size): Bounds => ({
  min: Math.max(4, Math.floor((37 * (rows + cols)) / 100)),
  max: Math.floor((rows * cols) / 9) + 4,
});
