/** A board whose corners the user has marked, as in a photograph. */
import type { Box } from '../core/box';
import { range } from '../core/geometry';
import type { Size } from '../core/puzzle';
import { gapFromBlend, mean } from './colour';
import { Plane, UNSTRETCHED, type Pixels, type Point } from './plane';
import { halve } from './pyramid';
import { projectionOnto, straighten, type Corners } from './straighten';

/** Where a board is. Its corners are shares of the image's width and height. */
export interface Outline extends Size {
  corners: Corners;
}

/** In pixels: a straightened cell, and the longest straightened side. */
const [CELL, LONGEST_SIDE] = [72, 1600];
/** In cells: how far from its mark a corner is looked for, in what steps, and what lies beside the border. */
const [REACH, STEP, FLANK] = [0.36, 0.03, 0.12];
const FAINTEST_BORDER = 12;

export const inPixels = ({ width, height }: Pixels, corners: Corners) =>
  corners.map(({ x, y }) => ({ x: x * width, y: y * height })) as Corners;

/** The board, upright and with square cells, and its box in that image. `margin` is in cells. */
export function straightened(
  pixels: Pixels,
  outline: Outline,
  margin = 0,
): { box: Box; image: Pixels } {
  const { rows, cols } = outline;
  const cell = Math.min(CELL, Math.floor(LONGEST_SIDE / Math.max(rows, cols)));
  const corners = inPixels(pixels, outline.corners);
  // Sampling a far larger picture would miss its thin lines.
  const isFarLarger =
    Math.hypot(corners[1].x - corners[0].x, corners[1].y - corners[0].y) > 2 * cols * cell;
  if (isFarLarger && Math.min(pixels.width, pixels.height) > cols * cell)
    return straightened(halve(pixels), outline, margin);
  const left = Math.round(margin * cell);
  const box = { left, top: left, width: cols * cell, height: rows * cell };
  return { box, image: straighten(pixels, corners, box, left) };
}

/** Corners are dragged only roughly, so each side is moved onto the straight line nearest to it, if there is one. */
export function snapToBorder(pixels: Pixels, outline: Outline): Outline {
  const { rows, cols } = outline;
  const { image, box } = straightened(pixels, outline, REACH + FLANK);
  const plane = new Plane(image, UNSTRETCHED, 'light');
  const cell = box.width / cols;
  const offsets = range(2 * Math.round(REACH / STEP) + 1).map((step) => step * STEP - REACH);

  /** How far to move each end of a side, in cells. `pointAt` takes a share along it and an offset across. */
  function shiftOf(pointAt: (along: number, across: number) => Point): [number, number] {
    const colourAt = (along: number, across: number) => {
      const { x, y } = pointAt(along, across);
      return plane.colour({ x: box.left + x * cell, y: box.top + y * cell });
    };
    const alongs = range(40).map((step) => (step + 2) / 43);
    let best = { shift: [0, 0] as [number, number], contrast: FAINTEST_BORDER };
    for (const from of offsets)
      for (const to of offsets) {
        const contrasts = alongs.map((along) => {
          const at = (across: number) => colourAt(along, from + along * (to - from) + across);
          const flanks = [at(-FLANK), at(FLANK)] as const;
          // Three samples, so that the middle of a thick border does best.
          return mean([-STEP, 0, STEP].map((across) => gapFromBlend(at(across), ...flanks)));
        });
        // A row of clues has more ink than a thin border, but has gaps.
        const contrast = mean(contrasts.map(Math.sqrt)) ** 2;
        if (contrast > best.contrast) best = { shift: [from, to], contrast };
      }
    return best.shift;
  }

  const [top, bottom] = [0, rows].map((y) =>
    shiftOf((along, across) => ({ x: along * cols, y: y + across })),
  );
  const [left, right] = [0, cols].map((x) =>
    shiftOf((along, across) => ({ x: x + across, y: along * rows })),
  );
  const project = projectionOnto(outline.corners);
  const corners: Corners = [
    project(left![0] / cols, top![0] / rows),
    project(1 + right![0] / cols, top![1] / rows),
    project(1 + right![1] / cols, 1 + bottom![1] / rows),
    project(left![1] / cols, 1 + bottom![0] / rows),
  ];
  return { rows, cols, corners };
}
