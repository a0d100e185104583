import { emptyDraft, type Draft, type Trace, type ZipPuzzle } from '../../engine/doors/daily';
import { emberParts, hashedParts, requireAllExplained } from './cell-parts';
import { isCovered } from './cover';
import { Doubt } from './doubt';
import { measureLayout, readLayout } from './layout';
import { EMBER, findGrid, isGamePage } from './markup';
import { readNumbers } from './numbers';
import { readTrace } from './trace';
import { anchorTo, type Anchor } from './viewport';
import { readWalls } from './walls';

export type Sighting = { anchor: Anchor; trace?: Trace } & (
  | { state: 'board'; puzzle: ZipPuzzle; isPictured?: boolean; isByLook?: boolean }
  /** The draft is as much as could be read, for the user to complete. */
  | { state: 'doubt'; draft?: Draft; code: string; message: string }
);

export type Reading =
  Sighting | { state: 'absent'; onGamePage: boolean; hasSquareCanvas?: boolean };

/** Reads the Zip board in this frame from what is on the screen. It changes nothing. `isUncovered` is the user's word against a cover. */
export function readBoard(isUncovered: (grid: Element) => boolean = () => false): Reading {
  const grid = findGrid();
  if (!grid) return { state: 'absent', onGamePage: isGamePage() };
  let anchor = anchorTo(grid);
  let partial: { draft: Draft; trace?: Trace } | undefined;
  try {
    const layout = readLayout(grid);
    if (!isUncovered(grid) && isCovered(grid))
      throw new Doubt('covered', 'Something covers the board. Start or resume the game first.');
    anchor = anchorTo(grid, () => measureLayout(layout));
    partial = { draft: emptyDraft(layout) };
    const numbers = (partial.draft.numbers = readNumbers(layout));
    const isEmber = grid.matches(EMBER.grid);
    const parts = layout.cells.map(isEmber ? emberParts : hashedParts);
    const trace = (partial.trace = readTrace(layout, parts));
    if (!isEmber) requireAllExplained(parts);
    const { rows, cols } = layout;
    const puzzle: ZipPuzzle = { kind: 'zip', rows, cols, numbers, walls: readWalls(layout, parts) };
    return { state: 'board', anchor, puzzle, trace };
  } catch (error) {
    if (!(error instanceof Doubt)) throw error;
    return { state: 'doubt', anchor, ...partial, code: error.code, message: error.message };
  }
}
