/** Places a grid to a fraction of a pixel. A wall can be told from a line only by so much. */
import type { Box } from '../../core/box';
import { range } from '../../core/geometry';
import type { Size } from '../../core/puzzle';
import { gapFromBlend, mean, median, sum, type Rgb } from '../colour';
import type { Plane } from '../plane';

/** In cells: how far to each side of a line it is looked for, pass by pass. A narrow look is the most exact, but only once it is near. */
const REACHES = [0.19, 0.15, 0.13];
/** Where along each cell. */
const ALONG = [0.16, 0.24, 0.76, 0.84];
const MOST_CUTS = 32;

/** Moves a box onto the middles of its grid's lines. */
export function align(plane: Plane, box: Box, { rows, cols }: Size): Box {
  let x: Axis = { from: box.left, pitch: box.width / cols, count: cols, walled: [] };
  let y: Axis = { from: box.top, pitch: box.height / rows, count: rows, walled: [] };
  for (const reach of REACHES) {
    x = alignAxis(x, y, reach, (x, y) => plane.colour({ x, y }));
    y = alignAxis(y, x, reach, (y, x) => plane.colour({ x, y }));
  }
  return { left: x.from, top: y.from, width: x.pitch * cols, height: y.pitch * rows };
}

interface Axis {
  from: number;
  pitch: number;
  count: number;
  /** The lines that a pass has found to be mostly wall. A narrower pass may look only inside the wall, and miss it. */
  walled: number[];
}

function alignAxis(
  axis: Axis,
  other: Axis,
  share: number,
  colourAt: (across: number, along: number) => Rgb,
): Axis {
  const reach = Math.max(2.5, share * axis.pitch);
  const offsets = range(33).map((step) => (step / 16 - 1) * reach);
  const cuts = range(other.count)
    .flatMap((cell) => ALONG.map((along) => other.from + (cell + along) * other.pitch))
    .filter((_, index, all) => (index * MOST_CUTS) % all.length < MOST_CUTS);
  const unwalled = range(axis.count).filter((line) => line > 0 && !axis.walled.includes(line));
  const lines = unwalled.map((line) => {
    const expected = axis.from + line * axis.pitch;
    const profiles = cuts.map((along) => {
      const colours = offsets.map((offset) => colourAt(expected + offset, along));
      return colours.map((colour) => gapFromBlend(colour, colours[0]!, colours.at(-1)!));
    });
    // The median leaves out walls and clues.
    const profile = offsets.map((_, step) => median(profiles.map((each) => each[step]!)));
    const peak = Math.max(...profile);
    const weights = profile.map((gap) => Math.max(0, gap - 0.25 * peak));
    const error = sum(weights.map((weight, step) => weight * offsets[step]!)) / (sum(weights) || 1);
    return { line, error, mass: sum(weights) };
  });
  // A line that is mostly wall may lie to one side.
  const usual = lines.map(({ mass }) => mass).sort((a, b) => a - b)[Math.floor(lines.length / 3)]!;
  const plain = lines.filter(({ mass }) => mass > 0 && mass < 2 * usual);
  const walled = lines.flatMap(({ line, mass }) => (usual > 0 && mass >= 2 * usual ? line : []));
  const middle = mean(plain.map(({ line }) => line));
  const spread = sum(plain.map(({ line }) => (line - middle) ** 2));
  if (spread === 0) return axis;
  const slope = sum(plain.map(({ line, error }) => (line - middle) * error)) / spread;
  const shift = mean(plain.map(({ error }) => error)) - slope * middle;
  return {
    ...axis,
    from: axis.from + shift,
    pitch: axis.pitch + slope,
    walled: [...axis.walled, ...walled],
  };
}
