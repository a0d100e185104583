/** A grid that has only a dot for each cell or corner. */
import { range } from '../../core/geometry';
import { mean } from '../colour';
import type { Point } from '../plane';
import { ridgeAt } from '../pyramid';
import type { Extent } from '../regions';
import {
  byteAt,
  landmarksOn,
  lineAt,
  placeOf,
  pointAt,
  squareCells,
  STEPS,
  type Growth,
  type Style,
} from './growth';
import { findDots } from './landmarks';

const FEWEST_DOTS = 6;
const FAINTEST_INK = 30;
/** The share of its points that one more row or column must show. */
const ENOUGH = 0.8;

/** For each point: whether it has a dot, or a clue or a line that hides one, with bare paper round it. */
function dottedIn(growth: Growth, { left, top, right, bottom }: Extent): boolean[] {
  const { level, origin, pitch, landmarks } = growth;
  const paper = byteAt(level, origin.x + 4, origin.y + 4);
  const isInked = (x: number, y: number) =>
    ridgeAt(level.data, byteAt(level, x, y), paper, paper) > FAINTEST_INK;
  const reach = range(Math.ceil(0.45 * pitch.x));
  function isDotted({ x, y }: Point) {
    const isHidden = [-1, 1].every((way) =>
      reach.some((step) => isInked(x + way * step, y + way * step)),
    );
    const isBeside = [-0.4, 0.4].some((across) =>
      [-0.4, 0.4].some((down) => isInked(x + across * pitch.x, y + down * pitch.y)),
    );
    return !!landmarks.near({ x, y }, 1.5) || (isHidden && !isBeside);
  }
  return range(bottom - top + 1).flatMap((down) =>
    range(right - left + 1).map((across) => isDotted(pointAt(growth, left + across, top + down))),
  );
}

export const DOTTED: Style = {
  weight: 0.2,
  findLandmarks: findDots,
  firstCells: squareCells,
  leadsOn(growth, margin) {
    const line = growth.extent[margin] + STEPS[margin];
    return mean(dottedIn(growth, lineAt(growth.extent, margin, line)).map(Number)) > ENOUGH;
  },
  parts: (growth) =>
    landmarksOn(growth).length < FEWEST_DOTS ? [] : dottedIn(growth, growth.extent),
  // The dots may mark the middles of cells, or their corners.
  places: (growth) => [0.5, 0].map((border) => ({ ...placeOf(growth, border), isDotted: true })),
};
