import { makeEventListener } from '@solid-primitives/event-listener';
import {
  cellAt,
  cellTowards,
  edgesOfPath,
  type Box,
  type Cell,
  type Direction,
  type Edge,
  type Size,
} from '../../engine/doors/core';
import {
  kindOf,
  standingOf,
  strokeFromPath,
  strokeRulesOf,
  type Puzzle,
} from '../../engine/doors/kinds';
import { ARROW_KEYS } from '../board/arrow-keys';

/**
 * Many games take the board away in the very frame of the winning move, so that move is never there
 * to be read. What the player has just pressed tells whether they made it.
 */

/** A cell that the pointer was pressed in, or an arrow key. */
export type Input = Cell | Direction;

/** Older input has been read from the board by now. */
const UNREAD_MS = 2000;

/** Listens for input on a board, without changing or stopping any. */
export function watchInput(board: () => (Size & Box) | undefined) {
  let inputs: { input: Input; at: number }[] = [];
  const recent = () => inputs.filter(({ at }) => performance.now() - at < UNREAD_MS);

  function add(input: Input | undefined) {
    const isSameCell = typeof input === 'number' && input === recent().at(-1)?.input;
    if (input !== undefined && !isSameCell)
      inputs = [...recent(), { input, at: performance.now() }];
  }

  function onPointer({ buttons, clientX, clientY }: PointerEvent) {
    const seen = buttons ? board() : undefined;
    if (!seen) return;
    const row = Math.floor(((clientY - seen.top) / seen.height) * seen.rows);
    add(cellAt(seen, row, Math.floor(((clientX - seen.left) / seen.width) * seen.cols)));
  }

  const options = { capture: true, passive: true };
  makeEventListener(window, 'pointerdown', onPointer, options);
  makeEventListener(window, 'pointermove', onPointer, options);
  makeEventListener(window, 'keydown', ({ key }) => add(ARROW_KEYS[key]), options);
  return {
    recent: () => recent().map(({ input }) => input),
    /** Call it once the board has been read. A cell can safely be played twice, but a key cannot. */
    forgetKeys: () => void (inputs = inputs.filter(({ input }) => typeof input === 'number')),
  };
}

/** The player's lines once `inputs` have been played, if that solves the puzzle. */
export function finishedBy(puzzle: Puzzle, lines: Edge[], inputs: Input[]): Edge[] | undefined {
  const pathOf = (drawn: Edge[]) => kindOf(puzzle).playerPath?.(puzzle, drawn);
  const rules = strokeRulesOf(puzzle);

  function play(drawn: Edge[], input: Input): Edge[] {
    const path = pathOf(drawn);
    const to = typeof input === 'number' ? input : path && cellTowards(puzzle, path.at(-1)!, input);
    if (!path || to === undefined || path.includes(to)) return drawn;
    const stroke = strokeFromPath(rules, path, { lines: drawn, crosses: [] }, to);
    return stroke?.at(-1)!.marks.lines ?? drawn;
  }

  // It is not known how many of the inputs the lines already show, so each start is tried.
  const finished = [
    lines,
    ...inputs.map((_, first) => inputs.slice(first).reduce(play, lines)),
  ].find((drawn) => standingOf(puzzle, drawn).solved);
  return finished && (pathOf(finished) ? edgesOfPath(pathOf(finished)!) : finished);
}
