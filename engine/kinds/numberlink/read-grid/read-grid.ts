/** Reads a grid as seen by Numberlink's rules. */
import { formatHex, isVivid } from '../../../core/colour';
import { range } from '../../../core/geometry';
import {
  hasLinesThroughCells,
  notesOn,
  traceOf,
  wallsOn,
  type GridReading,
  type SeenGrid,
} from '../../../core/seen-grid';
import type { NumberlinkPuzzle } from '../puzzle';
import { numberlinkReason } from '../reasons';
import { cluesOn, faceOf, labelOf, withoutRoundDigits } from './clues';
import { labelsOf, pairClues, type Pair } from './pairing';

/** What earlier readings of one page have shown. It starts empty. */
export interface NumberlinkMemory {
  puzzle?: NumberlinkPuzzle;
  /** How each of its clues looked. */
  looks?: string;
}

const FEWEST_PAIRS = 2;
/** Every clue is compared with every other. More than this share of the cells makes a memory game. */
const MOST_CLUES = { count: 300, share: 0.75 };
/** How many more clues must be sure for each one that is not. */
const SURE_PER_UNSURE = 1.5;

export function readNumberlinkGrid(
  grid: SeenGrid,
  memory: NumberlinkMemory = {},
): GridReading<NumberlinkPuzzle> {
  const looksOf = ({ pairs }: NumberlinkPuzzle) =>
    JSON.stringify([
      grid.rows,
      grid.cols,
      pairs.flat().map((cell) => grid.cells[cell] && faceOf(grid.cells[cell])),
    ]);
  const reading = readAfresh(withoutRoundDigits(grid));
  if (reading.state === 'board' && reading.puzzle.colours)
    Object.assign(memory, { puzzle: reading.puzzle, looks: looksOf(reading.puzzle) });
  // A game of dots may draw its lines as more dots, or by colouring cells.
  return reading.state === 'other' && memory.puzzle && memory.looks === looksOf(memory.puzzle)
    ? { state: 'board', puzzle: memory.puzzle, trace: traceOf(grid) }
    : reading;
}

function readAfresh(grid: SeenGrid): GridReading<NumberlinkPuzzle> {
  const { cells } = grid;
  const { clues, strays } = cluesOn(grid);
  const isCrowded = clues.length > Math.min(MOST_CLUES.count, MOST_CLUES.share * cells.length);
  if (isCrowded || grid.hasBoxes || hasLinesThroughCells(grid)) return { state: 'other' };

  const { pairs, isByColour } = pairClues(cells, clues);
  const sure = new Set(pairs.filter(({ isSure }) => isSure).flatMap(({ ends }) => ends));
  const unsure = [...clues.filter((cell) => !sure.has(cell)), ...strays];
  const isPictured = grid.source === 'picture';
  const isSureEnough =
    sure.size >= 2 * FEWEST_PAIRS + SURE_PER_UNSURE * unsure.length &&
    (isPictured || unsure.length === 0);
  // Black and white discs are pearls. Pale ones with writing on them are not.
  const isWritten = pairs.length > FEWEST_PAIRS && clues.every((cell) => cells[cell]!.isInked);
  const isGrey = isByColour && !isWritten && !clues.some((cell) => isVivid(faceOf(cells[cell]!)));
  if (!isSureEnough || isGrey) return { state: 'other' };

  if (cells.some(({ isBridge }, cell) => isBridge && !clues.includes(cell)))
    return { state: 'doubt', reason: numberlinkReason('unsupported/bridges') };
  // On a page, the border of a coloured cell is a bar too.
  const busy = new Set(
    isPictured ? [] : [...clues.filter((cell) => !labelOf(cells[cell]!)), ...grid.lines.flat()],
  );
  if (wallsOn(grid).some((wall) => !wall.some((cell) => busy.has(cell))))
    return unsure.length > 0
      ? { state: 'other' }
      : { state: 'doubt', reason: numberlinkReason('unsupported/walls') };
  return {
    state: 'board',
    puzzle: puzzleOf(grid, pairs, isByColour),
    trace: traceOf(grid),
    ...(isPictured && { doubts: { cells: unsure, walls: [], notes: notesOn(grid) } }),
  };
}

/** The pairs go in the order of their labels, if they have any. */
function puzzleOf(
  { rows, cols, cells }: SeenGrid,
  pairs: Pair[],
  isByColour: boolean,
): NumberlinkPuzzle {
  const labels = labelsOf(cells, pairs);
  const order = range(pairs.length);
  if (labels) order.sort((a, b) => labels[a]!.localeCompare(labels[b]!, 'en', { numeric: true }));
  const isNumbered = order.every((pair, place) => !labels || labels[pair] === String(place + 1));
  const ends = order.map((pair) => pairs[pair]!.ends);
  return {
    kind: 'numberlink',
    rows,
    cols,
    pairs: ends,
    ...(!isNumbered && { labels: order.map((pair) => labels![pair]!) }),
    ...(isByColour && !labels && { colours: ends.map(([end]) => formatHex(faceOf(cells[end]!))) }),
  };
}
