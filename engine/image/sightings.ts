import { tidyEdges } from '../core/geometry';
import type { Cell, Edge } from '../core/puzzle';
import type { Reason } from '../core/reason';
import { validateSize, type Sizing } from '../core/validate';
import { findBars } from './bars';
import { readDiscs, type ThemedGrid } from './disc-route';
import type { Clues, FoundGrid, NumberedBoard } from './grid';
import { endingOf } from './margins';
import { showsOverlay } from './overlay';
import type { Plane } from './plane';
import { imageReason } from './reasons';
import { rulingOf } from './ruling';
import { MOST_NUMBERED, readSquares } from './square-route';

/** What the user should check against the picture. */
export interface Doubts {
  cells: Cell[];
  walls: Edge[];
  notes: string[];
}

/** What the reader is told of the puzzle's rules. */
export interface Rules {
  sizing: Sizing;
  /** Why a board, as read, is no proper puzzle. */
  faultOf(board: NumberedBoard): string | undefined;
}

export interface Reading {
  grid: FoundGrid;
  board: NumberedBoard;
  doubts: Doubts;
  isProper: boolean;
}

/** A board in the image: read, or with the reason why it cannot be. */
export type Sighting = Reading | { grid: FoundGrid; refusal: Reason };

/** Reads a grid by the route that found it. `plane` has the image's true colours. */
export function sight(
  plane: Plane,
  source: ThemedGrid | { grid: FoundGrid },
  rules: Rules,
): Sighting | undefined {
  const { grid } = source;
  const wrongSize = validateSize(rules.sizing, grid);
  if (wrongSize) return { grid, refusal: wrongSize };
  const ruling = rulingOf(plane, grid);
  const clues =
    'plane' in source
      ? readDiscs(source, findBars(plane, grid, ruling))
      : readSquares(plane, grid, ruling);
  if (!clues) return undefined;
  const isOverlaid = showsOverlay(plane, grid);
  if (clues === 'finished')
    return { grid, refusal: imageReason(isOverlaid ? 'no-board/overlaid' : 'finished') };
  const ending = endingOf(plane, grid, ruling);
  if (ending === 'cut') return { grid, refusal: imageReason('cut-off') };

  return readingOf(grid, clues, rules, [
    grid.runsOn === 'within-image' &&
      'The grid seems to go on past what was read. Is the picture tilted or stretched?',
    grid.rows !== grid.cols && 'The board is not square, so part of it may be hidden.',
    clues.numbers.length > MOST_NUMBERED * grid.rows * grid.cols &&
      'Nearly every cell has a number. Is this a Zip board?',
    ending === 'unseen' &&
      'The board touches the edge of the picture, so it may be part of a larger one.',
    isOverlaid && 'A path or a hint is drawn over the board, and may hide part of it.',
  ]);
}

function readingOf(
  grid: FoundGrid,
  clues: Clues,
  rules: Rules,
  notes: (string | false)[],
): Reading {
  const board = {
    rows: grid.rows,
    cols: grid.cols,
    numbers: clues.numbers,
    walls: tidyEdges(clues.walls),
  };
  const fault = rules.faultOf(board);
  const doubts = {
    cells: [...new Set(clues.unsureCells)],
    walls: tidyEdges(clues.unsureWalls),
    notes: [...notes, fault].filter((note) => typeof note === 'string'),
  };
  return { grid, board, doubts, isProper: fault === undefined };
}

export const countDoubts = ({ cells, walls, notes }: Doubts) =>
  cells.length + walls.length + notes.length;
