/** The player's line on a grid that was seen by its look. */
import { chromaOf, contrast, isAlike, sharesHue } from '../../../core/colour';
import { allCells, neighbours, shadeOf, tidyEdges } from '../../../core/geometry';
import type { Cell, Edge, Size } from '../../../core/puzzle';
import type { SeenGrid, Trace } from '../../../core/seen-grid';
import { strengthOf, type Faces } from './colours';

/** By what crosses the edges. Failing that, by the cells that are tinted, dotted or outlined. */
export function readLine(grid: SeenGrid, numbers: Cell[], faces: Faces): Trace {
  const linked = joinedTo(numbers[0]!, grid.lines);
  const links = grid.lines.filter(([cell]) => linked.includes(cell));
  // A line never closes on itself, as the rails of a decorated grid would.
  if (links.length > 0 && links.length < linked.length)
    return { filled: linked, links: tidyEdges(links) };
  const tinted = readTintedLine(grid, numbers, faces);
  return { filled: tinted.length > 1 ? tinted : readOutlinedLine(grid, numbers, faces), links: [] };
}

/** The cells that can be reached from `start`, in ascending order. */
export function spread(start: Cell, onwards: (cell: Cell) => Cell[]): Cell[] {
  const reached = new Set([start]);
  for (const cell of reached) for (const next of onwards(cell)) reached.add(next);
  return [...reached].sort((a, b) => a - b);
}

export const joinedTo = (start: Cell, edges: Edge[]) =>
  spread(start, (cell) => edges.filter((edge) => edge.includes(cell)).flat());

/** Cells that are outlined as the first is, are read as if they were tinted in that colour. */
function readOutlinedLine(size: Size, numbers: Cell[], faces: Faces): Cell[] {
  const { outlines, blank, isOutlineAMark } = faces;
  const first = outlines[numbers[0]!];
  const isLit = outlines.map((outline) => !!first && !!outline && isAlike(first, outline));
  // An outline that every cell has always had is the grid's own.
  if (!first || !isOutlineAMark) return [numbers[0]!];
  const grounds = isLit.map((lit) => (lit ? first : blank));
  return readTintedLine(size, numbers, { ...faces, grounds, middles: grounds });
}

/** The cells without a number that the line has coloured, or put a dot on. */
function tintedCells(size: Size, numbers: Cell[], faces: Faces) {
  const { grounds, middles, blank } = faces;
  const plain = allCells(size).filter((cell) => !numbers.includes(cell));
  const tinted = plain.filter((cell) => !isAlike(blank, grounds[cell]!));
  // If every cell has its own colour, a gradient fills the board, and even the blank colour is part of it.
  const isRamp = new Set(plain.map((cell) => String(grounds[cell]))).size === plain.length;
  if (isRamp && !faces.isBlankSure && chromaOf(blank) > 0.2) return [];
  // If the line tints cells at all, it has tinted the first.
  if (tinted.length > 0 && !isAlike(blank, grounds[numbers[0]!]!)) {
    const moves = openMoves(size, numbers[0]!, tinted, faces);
    return tinted.filter((cell) => !moves.includes(cell));
  }
  const dotted = plain.filter((cell) => !isAlike(grounds[cell]!, middles[cell]!));
  return dotted.length < plain.length ? dotted : [];
}

const isFaint = (faces: Faces, cell: Cell, start: Cell) =>
  strengthOf(faces, cell) < strengthOf(faces, start) / 2;

const looksLikeHead = ({ grounds, head }: Faces, cell: Cell) =>
  !!head && isAlike(head, grounds[cell]!);

/**
 * Games may light the cells that the line can go to next. Those never touch, and are much fainter
 * than the line, or of another hue and no stronger. The head may look like that too, until it is seen to move.
 */
function openMoves(size: Size, start: Cell, tinted: Cell[], faces: Faces): Cell[] {
  const { grounds } = faces;
  const isKin = (a: Cell, b: Cell) =>
    isAlike(grounds[a]!, grounds[b]!) || sharesHue(grounds[a]!, grounds[b]!);
  const isOfOtherHue = (cell: Cell) =>
    ![start, ...tinted].some(
      (other) => shadeOf(size, other) !== shadeOf(size, cell) && isKin(cell, other),
    );
  const isOutshone = (cell: Cell) =>
    neighbours(size, cell).some(
      (other) => strengthOf(faces, cell) < strengthOf(faces, other) * 1.1,
    );
  const faint = tinted.filter((cell) => isFaint(faces, cell, start));
  const foreign = tinted.filter(
    (cell) =>
      !faint.includes(cell) &&
      !looksLikeHead(faces, cell) &&
      isOfOtherHue(cell) &&
      isOutshone(cell),
  );
  const neverTouch = (cells: Cell[]) =>
    cells.every((cell) => shadeOf(size, cell) === shadeOf(size, cells[0]!));
  return [faint, foreign].filter(neverTouch).flat();
}

/** The cells of a line that shows only by their colours. */
function readTintedLine(size: Size, numbers: Cell[], faces: Faces): Cell[] {
  const { grounds, blank } = faces;
  const tinted = tintedCells(size, numbers, faces);
  const isLit = (cell: Cell) =>
    !isAlike(blank, grounds[cell]!) &&
    tinted.some((other) => contrast(grounds[other]!, grounds[cell]!) < 0.12);
  // Numbered cells may keep a colour of their own. Then the line shows only by lying on two sides.
  const lightsNumbers = numbers.some(isLit);
  const filled = new Set([numbers[0]!, ...tinted]);
  // A number may be lit only for being next, so it must have a colour that plain cells have had.
  const isHead = (cell: Cell) => {
    const isRoaming = looksLikeHead(faces, cell) && !isFaint(faces, cell, numbers[0]!);
    const outshines = (other: Cell) =>
      sharesHue(grounds[other]!, grounds[cell]!) &&
      strengthOf(faces, cell) > strengthOf(faces, other);
    return (
      faces.tints.some((tint) => isAlike(tint, grounds[cell]!)) &&
      neighbours(size, cell).some((other) => filled.has(other) && (isRoaming || outshines(other)))
    );
  };
  const isOnLine = (cell: Cell) => filled.has(cell) || numbers.includes(cell);
  for (const cell of numbers.slice(1)) {
    const beside = neighbours(size, cell).filter(isOnLine);
    const isPassed = beside.length >= 2 && beside.some((other) => filled.has(other));
    const isReached = lightsNumbers
      ? isLit(cell)
      : isPassed && isIncomplete(size, numbers[0]!, filled);
    if (!isReached && !isHead(cell)) break;
    filled.add(cell);
  }
  const reached = spread(numbers[0]!, (cell) =>
    neighbours(size, cell).filter((other) => filled.has(other)),
  );
  // One cell apart from the line is the one under the pointer. More are a pattern, such as a checkerboard.
  return filled.size - reached.length > 1 ? [numbers[0]!] : reached;
}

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
