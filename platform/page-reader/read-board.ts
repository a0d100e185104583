/** The page reader's entry: the board in this frame, by the known names or else by its look. */
import type { Reason, Trace } from '../../engine/doors/core';
import { draftOf, readGrid, type Draft, type Puzzle } from '../../engine/doors/kinds';
import { otherGenre } from './address';
import { findByLook, isLatticeCovered, type FoundBoard } from './by-look/find-board';
import { isCovered } from './cover';
import { Doubt, doubt } from './doubt';
import { readLayout } from './known-markup/layout';
import { findGrid, isGamePage, KIND } from './known-markup/names';
import { seeMarkup } from './known-markup/see-markup';
import { anchorTo, measureCells, type Anchor } from './viewport';

export type PageBoard = { anchor: Anchor; trace?: Trace; isByLook?: boolean } &
  /** The alternative is what it would be if a dark theme's colours meant the opposite. */
  (
    | { state: 'board'; puzzle: Puzzle; isPictured?: boolean; alternative?: Puzzle }
    /** The draft is as much as could be read, for the user to complete. */
    | { state: 'doubt'; draft?: Draft; code: string; message: string }
  );

export type FrameReading =
  | PageBoard
  /** The reason says why a grid that might be taken for a board is none. */
  | { state: 'absent'; onGamePage: boolean; hasSquareCanvas?: boolean; reason?: string };

/** Whether the user has said that nothing hides the board in this element. */
type IsUncovered = (holder: Element) => boolean;

/** The doubts that a change of markup would raise. The others are about the board itself. */
const DOUBTS_OF_MARKUP = ['cells', 'not-laid-out', 'numbers', 'walls'];

/** Reads the board in this frame from what is on the screen. It changes nothing. */
export function readBoard(isUncovered: IsUncovered = () => false): FrameReading {
  const grid = findGrid();
  if (!grid) {
    const genre = otherGenre();
    if (genre)
      return {
        state: 'absent',
        onGamePage: false,
        reason: `This is a “${genre}” puzzle, which is not supported.`,
      };
    const { found, hasSquareCanvas, reason } = findByLook();
    if (found) return boardByLook(found, isUncovered);
    return {
      state: 'absent',
      onGamePage: isGamePage(),
      ...(hasSquareCanvas && { hasSquareCanvas }),
      ...(reason && { reason }),
    };
  }

  const { board, mayHideWalls } = readKnownMarkup(grid, isUncovered);
  const code = board.state === 'doubt' ? board.code : '';
  if (!mayHideWalls && !DOUBTS_OF_MARKUP.includes(code)) return board;
  const { found } = findByLook(grid);
  if (found?.reading.state !== 'board') return board;
  // Walls that are in the markup but not on the screen are waiting for their styles.
  const hasWalls = draftOf(found.reading.puzzle).walls.length > 0;
  if ((mayHideWalls || code === 'walls') && !hasWalls) return board;
  return boardByLook(found, (holder) => isUncovered(holder) || isUncovered(grid));
}

/** The element by which `isUncovered` knows the board that is there now. */
export const findHolder = () => findGrid() ?? findByLook().found?.lattice.holder;

const doubted = ({ code, message }: Doubt | Reason) => ({ state: 'doubt' as const, code, message });

const boardOf = (reading: FoundBoard['reading'], anchor: Anchor): PageBoard =>
  reading.state === 'board'
    ? {
        state: 'board',
        anchor,
        puzzle: reading.puzzle,
        trace: reading.trace,
        alternative: reading.alternative,
      }
    : { ...doubted(reading.reason), anchor, draft: reading.draft, trace: reading.trace };

function boardByLook({ lattice, reading }: FoundBoard, isUncovered: IsUncovered): PageBoard {
  const seen = { anchor: anchorTo(lattice.holder, lattice.measure), isByLook: true };
  if (!isUncovered(lattice.holder) && isLatticeCovered(lattice))
    return { ...seen, ...doubted(doubt('covered')) };
  if (isAwaitingStyles()) return { ...seen, ...doubted(doubt('loading')) };
  return { ...boardOf(reading, seen.anchor), isByLook: true };
}

/** A stylesheet that failed has no sheet either, but does not keep the page loading. */
const isAwaitingStyles = () =>
  document.readyState !== 'complete' &&
  [...document.querySelectorAll<HTMLLinkElement>('link[rel="stylesheet"][href]')].some(
    ({ sheet, disabled }) => !sheet && !disabled,
  );

function readKnownMarkup(
  grid: HTMLElement,
  isUncovered: IsUncovered,
): { board: PageBoard; mayHideWalls?: boolean } {
  try {
    const layout = readLayout(grid);
    if (!isUncovered(grid) && isCovered(grid)) throw doubt('covered');
    const anchor = anchorTo(grid, () => measureCells(layout));
    const seen = seeMarkup(grid, layout);
    const reading = readGrid(seen.grid, { kind: KIND });
    if (reading.state === 'other') throw doubt('cells');
    if (reading.state === 'doubt' || !seen.doubt)
      return { board: boardOf(reading, anchor), mayHideWalls: seen.mayHideWalls };
    const { puzzle, trace } = reading;
    return { board: { ...doubted(seen.doubt), anchor, draft: draftOf(puzzle), trace } };
  } catch (error) {
    if (!(error instanceof Doubt)) throw error;
    return { board: { ...doubted(error), anchor: anchorTo(grid) } };
  }
}
