import { createSelector, createSignal, For, type JSX } from 'solid-js';
import { cellAt, cellTowards, range, type Cell, type Size } from '../../engine/doors/core';
import { ARROW_KEYS } from './arrow-keys';
import { preventFling } from './fling';
import type { Point } from './shapes';

interface CellGridProps {
  size: Size;
  label: string;
  /** What a cell holds, in phrases that follow its row and column. */
  describe: (cell: Cell) => string[];
  /** Enter or Space on a cell. */
  onActivate: (cell: Cell) => void;
  /** An arrow key. The cursor follows unless this returns false. */
  onArrow?: (from: Cell, to: Cell, event: KeyboardEvent) => boolean | void;
  /** Any other key on a cell. */
  onKey?: (cell: Cell, event: KeyboardEvent) => void;
  /** Pointer and other handlers for the whole grid. */
  handlers: JSX.HTMLAttributes<HTMLDivElement>;
}

/** Lies over a board to take its input, and is what the keyboard and screen readers meet. */
export function CellGrid(props: CellGridProps) {
  const [cursor, setCursor] = createSignal<Cell>(0);
  const isCursor = createSelector(() => Math.min(cursor(), props.size.rows * props.size.cols - 1));

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLElement }, cell: Cell) {
    const direction = ARROW_KEYS[event.key];
    if (!direction && event.key !== 'Enter' && event.key !== ' ') return props.onKey?.(cell, event);
    event.preventDefault();
    if (!direction) return props.onActivate(cell);
    const next = cellTowards(props.size, cell, direction);
    if (next === undefined || props.onArrow?.(cell, next, event) === false) return;
    const grid = event.currentTarget.closest('.cell-grid')!;
    grid.querySelectorAll<HTMLElement>('[role=gridcell]').item(next).focus();
  }

  return (
    <div
      class="cell-grid"
      role="grid"
      aria-label={props.label}
      on:touchmove={preventFling}
      {...props.handlers}
    >
      <For each={range(props.size.rows)}>
        {(row) => (
          <div role="row">
            <For each={range(props.size.cols)}>
              {(col) => {
                const cell = () => row * props.size.cols + col;
                return (
                  <div
                    role="gridcell"
                    tabindex={isCursor(cell()) ? 0 : -1}
                    aria-label={[
                      `Row ${row + 1}, column ${col + 1}`,
                      ...props.describe(cell()),
                    ].join(', ')}
                    onFocus={() => setCursor(cell())}
                    onKeyDown={(event) => onKeyDown(event, cell())}
                  />
                );
              }}
            </For>
          </div>
        )}
      </For>
    </div>
  );
}

/** Where a pointer event on the grid happened, in cells. */
export function pointOf(
  size: Size,
  event: { clientX: number; clientY: number; currentTarget: Element },
): Point {
  const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
  return {
    x: ((event.clientX - left) / width) * size.cols,
    y: ((event.clientY - top) / height) * size.rows,
  };
}

export const cellUnder = (size: Size, { x, y }: Point) =>
  cellAt(size, Math.floor(y), Math.floor(x));

/** The edge whose border lies within `reach` of a point, if any does. */
export function edgeNear(size: Size, point: Point, reach: number): [Cell, Cell] | undefined {
  const [across, down] = [(point.x % 1) - 0.5, (point.y % 1) - 0.5];
  const cell = cellUnder(size, point);
  if (cell === undefined || Math.max(Math.abs(across), Math.abs(down)) < 0.5 - reach)
    return undefined;
  const sideways = across > 0 ? 'right' : 'left';
  const upright = down > 0 ? 'down' : 'up';
  const other = cellTowards(size, cell, Math.abs(across) > Math.abs(down) ? sideways : upright);
  return other === undefined ? undefined : [cell, other];
}
