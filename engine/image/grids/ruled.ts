/** A grid of lines, solid or dashed, or of gaps between tiles. */
import { mean } from '../colour';
import { innerSides, onwardSides, OUTWARD, type RunsOn } from '../grid';
import type { Side } from '../lattice';
import { ridgeAt } from '../pyramid';
import {
  byteAt,
  fitsImage,
  landmarksOn,
  lineAt,
  placeOf,
  pointAt,
  squareCells,
  STEPS,
  type Growth,
  type Style,
} from './growth';
import { findCrossings } from './landmarks';

const MOST_OBLONG = 1.25;
/** The share of its lines that one more row or column must show. Stubs show that a grid was cut off. */
const ENOUGH = { alone: 0.8, withCrossings: 0.5, atFarEnds: 0.6, stubs: 0.75 };
/** An outer row with few crossings, which lacks this share of its lines, is only a caption. */
const STRAY_MISSING = 0.15;
/** Along a side: between any wall that crosses it and the player's line, so that they show even then. */
const ENDS = [
  [0.145, 0.25, 0.09],
  [0.75, 0.855, 0.91],
];
const MIDDLE = [0.32, 0.41, 0.5, 0.59, 0.68];
/** In cells: how far a wall may be drawn inside its cell, where it hides the line beside it. */
const INSIDE = 0.11;
/** As a multiple of the contrast of its crossings. */
const BOLDEST_LINE = 2.2;
/** In cells: just clear of a wall. */
const FLANK = 0.15;

const faintestOn = ({ contrast }: Growth) => Math.max(2.5, Math.min(15, 0.3 * contrast));

/** The contrast of any line, gap or wall that runs along a side at one place, or 0 if it is too faint to be the grid's. */
function contrastAt(growth: Growth, { row, col, upright }: Side, along: number, aside = 0): number {
  const { level, pitch } = growth;
  const { x, y } = pointAt(
    growth,
    col + (upright ? aside : along),
    row + (upright ? along : aside),
  );
  if (x < 0 || y < 0 || x >= level.width || y >= level.height) return 0;
  const at = (across: number) =>
    upright ? byteAt(level, x + across, y) : byteAt(level, x, y + across);
  const image = upright ? level.alongColumns : level.alongRows;
  let most = 0;
  for (const flank of [2, Math.max(3, Math.round(FLANK * pitch.x))])
    for (let across = -1; across <= 1; across++)
      most = Math.max(most, ridgeAt(image, at(across), at(across - flank), at(across + flank)));
  return most > faintestOn(growth) ? most : 0;
}

/**
 * A grid line shows at both its ends, and a wall all along. The strokes of a caption beside the
 * board may show at the ends by chance, but are bolder than a line.
 */
function isDrawn(growth: Growth, side: Side): boolean {
  const contrasts = ENDS.map((end) => end.map((along) => contrastAt(growth, side, along)));
  const isLine = (contrast: number) => contrast > 0 && contrast < BOLDEST_LINE * growth.contrast;
  if (contrasts.every((end) => end.some(isLine))) return true;
  if (
    contrasts.every((end) => end.some(Boolean)) &&
    MIDDLE.every((along) => contrastAt(growth, side, along))
  )
    return true;
  return [-INSIDE, INSIDE].some((aside) =>
    [0.2, ...MIDDLE, 0.8].every(
      (along) => contrastAt(growth, side, along, aside) > growth.contrast,
    ),
  );
}

/** Whether a side shows at the end that lies further one way. */
const showsAtEnd = (growth: Growth, side: Side, way: number) =>
  ENDS[way > 0 ? 1 : 0]!.some((along) => contrastAt(growth, side, along));

export const RULED: Style = {
  weight: 1,
  findLandmarks: findCrossings,
  firstCells(widths, heights) {
    const cells = widths
      .flatMap((x) => heights.map((y) => ({ x, y })))
      .filter(({ x, y }) => Math.max(x / y, y / x) < MOST_OBLONG);
    return cells.length > 0 ? cells : squareCells(widths, heights);
  },
  leadsOn(growth, margin) {
    const sides = onwardSides(growth.extent)[margin];
    const share = mean(sides.map((side) => Number(isDrawn(growth, side))));
    const hasCrossings = (line: number) =>
      landmarksOn(growth, lineAt(growth.extent, margin, line)).length > sides.length / 4;
    // A row of walls hides the crossings on one line, and the near ends of the lines that lead on.
    const line = growth.extent[margin];
    return (
      share >= ENOUGH.alone ||
      (share >= ENOUGH.withCrossings && hasCrossings(line)) ||
      (hasCrossings(line + STEPS[margin]) &&
        mean(sides.map((side) => Number(showsAtEnd(growth, side, STEPS[margin])))) >=
          ENOUGH.atFarEnds)
    );
  },
  isStray(growth, margin) {
    const inner = { ...growth.extent, [margin]: growth.extent[margin] - STEPS[margin] };
    const sides = onwardSides(inner)[margin];
    const crossings = landmarksOn(growth, lineAt(inner, margin, inner[margin]));
    const missing = sides.filter((side) => !isDrawn(growth, side)).length;
    return crossings.length <= sides.length / 3 && missing > STRAY_MISSING * sides.length;
  },
  parts(growth) {
    const { left, top, right, bottom } = growth.extent;
    const size = { rows: bottom - top, cols: right - left };
    return innerSides(size).map(({ side }) =>
      isDrawn(growth, { ...side, row: top + side.row, col: left + side.col }),
    );
  },
  places: (growth) => [{ ...placeOf(growth, 0), runsOn: whereLinesRunOn(growth) }],
};

function whereLinesRunOn(growth: Growth): RunsOn {
  const onward = onwardSides(growth.extent);
  const open = OUTWARD.filter(
    ([margin, step]) =>
      mean(
        onward[margin].map((side) =>
          Number(
            ENDS[step > 0 ? 0 : 1]!.slice(0, 2).every((along) => contrastAt(growth, side, along)),
          ),
        ),
      ) > ENOUGH.stubs,
  );
  if (open.length === 0) return undefined;
  const hasRoom = open.every(([margin, step]) =>
    fitsImage(growth, margin, growth.extent[margin] + step),
  );
  return hasRoom ? 'within-image' : 'off-image';
}
