/** What is on a grid that was found by its cells, in whatever style it is drawn. */
import { allCells } from '../core/geometry';
import type { Cell } from '../core/puzzle';
import { findBars } from './bars';
import { clamp01, gapBetween, median } from './colour';
import { glyphOf, seenGlyph, soften, type Glyph } from './glyph';
import { centreIn, found, unsure, type Contents, type FoundGrid } from './grid';
import { Plane, type Point } from './plane';
import type { Ruling } from './ruling';

const OTHER_HEIGHT = 0.2;
const OTHER_COLOUR = 28;

export function seeSquareContents(plane: Plane, grid: FoundGrid, ruling: Ruling): Contents {
  const writings = allCells(grid).map((cell) =>
    writingAt(plane, centreIn(grid, cell), grid.lattice.pitch),
  );
  const written = writings.filter((writing) => typeof writing !== 'string');
  const usualHeight = median(written.map(({ height }) => height));
  function isUnsure(cell: Cell): boolean {
    const writing = writings[cell]!;
    if (writing === 'unclear') return true;
    if (writing !== 'blank') return Math.abs(writing.height / usualHeight - 1) > OTHER_HEIGHT;
    return gapBetween(plane.colour(centreIn(grid, cell)), ruling.papers[cell]!) > OTHER_COLOUR;
  }
  const bars = findBars(plane, grid, ruling);
  return {
    cells: writings.map((writing) => ({
      texts: [],
      ...(typeof writing !== 'string' && { glyph: seenGlyph(writing.glyph, false) }),
    })),
    bars: found(bars).map((edge) => ({ edge })),
    lines: [],
    unsure: { cells: allCells(grid).filter(isUnsure), walls: unsure(bars) },
  };
}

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
const SHORTEST_DIGIT = 0.14;

interface Writing {
  glyph: Glyph;
  /** In cells. */
  height: number;
  width: number;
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
function writingAt(plane: Plane, centre: Point, pitch: number): Writing | 'blank' | 'unclear' {
  const lightnessAt = ({ x, y }: Point) =>
    plane.lightness(centre.x + x * pitch, centre.y + y * pitch);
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
  if (!writing) return 'unclear';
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
