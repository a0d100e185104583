import { glyphOf, soften, type Glyph } from './glyph';
import { clamp01, type Plane, type Point } from './plane';

/** The patch that is read is this many samples, and this many cells, across. */
const PATCH = 56;
const WINDOW = 0.84;
/** In cells. Every digit reaches this close to the middle, and the rim of a disc never does. */
const CORE = { across: 0.19, down: 0.09 };
const CORE_RADIUS = 0.2;
const FAINTEST_WRITING = 40;
const STROKE = 0.45;
const SHORTEST_DIGIT = 0.14;

export interface Writing {
  glyph: Glyph;
  /** In cells. */
  height: number;
}

const offsetOf = (step: number) => ((step + 0.5) / PATCH - 0.5) * WINDOW;
const SAMPLES = Array.from({ length: PATCH * PATCH }, (_, index) => ({
  index,
  x: offsetOf(index % PATCH),
  y: offsetOf(Math.floor(index / PATCH)),
}));
const MIDDLE = SAMPLES.filter(({ x, y }) => Math.hypot(x, y) < CORE_RADIUS);
const SEEDS = SAMPLES.filter(({ x, y }) => Math.abs(x) < CORE.across && Math.abs(y) < CORE.down);
const AROUND = [-PATCH - 1, -PATCH, -PATCH + 1, -1, 1, PATCH - 1, PATCH, PATCH + 1];

/** What is written in the middle of a cell, dark or light, whatever it is written on. */
export function writingAt(plane: Plane, centre: Point, pitch: number): Writing | 'blank' | 'unclear' {
  const lightnessAt = ({ x, y }: Point) => plane.lightness(centre.x + x * pitch, centre.y + y * pitch);
  const middle = MIDDLE.map(lightnessAt);
  const [darkest, lightest] = [Math.min(...middle), Math.max(...middle)];
  if (lightest - darkest < FAINTEST_WRITING / 2) return 'blank';
  if (lightest - darkest < FAINTEST_WRITING) return 'unclear';

  const light = Float32Array.from(SAMPLES, (sample) => (lightnessAt(sample) - darkest) / (lightest - darkest));
  // Taken the wrong way round, the strokes are the paper, which runs out of the patch, or the disc, which is taller.
  const [writing] = [light, light.map((value) => 1 - value)]
    .map(strokesIn)
    .filter((each) => each !== undefined)
    .sort((a, b) => a.height - b.height);
  return writing ?? 'unclear';
}

/** Floods outwards from the middle, so that a ring or a wall is left behind. */
function strokesIn(levels: Float32Array): Writing | undefined {
  const strokes = new Set(SEEDS.map(({ index }) => index).filter((index) => levels[index]! > STROKE));
  const values = new Float32Array(levels.length);
  let [top, bottom] = [PATCH, 0];
  for (const index of strokes) {
    const [col, row] = [index % PATCH, Math.floor(index / PATCH)];
    if (Math.min(col, row) === 0 || Math.max(col, row) === PATCH - 1) return undefined;
    [top, bottom] = [Math.min(top, row), Math.max(bottom, row + 1)];
    for (const step of AROUND) {
      const level = levels[index + step]!;
      values[index + step] = clamp01((level - 0.15) / 0.7);
      if (level > STROKE) strokes.add(index + step);
    }
  }
  const height = ((bottom - top) * WINDOW) / PATCH;
  if (height < SHORTEST_DIGIT) return undefined;
  return { glyph: glyphOf(soften({ width: PATCH, height: PATCH, values })), height };
}
