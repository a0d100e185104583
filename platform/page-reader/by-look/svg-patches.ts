import { colourOf } from '../dom';
import { pixels } from './css-values';
import {
  around,
  grow,
  heightOf,
  rect,
  thicknessOf,
  transform,
  widthOf,
  type Patch,
  type Rect,
} from './rect';

type Point = [x: number, y: number];

/** How many numbers each path command takes. */
const ARITY: Record<string, number> = { h: 1, v: 1, c: 6, s: 4, q: 4, a: 7 };
/** A longer path is a picture, and no part of a board. */
const LONGEST_PATH = 40_000;

const PAINT = [
  'fill',
  'fillOpacity',
  'stroke',
  'strokeOpacity',
  'strokeWidth',
  'vectorEffect',
] as const;
type Paint = Record<(typeof PAINT)[number], string>;

/** What an SVG shape paints: its fill, and each upright or level stretch of its stroke. */
export function svgPatches(element: SVGGraphicsElement, style: Paint): Patch[] {
  let toScreen = element.getScreenCTM();
  let shape: Element | null = element;
  if (element instanceof SVGUseElement) {
    shape = (element.getRootNode() as Document).getElementById(element.href.baseVal.slice(1));
    toScreen &&= toScreen.translate(element.x.baseVal.value, element.y.baseVal.value);
    if (shape) style = styleOfCopy(shape, style);
  }
  if (!toScreen || !(shape instanceof SVGGeometryElement)) return [];
  const matrix = toScreen;
  const isRound = shape.matches('circle, ellipse') || isCircularPath(shape);
  const runs = runsOf(shape, isRound).map((run) =>
    run.map(([x, y]) => transform(rect(x, y, x, y), matrix)),
  );
  const paintOf = (paint: string, opacity: string) => {
    const server = /url\("?#([^")]+)/.exec(paint)?.[1];
    const stop =
      server && (element.getRootNode() as Document).getElementById(server)?.firstElementChild;
    const notation = stop instanceof SVGStopElement ? getComputedStyle(stop).stopColor : paint;
    return colourOf(notation, Number(opacity));
  };

  const fill = paintOf(style.fill, style.fillOpacity);
  const fills = runs.map((run) => ({ ...around(run), colour: fill, isRound }));
  const colour = paintOf(style.stroke, style.strokeOpacity);
  const scale = style.vectorEffect === 'non-scaling-stroke' ? 1 : Math.hypot(matrix.a, matrix.b);
  const half = (pixels(style.strokeWidth, 100) * scale) / 2;
  const strokes = runs.flatMap((run, index) => {
    if (isRound || colour[3] === 0 || half === 0) return [];
    const box = fills[index]!;
    const isRing = run.length === 5 && isStraight(run[0]!, run[4]!, true) && thicknessOf(box) > 8;
    return run.slice(1).flatMap((to, step): Patch | [] => {
      const from = run[step]!;
      const span = around([from, to]);
      if (isStraight(from, to)) return { ...grow(span, half), colour, isRing };
      const isDiagonal = run.length === 2 && Math.abs(widthOf(span) - heightOf(span)) < 1.5;
      return isDiagonal ? { ...span, colour, isDiagonal } : [];
    });
  });
  return [
    // A run of two points has no inside to fill.
    ...fills.filter(
      (patch, index) =>
        (fill[3] > 0 || isRound) && thicknessOf(patch) > 0 && runs[index]!.length > 2,
    ),
    ...strokes,
  ];
}

/** The copy that a `use` makes keeps what its shape sets, and inherits the rest from the `use`. */
function styleOfCopy(shape: Element, inherited: Paint): Paint {
  const [own, above] = [getComputedStyle(shape), getComputedStyle(shape.parentElement ?? shape)];
  const isSet = (name: keyof Paint) =>
    own[name] !== above[name] || shape.hasAttribute(name.replace(/[A-Z]/, '-$&').toLowerCase());
  const paint = Object.fromEntries(
    PAINT.map((name) => [name, (isSet(name) ? own : inherited)[name]]),
  ) as Paint;
  // A rule that fills with black, the default, cannot be told from no rule. Assume one if the copy
  // would otherwise be invisible.
  return paint.fill === 'none' && paint.stroke === 'none' ? own : paint;
}

function isStraight(from: Rect, to: Rect, isSamePlace = false) {
  const box = around([from, to]);
  return isSamePlace ? widthOf(box) + heightOf(box) < 1 : thicknessOf(box) < 1.5;
}

/** Whether a path is one circle, drawn as arcs. */
function isCircularPath(shape: SVGGeometryElement): boolean {
  if (!/^\s*m[^a-z]*(?:m[^a-z]*)?(?:a[^a-df-z]*){1,4}z?\s*$/i.test(shape.getAttribute('d') ?? ''))
    return false;
  const { width, height } = shape.getBBox();
  return Math.abs(width - height) < 0.05 * width && shape.getTotalLength() > 0.95 * Math.PI * width;
}

/** The corners of each unbroken run of a shape's outline. */
function runsOf(shape: SVGGeometryElement, isRound: boolean): Point[][] {
  if (shape instanceof SVGLineElement) {
    const [x1, y1, x2, y2] = [shape.x1, shape.y1, shape.x2, shape.y2].map((at) => at.baseVal.value);
    return parsePath(`M${x1} ${y1} ${x2} ${y2}`);
  }
  if (shape instanceof SVGPathElement && !isRound) return parsePath(shape.getAttribute('d') ?? '');
  if (shape.matches('polyline, polygon'))
    return parsePath(`M${shape.getAttribute('points')}${shape.matches('polygon') ? 'z' : ''}`);
  const { x, y, width, height } = shape.getBBox();
  return parsePath(`M${x} ${y}h${width}v${height}H${x}z`);
}

/** A curve is taken as the corner that it rounds. */
function parsePath(data: string): Point[][] {
  const runs: Point[][] = [];
  let [x, y] = [0, 0];
  if (data.length > LONGEST_PATH) return runs;
  for (const [, letter, rest] of data.matchAll(/([a-df-z])([^a-df-z]*)/gi)) {
    const command = letter!.toLowerCase();
    const values = rest!.match(/-?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?/gi)?.map(Number) ?? [];
    const arity = ARITY[command] ?? 2;
    const run = () => runs.at(-1) ?? [];
    if (command === 'm') runs.push([]);
    if (command === 'z' && run()[0]) run().push(([x, y] = run()[0]!));
    while (values.length >= arity) {
      const taken = values.splice(0, arity);
      const [fromX, fromY] = letter === command ? [x, y] : [0, 0];
      if (command === 'h') run().push([fromX + taken[0]!, y]);
      else if (command === 'v') run().push([x, fromY + taken[0]!]);
      else if (command === 'a') {
        const [toX, toY] = [fromX + taken[5]!, fromY + taken[6]!];
        const startsLevel = (toX - x) * (toY - y) > 0 === (taken[4] === 1);
        run().push(startsLevel ? [toX, y] : [x, toY], [toX, toY]);
      } else
        for (let at = 0; at < arity; at += 2)
          run().push([fromX + taken[at]!, fromY + taken[at + 1]!]);
      [x, y] = run().at(-1) ?? [x, y];
    }
  }
  return runs.filter((run) => run.length > 1);
}
