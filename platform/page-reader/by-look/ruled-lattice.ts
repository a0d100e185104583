import { allCells, colOf, rowOf, type Size } from '../../../engine/doors/core';
import { pixels, split } from './css-values';
import { cluster, isBoardShaped, SMALLEST_CELL, stepOf, type Lattice } from './lattice';
import {
  around,
  heightOf,
  lengthOf,
  median,
  middleX,
  rect,
  rectOf,
  thicknessOf,
  transform,
  transpose,
  widthOf,
  type Rect,
} from './rect';
import { svgPatches } from './svg-patches';

/** A drawing with more shapes than this is a chart or a map. */
const MOST_SHAPES = 1200;

type Ruling = Size & { bounds: Rect };

/** The lattice of a board that has no element for a cell, but only lines between them. */
export function fitRuledLattice(holder: Element): Lattice | undefined {
  const grid =
    backgroundRuling(holder) ??
    (holder instanceof SVGSVGElement ? (patternRuling(holder) ?? drawnRuling(holder)) : undefined);
  if (!grid) return undefined;

  const { rows, cols, bounds } = grid;
  const [across, down] = [widthOf(bounds) / cols, heightOf(bounds) / rows];
  const boxes = allCells(grid).map((cell) => {
    const [x, y] = [
      bounds.left + colOf(grid, cell) * across,
      bounds.top + rowOf(grid, cell) * down,
    ];
    return rect(x, y, x + across, y + down);
  });
  const then = rectOf(holder);
  return {
    ...grid,
    holder,
    cells: [],
    boxes,
    pitch: Math.min(across, down),
    measure() {
      const now = rectOf(holder);
      const scale = widthOf(now) / widthOf(then);
      return {
        left: now.left + (bounds.left - then.left) * scale,
        top: now.top + (bounds.top - then.top) * scale,
        width: widthOf(bounds) * scale,
        height: heightOf(bounds) * scale,
      };
    },
    refit: () => (holder.checkVisibility() ? fitRuledLattice(holder) : undefined),
  };
}

/** How many tiles fit in a box, if it is a whole number of them. */
function tiling(bounds: Rect, across: number, down: number): Ruling | undefined {
  const counts = [heightOf(bounds) / down, widthOf(bounds) / across];
  const [rows = 0, cols = 0] = counts.map(Math.round);
  const isWhole = counts.every((count) => Math.abs(count - Math.round(count)) < 0.12);
  return isWhole && across >= SMALLEST_CELL && isBoardShaped({ rows, cols }, across, down)
    ? { rows, cols, bounds }
    : undefined;
}

function backgroundRuling(holder: Element): Ruling | undefined {
  const { backgroundImage, backgroundSize } = getComputedStyle(holder);
  if (!backgroundImage.includes('gradient(')) return undefined;
  const box = rectOf(holder);
  const { clientLeft, clientTop, clientWidth, clientHeight } = holder;
  const scale = widthOf(box) / (clientWidth + 2 * clientLeft);
  const inner = transform(
    rect(clientLeft, clientTop, clientLeft + clientWidth, clientTop + clientHeight),
    { a: scale, b: 0, c: 0, d: scale, e: box.left, f: box.top },
  );
  // A repeating gradient's tile ends at its last stop.
  const [image = ''] = split(backgroundImage, ',');
  const period =
    image.startsWith('repeating') && split(image.slice(image.indexOf('(') + 1, -1), ' ').at(-1);
  const [across, down = across] = period ? [period] : split(split(backgroundSize, ',')[0]!, ' ');
  return tiling(inner, pixels(across, clientWidth) * scale, pixels(down, clientHeight) * scale);
}

function patternRuling(holder: SVGSVGElement): Ruling | undefined {
  const pattern = holder.querySelector<SVGPatternElement>('pattern[patternUnits=userSpaceOnUse]');
  const sheet =
    pattern && holder.querySelector<SVGRectElement>(`rect[fill*="#${CSS.escape(pattern.id)}"]`);
  const toScreen = sheet?.getScreenCTM();
  if (!pattern || !sheet || !toScreen) return undefined;
  const [across, down] = [pattern.width.baseVal.value, pattern.height.baseVal.value];
  return tiling(rectOf(sheet), across * toScreen.a, down * toScreen.d);
}

function drawnRuling(holder: SVGSVGElement): Ruling | undefined {
  const shapes = holder.querySelectorAll<SVGGraphicsElement>('line, path, polyline, rect');
  if (shapes.length > MOST_SHAPES) return undefined;
  const rules = [...shapes]
    .flatMap((shape) => svgPatches(shape, getComputedStyle(shape)))
    .filter((patch) => lengthOf(patch) > Math.max(SMALLEST_CELL, 5 * thicknessOf(patch)));
  // The grid's lines are all alike, and unlike the walls and the player's line.
  const widths = cluster(rules.map(thicknessOf), 0.1).map((run) => run.at(-1)!);
  const pens = Map.groupBy(
    rules,
    (rule) => `${rule.colour} ${widths.find((width) => width >= thicknessOf(rule))}`,
  );
  const grids = [...pens.values()].flatMap((lines) => gridOf(lines) ?? []);
  return grids.sort((a, b) => b.rows * b.cols - a.rows * a.cols)[0];
}

/** The outermost lines may be left to a frame, so the others' ends stand for them. */
function gridOf(lines: Rect[]): Ruling | undefined {
  const whole = around(lines);
  const half = thicknessOf(lines[0]!) / 2;
  const bounds = rect(whole.left + half, whole.top + half, whole.right - half, whole.bottom - half);
  const placesOf = (all: Rect[], { left, right }: Rect) => {
    const upright = all.filter((line) => heightOf(line) > widthOf(line)).map(middleX);
    return cluster([left, right, ...upright], SMALLEST_CELL / 2).map(median);
  };
  const [xs, ys] = [placesOf(lines, bounds), placesOf(lines.map(transpose), transpose(bounds))];
  const [across, down] = [stepOf(xs, 0.1), stepOf(ys, 0.1)];
  const size = { rows: ys.length - 1, cols: xs.length - 1 };
  if (!across || !down || !isBoardShaped(size, across, down)) return undefined;
  // Walls can fall on even lines too, but fill less than half of them.
  const drawn = lines.reduce((total, line) => total + lengthOf(line), 0);
  const inner = (size.cols - 1) * heightOf(bounds) + (size.rows - 1) * widthOf(bounds);
  return drawn > inner * 0.55 ? { ...size, bounds } : undefined;
}
