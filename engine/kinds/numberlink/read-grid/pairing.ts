/** Pairs clues by how alike they look, so that no palette or alphabet is assumed. */
import { cheapestAssignment } from '../../../core/assignment';
import { range } from '../../../core/geometry';
import type { Cell } from '../../../core/puzzle';
import { mismatch, type SeenCell } from '../../../core/seen-grid';
import { faceOf, labelOf } from './clues';

/** Distances between two clues, where 1 is about that of unrelated ones. */
const FURTHEST_PARTNER = 0.2;
/** Any third clue must be this many times as far as a clue's partner, and the margin more. */
const RIVAL_RATIO = 1.8;
const MARGIN = { colour: 0.06, shape: 0.012 };
/** Mismatches with a number: the most that one pair counts for, and the most on average for writing to be numbers. */
const MISMATCH = { worst: 0.6, usual: 0.21 };
/** As a share of the pairs. With fewer that have writing, their numbers are not read. */
const FEWEST_WRITTEN = 0.8;
const MOST_SKIPPED = 20;

export interface Pair {
  ends: [Cell, Cell];
  isSure: boolean;
}

/** By colour alone where that is clear, since a dot may carry a tick or a letter. */
export function pairClues(
  cells: SeenCell[],
  clues: Cell[],
): { pairs: Pair[]; isByColour: boolean } {
  const isLabelled = clues.some((cell) => labelOf(cells[cell]!));
  const byColour = isLabelled
    ? []
    : pairUp(clues, (a, b) => colourDistance(cells[a]!, cells[b]!), MARGIN.colour);
  const isClear = byColour.length * 2 === clues.length && byColour.every(({ isSure }) => isSure);
  const isWritten =
    isLabelled || clues.filter((cell) => cells[cell]!.isInked).length > clues.length / 2;
  if (isClear || !isWritten) return { pairs: byColour, isByColour: true };
  return {
    pairs: pairUp(clues, (a, b) => distance(cells[a]!, cells[b]!), MARGIN.shape),
    isByColour: false,
  };
}

function colourDistance(a: SeenCell, b: SeenCell): number {
  const [one, other] = [faceOf(a), faceOf(b)];
  return Math.hypot(one[0] - other[0], one[1] - other[1], one[2] - other[2]);
}

function distance(a: SeenCell, b: SeenCell): number {
  if (labelOf(a)) return Number(labelOf(a) !== labelOf(b));
  const shapes =
    a.glyph && b.glyph
      ? mismatch(a.glyph, b.glyph)
      : (Number(!!(a.glyph ?? b.glyph)) * FURTHEST_PARTNER) / 2;
  return shapes + colourDistance(a, b);
}

/** Joins the most alike first. A pair is sure if each end is far more like the other than like any third. */
function pairUp(clues: Cell[], distanceOf: (a: Cell, b: Cell) => number, margin: number): Pair[] {
  const choices = clues
    .flatMap((a, index) => clues.slice(index + 1).map((b) => ({ a, b, gap: distanceOf(a, b) })))
    .sort((one, other) => one.gap - other.gap);
  const pairOf = new Map<Cell, Pair & { gap: number }>();
  for (const { a, b, gap } of choices) {
    const rivals = [pairOf.get(a), pairOf.get(b)].filter((pair) => !!pair);
    for (const rival of rivals) rival.isSure &&= gap > RIVAL_RATIO * rival.gap + margin;
    if (rivals.length > 0) continue;
    const pair = { ends: [a, b] as [Cell, Cell], gap, isSure: gap < FURTHEST_PARTNER };
    pairOf.set(a, pair).set(b, pair);
  }
  return [...new Set(pairOf.values())].sort((one, other) => one.ends[0] - other.ends[0]);
}

/** What each pair is called, if that can be read. In a picture only numbers can. */
export function labelsOf(cells: SeenCell[], pairs: Pair[]): string[] | undefined {
  const written = pairs.map(({ ends }) => labelOf(cells[ends[0]]!));
  if (written.every((label) => label !== undefined)) return written;
  const glyphs = pairs.map(({ ends }) => ends.flatMap((end) => cells[end]!.glyph ?? []));
  if (glyphs.filter(({ length }) => length > 0).length < FEWEST_WRITTEN * pairs.length)
    return undefined;
  /** Gives each pair a different one of `count` numbers, and says how well they match on average. */
  function assign(first: number, count: number) {
    const costs = range(count).map((pair) =>
      range(count).map((index) =>
        Math.min(
          MISMATCH.worst,
          ...(glyphs[pair] ?? []).map((glyph) => glyph.mismatch(first + index)),
        ),
      ),
    );
    const given = cheapestAssignment(costs).slice(0, pairs.length);
    const cost =
      given.reduce((total, index, pair) => total + costs[pair]![index]!, 0) / pairs.length;
    return { cost, labels: given.map((index) => String(first + index)) };
  }
  const inOrder = [1, 0]
    .map((first) => assign(first, pairs.length))
    .sort((a, b) => a.cost - b.cost)[0]!;
  if (inOrder.cost < MISMATCH.usual) return inOrder.labels;
  // Some letters look like numbers, so numbers that skip must match better.
  const any = assign(1, pairs.length + MOST_SKIPPED);
  return any.cost < MISMATCH.usual / 2 ? any.labels : undefined;
}
