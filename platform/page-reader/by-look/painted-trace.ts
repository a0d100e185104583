import { allCells, colOf, neighbours, rowOf, tidyEdges } from '../../../engine/doors/core';
import type { Cell, Size } from '../../../engine/doors/core';
import type { Trace } from '../../../engine/doors/daily';
import type { EdgePaint } from './edges';
import { isAlike, type Faces } from './faces';
import { contrast } from './patch';

/** The player's line: by what crosses the edges or, failing that, by the cells that are tinted. */
export function readPaintedTrace(
  size: Size,
  numbers: Cell[],
  edges: EdgePaint[],
  faces: Faces,
): Trace {
  const start = numbers[0]!;
  const shows = (pieces: EdgePaint['bars']) =>
    pieces.some(({ colour }) => contrast(faces.blank, colour) > 0.08);
  // Filled tiles may be joined by filling the gap between them.
  const isBridged = ({ edge, bars }: EdgePaint) =>
    bars.some(
      (bar) =>
        !bar.isRing &&
        shows([bar]) &&
        edge.every((cell) => isAlike(faces.grounds[cell]!, bar.colour)),
    );
  const crossed = edges
    .filter((each) => each.crossings.every(shows) || isBridged(each))
    .map(({ edge }) => edge);
  const linked = spread(start, (cell) => crossed.filter((edge) => edge.includes(cell)).flat());
  const links = crossed.filter(([cell]) => linked.includes(cell));
  // A line never forks or closes on itself, as the rails of a decorated grid would.
  if (links.length > 0 && links.length < linked.length)
    return { filled: linked, links: tidyEdges(links) };
  return { filled: tintedFrom(size, numbers, faces), links: [] };
}

/** The cells without a number that the line has coloured, or put a dot on. */
function tintedCells(size: Size, numbers: Cell[], { grounds, middles, blank }: Faces) {
  const plain = allCells(size).filter((cell) => !numbers.includes(cell));
  const strength = (cell: Cell) => contrast(blank, grounds[cell]!);
  const tinted = plain.filter((cell) => !isAlike(blank, grounds[cell]!));
  // A line that colours cells has coloured the first. Fainter ones that never touch show the open moves.
  if (tinted.length > 0 && !isAlike(blank, grounds[numbers[0]!]!)) {
    const faint = tinted.filter((cell) => strength(cell) < strength(numbers[0]!) / 2);
    const areMoves = faint.every((cell) => shadeOf(size, cell) === shadeOf(size, faint[0]!));
    return areMoves ? tinted.filter((cell) => !faint.includes(cell)) : tinted;
  }
  const dotted = plain.filter((cell) => !isAlike(grounds[cell]!, middles[cell]!));
  return dotted.length < plain.length ? dotted : [];
}

function tintedFrom(size: Size, numbers: Cell[], faces: Faces): Cell[] {
  const { grounds, blank } = faces;
  const tinted = tintedCells(size, numbers, faces);
  const isLit = (cell: Cell) =>
    !isAlike(blank, grounds[cell]!) &&
    tinted.some((other) => contrast(grounds[other]!, grounds[cell]!) < 0.12);
  // Numbered cells may keep a colour of their own. Then the line shows only by lying on two sides.
  const lightsNumbers = numbers.some(isLit);
  const filled = new Set([numbers[0]!, ...tinted]);
  const isOnLine = (cell: Cell) => filled.has(cell) || numbers.includes(cell);
  for (const cell of numbers.slice(1)) {
    const beside = neighbours(size, cell).filter(isOnLine);
    const isPassed = beside.length >= 2 && beside.some((other) => filled.has(other));
    if (!(lightsNumbers ? isLit(cell) : isPassed && isIncomplete(size, numbers[0]!, filled))) break;
    filled.add(cell);
  }
  const reached = spread(numbers[0]!, (cell) =>
    neighbours(size, cell).filter((other) => filled.has(other)),
  );
  // One stray is the cell under the pointer. More are a pattern, such as a checkerboard.
  return filled.size - reached.length > 1 ? [numbers[0]!] : reached;
}

/** A cell's colour on a checkerboard. */
export const shadeOf = (size: Size, cell: Cell) => (rowOf(size, cell) + colOf(size, cell)) % 2;

/** Whether cells cannot be all of a line, which hangs together, has two ends and alternates in shade. */
function isIncomplete(size: Size, start: Cell, filled: Set<Cell>): boolean {
  const beside = (cell: Cell) => neighbours(size, cell).filter((other) => filled.has(other));
  const ends = [...filled].filter((cell) => cell !== start && beside(cell).length < 2);
  const likeStart = [...filled].filter((cell) => shadeOf(size, cell) === shadeOf(size, start));
  const lastShade = (shadeOf(size, start) + filled.size - 1) % 2;
  return (
    spread(start, beside).length < filled.size ||
    ends.length > 1 ||
    ends.some((cell) => shadeOf(size, cell) !== lastShade) ||
    likeStart.length !== Math.ceil(filled.size / 2)
  );
}

/** The cells that can be reached from `start`, in ascending order. */
export function spread(start: Cell, onwards: (cell: Cell) => Cell[]): Cell[] {
  const reached = new Set([start]);
  for (const cell of reached) for (const next of onwards(cell)) reached.add(next);
  return [...reached].sort((a, b) => a - b);
}
