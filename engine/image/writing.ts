/** What is written in a cell, in whatever style it is drawn. */
import type { Glyph } from '../core/seen-grid';
import { lightnessOf } from '../core/colour';
import { clamp01 } from './colour';
import type { DrawnCell } from './drawing';
import { glyphOf, soften } from './glyph';
import { Plane, type Point } from './plane';

/** The patch that is read is this many samples, and this many cells, across. */
const PATCH = 56;
const WINDOW = 0.84;
/** In cells. Every digit reaches this close to the middle. The second is for inside a small ring. */
const CORE = { across: 0.19, down: 0.09 };
const TIGHT_CORE = { across: 0.13, down: 0.05 };
const SMALLEST_RING = 0.36;
const CORE_RADIUS = 0.2;
const FAINTEST_WRITING = 40;
const STROKE = 0.45;
const SHORTEST_DIGIT = 0.12;

interface Writing {
  glyph: Glyph;
  /** In cells. */
  height: number;
  width: number;
  /** Whether it ran out of the patch, so that it may have part of a wall or a ring in it. */
  isUnclear?: boolean;
}

const offsetOf = (step: number) => ((step + 0.5) / PATCH - 0.5) * WINDOW;
const SAMPLES = Array.from({ length: PATCH * PATCH }, (_, index) => ({
  index,
  x: offsetOf(index % PATCH),
  y: offsetOf(Math.floor(index / PATCH)),
}));
const MIDDLE = SAMPLES.filter(({ x, y }) => Math.hypot(x, y) < CORE_RADIUS);
const seedsIn = ({ across, down }: typeof CORE) =>
  SAMPLES.filter(({ x, y }) => Math.abs(x) < across && Math.abs(y) < down).map(
    ({ index }) => index,
  );
const AROUND = [-PATCH - 1, -PATCH, -PATCH + 1, -1, 1, PATCH - 1, PATCH, PATCH + 1];

/** What is written in the middle of a cell, dark or light, whatever it is written on. */
export function writingAt(
  plane: Plane,
  centre: Point,
  pitch: number,
  drawn: DrawnCell,
): Writing | 'blank' | 'unclear' {
  function lightnessAt(offset: Point) {
    const colour = plane.colour({ x: centre.x + offset.x * pitch, y: centre.y + offset.y * pitch });
    // A disc lies over the player's line, but bare writing may touch it.
    return lightnessOf(!drawn.disc && drawn.isMarkAt(offset, colour) ? drawn.paper : colour);
  }
  const middle = MIDDLE.map(lightnessAt);
  const [darkest, lightest] = [Math.min(...middle), Math.max(...middle)];
  if (lightest - darkest < FAINTEST_WRITING / 2) return 'blank';
  if (lightest - darkest < FAINTEST_WRITING) return 'unclear';

  const light = Float32Array.from(
    SAMPLES,
    (sample) => (lightnessAt(sample) - darkest) / (lightest - darkest),
  );
  // Taken the wrong way round, the strokes are the paper, which runs out of the patch, or the disc, which is taller.
  const shortestFrom = (core: typeof CORE) =>
    [light, light.map((value) => 1 - value)]
      .flatMap((levels) => strokesIn(levels, seedsIn(core)) ?? [])
      .sort((a, b) => a.height - b.height)[0];
  const writing = shortestFrom(CORE);
  if (!writing) {
    if (drawn.disc) return 'unclear';
    const paper = (lightnessOf(drawn.paper) - darkest) / (lightest - darkest);
    const values = light.map((value) => clamp01((Math.abs(value - paper) - 0.15) / 0.7));
    return {
      glyph: glyphOf(soften({ width: PATCH, height: PATCH, values })),
      height: WINDOW,
      width: WINDOW,
      isUnclear: true,
    };
  }
  const mayBeRing =
    writing.height > SMALLEST_RING && Math.abs(writing.width / writing.height - 1) < 0.12;
  const inside = mayBeRing ? shortestFrom(TIGHT_CORE) : undefined;
  return inside && inside.height < 0.85 * writing.height ? inside : writing;
}

/** Floods outwards from the middle, so that a ring or a wall is left behind. */
function strokesIn(levels: Float32Array, seeds: number[]): Writing | undefined {
  const strokes = new Set(seeds.filter((index) => levels[index]! > STROKE));
  const values = new Float32Array(levels.length);
  let [left, top, right, bottom] = [PATCH, PATCH, 0, 0];
  for (const index of strokes) {
    const [col, row] = [index % PATCH, Math.floor(index / PATCH)];
    if (Math.min(col, row) === 0 || Math.max(col, row) === PATCH - 1) return undefined;
    [top, bottom] = [Math.min(top, row), Math.max(bottom, row + 1)];
    [left, right] = [Math.min(left, col), Math.max(right, col + 1)];
    for (const step of AROUND) {
      const level = levels[index + step]!;
      values[index + step] = clamp01((level - 0.15) / 0.7);
      if (level > STROKE) strokes.add(index + step);
    }
  }
  const height = ((bottom - top) * WINDOW) / PATCH;
  const width = ((right - left) * WINDOW) / PATCH;
  if (height < SHORTEST_DIGIT) return undefined;
  return { glyph: glyphOf(soften({ width: PATCH, height: PATCH, values })), height, width };
}
