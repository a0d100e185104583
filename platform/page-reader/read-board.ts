import { emptyDraft, type Draft, type Trace, type ZipPuzzle } from '../../engine/doors/daily';
import { findByLook, isLatticeCovered, type Find } from './by-look/find-board';
import { emberParts, hashedParts, hasStrangers, requireAllExplained } from './cell-parts';
import { isCovered } from './cover';
import { Doubt, doubt } from './doubt';
import { measureLayout, readLayout } from './layout';
import { EMBER, findGrid, isGamePage } from './markup';
import { readNumbers } from './numbers';
import { readTrace } from './trace';
import { anchorTo, type Anchor } from './viewport';
import { readWalls } from './walls';

export type Sighting = { anchor: Anchor; trace?: Trace; isByLook?: boolean } & (
  | { state: 'board'; puzzle: ZipPuzzle; isPictured?: boolean }
  /** The draft is as much as could be read, for the user to complete. */
  | { state: 'doubt'; draft?: Draft; code: string; message: string }
);

export type Reading =
  Sighting | { state: 'absent'; onGamePage: boolean; hasSquareCanvas?: boolean };

/** The user's word against a cover, given for one board. */
type IsUncovered = (holder: Element) => boolean;

/** The doubts that a change of markup would raise. The others are about the board itself. */
const DOUBTS_OF_MARKUP = ['cells', 'not-laid-out', 'numbers', 'walls'];

/** Reads the Zip board in this frame from what is on the screen. It changes nothing. */
export function readBoard(isUncovered: IsUncovered = () => false): Reading {
  const grid = findGrid();
  if (!grid) {
    const { find, hasSquareCanvas } = findByLook();
    if (find) return sightingOf(find, isUncovered);
    return {
      state: 'absent',
      onGamePage: isGamePage(),
      ...(hasSquareCanvas && { hasSquareCanvas }),
    };
  }

  const { sighting, mayHideWalls } = readKnownMarkup(grid, isUncovered);
  const code = sighting.state === 'doubt' ? sighting.code : '';
  if (!mayHideWalls && !DOUBTS_OF_MARKUP.includes(code)) return sighting;
  const { find } = findByLook(grid);
  if (!find || !('puzzle' in find.reading)) return sighting;
  // Walls that are in the markup but not on the screen are waiting for their styles.
  if ((mayHideWalls || code === 'walls') && find.reading.puzzle.walls.length === 0) return sighting;
  return sightingOf(find, (holder) => isUncovered(holder) || isUncovered(grid));
}

/** The element by which `isUncovered` knows the board that is there now. */
export const findHolder = () => findGrid() ?? findByLook().find?.lattice.holder;

function sightingOf({ lattice, reading }: Find, isUncovered: IsUncovered): Sighting {
  const seen = { anchor: anchorTo(lattice.holder, lattice.measure), isByLook: true };
  const doubted = ({ code, message }: Doubt) => ({
    ...seen,
    state: 'doubt' as const,
    code,
    message,
  });
  if (!isUncovered(lattice.holder) && isLatticeCovered(lattice)) return doubted(doubt('covered'));
  if (isAwaitingStyles()) return doubted(doubt('loading'));
  if ('puzzle' in reading) return { ...seen, state: 'board', ...reading };
  return { ...doubted(reading.fault), draft: reading.draft, trace: reading.trace };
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
): { sighting: Sighting; mayHideWalls?: boolean } {
  let anchor = anchorTo(grid);
  let partial: { draft: Draft; trace?: Trace } | undefined;
  try {
    const layout = readLayout(grid);
    if (!isUncovered(grid) && isCovered(grid)) throw doubt('covered');
    anchor = anchorTo(grid, () => measureLayout(layout));
    partial = { draft: emptyDraft(layout) };
    const numbers = (partial.draft.numbers = readNumbers(layout));
    const isEmber = grid.matches(EMBER.grid);
    const parts = layout.cells.map(isEmber ? emberParts : hashedParts);
    const trace = (partial.trace = readTrace(layout, parts));
    if (!isEmber) requireAllExplained(parts);
    const { rows, cols } = layout;
    const puzzle: ZipPuzzle = { kind: 'zip', rows, cols, numbers, walls: readWalls(layout, parts) };
    const mayHideWalls = puzzle.walls.length === 0 && hasStrangers(grid, layout, parts);
    return { sighting: { state: 'board', anchor, puzzle, trace }, mayHideWalls };
  } catch (error) {
    if (!(error instanceof Doubt)) throw error;
    const { code, message } = error;
    return { sighting: { state: 'doubt', anchor, ...partial, code, message } };
  }
}
