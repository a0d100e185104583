import { resizer, type Draft as AnyDraft } from '../core/draft';
import { allCells } from '../core/geometry';
import type { Cell, Marks, Size } from '../core/puzzle';
import { describeEdges } from '../core/words';
import type { Doubts } from '../core/seen-grid';
import { kindOf, withVariant, type KindName, type Puzzle } from '../kinds/light';
import { variantOf } from './format';

export type Draft = AnyDraft<KindName>;

/**
 * A board as it came in, with all that is known of it. The editor's history is a list of these, so
 * doubts come and go with the board that they are about.
 */
export interface Reading {
  draft: Draft;
  /** `game` is the puzzle in play. */
  source: 'hand' | 'text' | 'picture' | 'page' | 'game';
  /** Whether it was entered in Solve, which hides the answer. The popup shares its boards, and must hide that too. */
  isFromSolve?: boolean;
  /** The player's, where they are known. */
  marks?: Marks;
  /** Until the user has confirmed the board. The picture is a data URL of what was read. */
  doubts?: Doubts & { picture?: string };
}

export const draftOf = (puzzle: Puzzle): Draft => ({
  kind: puzzle.kind,
  rows: puzzle.rows,
  cols: puzzle.cols,
  ...kindOf(puzzle).editing.cluesOf(puzzle),
  ...(variantOf(puzzle) && { isVariant: true }),
});

/** What must be done before a draft is a puzzle, if anything. */
export const promptFor = (draft: Draft) => kindOf(draft).editing.prompt(draft.clues, draft.labels);

export function puzzleOf(draft: Draft): Puzzle | undefined {
  if (promptFor(draft)) return undefined;
  const puzzle = kindOf(draft).editing.puzzleOf(draft);
  return draft.isVariant ? withVariant(puzzle) : puzzle;
}

/** The clues in and around a cell, each in a few words, for a screen reader. */
export function describeCell(draft: Draft, cell: Cell): string[] {
  const clue = draft.clues[cell];
  return [
    ...(clue ? [kindOf(draft).editing.describe(clue, draft.labels)] : []),
    ...describeEdges('wall', draft.walls, cell),
  ];
}

export function resizeReading({ draft, marks, doubts, source }: Reading, size: Size): Reading {
  const { cells, edges, clues } = resizer(draft, size);
  return {
    draft: { ...draft, ...size, clues: clues(draft.clues), walls: edges(draft.walls) },
    source,
    ...(marks && { marks: { lines: edges(marks.lines), crosses: edges(marks.crosses) } }),
    ...(doubts && {
      doubts: { ...doubts, cells: cells(doubts.cells), walls: edges(doubts.walls) },
    }),
  };
}

/** The cells whose clues differ between two boards, however their pairs are numbered. Boards of another kind or size have none to compare. */
export function differingCells(a: Puzzle, b: Puzzle): Cell[] | undefined {
  if (a.kind !== b.kind || a.rows !== b.rows || a.cols !== b.cols) return undefined;
  const [one, other] = [a, b].map((puzzle) => {
    const { clues } = draftOf(puzzle);
    const partnerOf = (cell: Cell) =>
      clues.findIndex((clue, each) => each !== cell && clue === clues[cell]);
    return 'pairs' in puzzle ? clues.map((clue, cell) => clue && partnerOf(cell) + 1) : clues;
  });
  return allCells(a).filter((cell) => one![cell] !== other![cell]);
}
