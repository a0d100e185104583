import type { GridReading, SeenGrid } from '../core/seen-grid';
import { KIND_NAMES, kindOf, type KindName, type Puzzle } from '../kinds/light';

/** No kind can read a grid with a longer side than this, so a reader need not look for one. */
export const LONGEST_SEEN_SIDE = Math.max(...KIND_NAMES.map((kind) => kindOf({ kind }).sides.max));

export interface GridOptions {
  /** Where the kind is known, no other is tried. */
  kind?: KindName;
  /** Empty at first, and the same for each reading of one page. */
  memory?: Partial<Record<KindName, object>>;
}

/** What each kind makes of a grid as seen. */
export const readingsOfGrid = (grid: SeenGrid, { kind: only, memory = {} }: GridOptions = {}) =>
  (only ? [only] : KIND_NAMES).map((kind) =>
    kindOf({ kind }).readGrid(grid, (memory[kind] ??= {})),
  );

/** A board beats a doubt, which beats a reason why it is neither. */
export function readGrid(grid: SeenGrid, options?: GridOptions): GridReading<Puzzle> {
  const readings = readingsOfGrid(grid, options);
  return (
    readings.find(({ state }) => state === 'board') ??
    readings.find(({ state }) => state === 'doubt') ??
    readings.find((reading) => reading.state === 'other' && reading.reason) ?? { state: 'other' }
  );
}
