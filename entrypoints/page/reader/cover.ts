import { intersect } from '../../../engine/doors/core';
import { clipperOf, viewportBox } from '../boxes';

const FAINT_OPACITY = 0.5;
const PROBES = [
  [0.5, 0.5],
  [0.3, 0.3],
  [0.7, 0.3],
  [0.3, 0.7],
  [0.7, 0.7],
] as const;

/** Whether a start screen or dialog hides the board, so that there is nothing to draw on yet. */
export function isCovered(grid: Element): boolean {
  if (grid.closest('[inert], [aria-hidden="true"]')) return true;
  if (!grid.checkVisibility({ visibilityProperty: true })) return true;
  for (let element: Element | null = grid; element; element = element.parentElement) {
    const { opacity, filter } = getComputedStyle(element);
    if (Number(opacity) < FAINT_OPACITY || /blur\((?!0(px)?\))/.test(filter)) return true;
  }

  // A board scrolled largely out of view, or under a sticky header, is not covered.
  const board = grid.getBoundingClientRect();
  const seen = intersect(intersect(board, clipperOf(grid)()), viewportBox());
  if (seen.width * seen.height < (board.width * board.height) / 2) return false;
  const hidden = PROBES.filter(([across, down]) => {
    const top = document.elementFromPoint(
      seen.left + seen.width * across,
      seen.top + seen.height * down,
    );
    // A finished board may ignore the pointer, which then lands on what holds it.
    return (
      top && !grid.contains(top) && !top.contains(grid) && !top.localName.startsWith('throughline-')
    );
  });
  return hidden.length > PROBES.length / 2;
}
