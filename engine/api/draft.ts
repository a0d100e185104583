import type { Draft as AnyDraft } from '../core/draft';
import type { Cell } from '../core/puzzle';
import { describeEdges } from '../core/words';
import { kindOf, withVariant, type KindName, type Puzzle } from '../kinds/light';
import { variantOf } from './format';

export type Draft = AnyDraft<KindName>;

export const draftOf = (puzzle: Puzzle): Draft => ({
  kind: puzzle.kind,
  rows: puzzle.rows,
  cols: puzzle.cols,
  ...kindOf(puzzle).editing.cluesOf(puzzle),
  ...(variantOf(puzzle) && { isVariant: true }),
});

/** What must be done before a draft is a puzzle, if anything. */
export const promptFor = (draft: Draft) => kindOf(draft).editing.prompt(draft.clues);

export function puzzleOf(draft: Draft): Puzzle | undefined {
  if (promptFor(draft)) return undefined;
  const puzzle = kindOf(draft).editing.puzzleOf(draft);
  return draft.isVariant ? withVariant(puzzle) : puzzle;
}

/** The clues in and around a cell, each in a few words, for a screen reader. */
export function describeCell(draft: Draft, cell: Cell): string[] {
  const clue = draft.clues[cell];
  return [
    ...(clue ? [kindOf(draft).editing.describe(clue)] : []),
    ...describeEdges('wall', draft.walls, cell),
  ];
}
