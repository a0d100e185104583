/** The daily's numbers: discs of ink with something written on them. */
import { mean, median } from './colour';
import { holds, type FoundGrid } from './grid';
import { around, isColoured, levelsOf, Plane, type Pixels, type Point } from './plane';
import { INK, PAPER, regionsOf, type Extent } from './regions';

interface Disc extends Point {
  radius: number;
}

const RAYS = around({ x: 0, y: 0 }, 1, 24);
/** A wall or a pointer may spoil the rest. */
const FEWEST_RAYS = 13;
const SMALLEST_RADIUS = 5;

const GROUPS_TRIED = 3;
/** In cells. A disc further than this from a cell's centre is not on the board. */
const OFF_CENTRE = 0.12;

/** Discs of one size, with the image in the theme that shows them as dark. */
export interface DiscGroup {
  plane: Plane;
  discs: Disc[];
}

export function findDiscGroups(pixels: Pixels): DiscGroup[] {
  const levels = levelsOf(pixels);
  return (['light', 'dark'] as const).flatMap((theme) => {
    const plane = new Plane(pixels, levels, theme);
    return findDiscs(plane)
      .slice(0, GROUPS_TRIED)
      .map((discs) => ({ plane, discs }));
  });
}

/** The group with most discs in the middles of a grid's cells, if any has some. */
export function discsOn(grid: FoundGrid, groups: DiscGroup[]) {
  const { x, y, pitch } = grid.lattice;
  const isCentred = (offset: number) => Math.abs(((offset / pitch) % 1) - 0.5) < OFF_CENTRE;
  const isClue = (disc: Disc) =>
    holds(grid, disc) &&
    isCentred(disc.x - x) &&
    isCentred(disc.y - y) &&
    Math.abs(disc.radius / pitch - 0.33) < 0.14;
  const [best] = groups
    .map(({ plane, discs }) => ({ plane, discs: discs.filter(isClue) }))
    .sort((a, b) => b.discs.length - a.discs.length);
  return best?.discs[0] && { ...best, radius: median(best.discs.map(({ radius }) => radius)) };
}

/** A finished board has no grid lines left. The decoys under "How to play" lie on a line too, but in one row. */
export function lieOnLine({ plane, discs }: DiscGroup): boolean {
  const touched = discs.filter(
    (disc) =>
      around(disc, 1.3 * disc.radius, 4).some((point) => isColoured(plane, point)) &&
      !around(disc, 0.85 * disc.radius, 4).every((point) => isColoured(plane, point)),
  );
  return (
    touched.length > 2 &&
    touched.length > 0.8 * discs.length &&
    touched.some(({ y, radius }) => Math.abs(y - touched[0]!.y) > radius)
  );
}

/** In groups of one size, largest group first. */
function findDiscs(plane: Plane): Disc[][] {
  const { mask, holes } = findHoles(plane);
  const groups: Disc[][] = [];
  for (const hole of holes) {
    const disc = discAround(plane, mask, hole);
    if (!disc) continue;
    const group = groups.find(([first]) => Math.abs(Math.log(first!.radius / disc.radius)) < 0.15);
    const isKnown = group?.some(
      (other) => Math.hypot(other.x - disc.x, other.y - disc.y) < disc.radius,
    );
    if (!group) groups.push([disc]);
    else if (!isKnown) group.push(disc);
  }
  const weight = (group: Disc[]) => group.length * group[0]!.radius;
  return groups.sort((a, b) => weight(b) - weight(a));
}

/** Sends rays out from a hole to where the ink ends, and fits a circle to those ends. */
function discAround(
  plane: Plane,
  mask: Uint8Array,
  { left, top, right, bottom }: Extent,
): Disc | undefined {
  const { width, height } = plane.pixels;
  const tall = bottom - top;
  const [fromX, fromY] = [(left + right) / 2, (top + bottom) / 2];
  const ends: Point[] = [];
  let missed = 0;
  for (const ray of RAYS) {
    let reach = 0;
    let inked = 0;
    for (; reach < 3 * tall; reach += 0.5) {
      const x = fromX + ray.x * reach;
      const y = fromY + ray.y * reach;
      const pixel =
        x >= 0 && y >= 0 && x < width && y < height
          ? mask[Math.floor(y) * width + Math.floor(x)]
          : PAPER;
      if (pixel === INK) inked = reach + 0.25;
      // A speck of noise or a nook beside a wall can be a hole too, so the last ink is the edge.
      if (pixel === PAPER) break;
    }
    if (reach < 3 * tall) ends.push({ x: fromX + ray.x * inked, y: fromY + ray.y * inked });
    else if (++missed > RAYS.length - FEWEST_RAYS) return undefined;
  }

  while (ends.length >= FEWEST_RAYS) {
    const disc = fitCircle(ends);
    const errors = ends.map(({ x, y }) =>
      Math.abs(Math.hypot(x - disc.x, y - disc.y) - disc.radius),
    );
    const worst = Math.max(...errors);
    if (worst < 0.6 + 0.03 * disc.radius) {
      // A letter "o" is round too, but nearly all hole.
      const isPlausible =
        disc.radius >= SMALLEST_RADIUS && disc.radius > 0.85 * tall && disc.radius < 2.4 * tall;
      return isPlausible && Math.hypot(disc.x - fromX, disc.y - fromY) < 0.6 * disc.radius
        ? disc
        : undefined;
    }
    ends.splice(errors.indexOf(worst), 1);
  }
  return undefined;
}

/** By least squares on the circle's equation. */
function fitCircle(points: Point[]): Disc {
  const centre = { x: mean(points.map(({ x }) => x)), y: mean(points.map(({ y }) => y)) };
  let [xx, xy, yy, xPull, yPull] = [0, 0, 0, 0, 0];
  for (const point of points) {
    const [x, y] = [point.x - centre.x, point.y - centre.y];
    xx += x * x;
    xy += x * y;
    yy += y * y;
    xPull += (x * (x * x + y * y)) / 2;
    yPull += (y * (x * x + y * y)) / 2;
  }
  const determinant = xx * yy - xy * xy || 1;
  const [x, y] = [(xPull * yy - yPull * xy) / determinant, (yPull * xx - xPull * xy) / determinant];
  return {
    x: centre.x + x,
    y: centre.y + y,
    radius: Math.sqrt(x * x + y * y + (xx + yy) / points.length),
  };
}

const HOLE = 2;

/** A pixel is ink if no channel is lighter than this. */
const INK_LEVEL = 105;
const SHORTEST_HOLE = 4;

/** Sorts pixels into ink, paper, and small holes in the ink, such as the digits on a disc. */
function findHoles(plane: Plane): { mask: Uint8Array; holes: Extent[] } {
  const { width, height } = plane.pixels;
  const mask = inkMask(plane);
  const runs = regionsOf(mask, width);

  // Even on a board of three cells a side, a number is under a fifth of its width.
  const largest = Math.min(width, height) / 5;
  const boxes = runs.boxes();
  const isSmall = ({ left, top, right, bottom }: Extent) =>
    right - left < largest && bottom - top < largest;
  for (let run = 0; run < runs.count; run++) {
    const start = runs.row[run]! * width;
    if (isSmall(boxes.get(runs.rootOf(run))!))
      mask.fill(HOLE, start + runs.left[run]!, start + runs.right[run]!);
  }
  const isDigitShaped = ({ left, top, right, bottom }: Extent) =>
    bottom - top >= SHORTEST_HOLE && right - left <= 2.6 * (bottom - top);
  return { mask, holes: [...boxes.values()].filter((box) => isSmall(box) && isDigitShaped(box)) };
}

function inkMask(plane: Plane): Uint8Array {
  const { data, width, height } = plane.pixels;
  const inkTable = (channel: number) =>
    new Uint8Array(256).map((_, byte) =>
      plane.valueOfByte(byte, channel) < INK_LEVEL ? INK : PAPER,
    );
  const [red, green, blue] = [inkTable(0), inkTable(1), inkTable(2)];
  const mask = new Uint8Array(width * height);
  for (let pixel = 0, byte = 0; pixel < mask.length; pixel++, byte += 4)
    mask[pixel] = red[data[byte]!]! & green[data[byte + 1]!]! & blue[data[byte + 2]!]!;
  return mask;
}
