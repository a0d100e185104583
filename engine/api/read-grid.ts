import type { GridReading, SeenGrid } from '../core/seen-grid';
import { KIND_NAMES, kindOf, type KindName, type PuzzleOf } from '../kinds/light';

/** The puzzles of the kinds that have a `readGrid`. */
export type SeenPuzzle = PuzzleOf<'zip'>;

const READING_KINDS = KIND_NAMES.filter((kind) => kindOf({ kind }).readGrid);

/** No kind can read a grid with a longer side than this, so a reader need not look for one. */
export const LONGEST_SEEN_SIDE = Math.max(
  ...READING_KINDS.map((kind) => kindOf({ kind }).sides.max),
);

export interface GridOptions {
  /** Where the kind is known, no other is tried. */
  kind?: KindName;
  /** Empty at first, and the same for each reading of one page. */
  memory?: Partial<Record<KindName, object>>;
}

/** Offers a grid as seen to each kind. A board beats a doubt, which beats a reason why it is neither. */
export function readGrid(grid: SeenGrid, options: GridOptions = {}): GridReading<SeenPuzzle> {
  const { memory = {} } = options;
  const readings = (options.kind ? [options.kind] : READING_KINDS).flatMap(
    (kind) => kindOf({ kind }).readGrid?.(grid, (memory[kind] ??= {})) ?? [],
  ) as GridReading<SeenPuzzle>[];
  return (
    readings.find(({ state }) => state === 'board') ??
    readings.find(({ state }) => state === 'doubt') ??
    readings.find((reading) => reading.state === 'other' && reading.reason) ?? { state: 'other' }
  );
}
