import { intersect, type Box, type Cell, type Size } from '../../engine/doors/core';
import { boxOfCells } from '../hints/in-view';
import type { Anchor } from '../host/page';

/** Less than this, in pixels, may be cut off by rounding alone. */
const SLACK = 2;

/** Scrolls a page only if some of these cells are out of view: to the whole board, where that fits. */
export function showCells(anchor: Anchor, viewport: Box, size: Size, cells: Cell[]) {
  if (cells.length === 0) return;
  const part = () => boxOfCells(anchor.measure(), size, cells);
  const seen = intersect(part(), intersect(anchor.clip(), viewport));
  const fitsIn = (box: Box, view: Box) =>
    box.width <= view.width + SLACK && box.height <= view.height + SLACK;
  if (fitsIn(part(), seen)) return;
  const fits = [anchor.clip(), viewport].every((view) => fitsIn(anchor.measure(), view));
  anchor.scrollTo(fits ? undefined : part);
}
