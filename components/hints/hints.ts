import {
  batch,
  createComputed,
  createEffect,
  createMemo,
  createSignal,
  on,
  onCleanup,
  untrack,
  type Accessor,
} from 'solid-js';
import {
  edgesOfPath,
  joinMarks,
  NO_MARKS,
  withoutEdges,
  type Edge,
  type Marks,
} from '../../engine/doors/core';
import { kindOf, type Ask, type Hint, type Puzzle } from '../../engine/doors/kinds';
import { createQuery, valueOf } from '../state/query';

/** What hints have proved, by board. It can outlive a view, so that reopening one loses nothing. */
export type ProvedByBoard = Map<string, Marks>;

interface HintOptions {
  puzzle: Accessor<Puzzle | undefined>;
  /** The player's own. */
  marks: Accessor<Marks>;
  ask: Ask;
  /**
   * On a board of our own, asking again draws the step that is showing. On any other, proved
   * steps wait beside the player's marks until those reach them.
   */
  draw?: (marks: Marks) => void;
  provedByBoard?: ProvedByBoard;
}

export type Hints = ReturnType<typeof createHints>;

/** The one hint controller, for the overlay, the popup and the panel. */
export function createHints({ puzzle, marks, ask, draw, provedByBoard = new Map() }: HintOptions) {
  /** What had been proved before the hint now showing. */
  const [proved, setProved] = createSignal(NO_MARKS);
  const [question, setQuestion] = createSignal<{ marks: Marks; serial: number }>();
  const [isActive, setActive] = createSignal(false);
  let isSkipping = false;
  let serial = 0;

  const query = createQuery(question, ({ marks }, signal) =>
    ask('hint', { puzzle: puzzle()!, marks, proved: proved() }, signal),
  );
  const hint = createMemo(() => valueOf(query()));
  const step = () =>
    hint()?.type === 'deduction' || hint()?.type === 'reveal' ? hint() : undefined;
  const undrawn = ({ lines }: Marks) => withoutEdges(lines, marks().lines);
  const playerPath = () => kindOf(puzzle()!).playerPath?.(puzzle()!, marks().lines) ?? [];

  /** Puts away the hint now showing, and asks for another if `again`. */
  function moveOn(again: boolean) {
    const shown = step();
    batch(() => {
      if (shown && !draw) setProved(joinMarks(proved(), shown));
      setQuestion(again ? { marks: marks(), serial: serial++ } : undefined);
    });
  }

  function request() {
    if (!puzzle()) return;
    const shown = step();
    if (shown)
      draw?.(joinMarks(withoutMarksOn(marks(), [...shown.lines, ...shown.crosses]), shown));
    setActive(true);
    moveOn(true);
  }

  function dismiss() {
    isSkipping = false;
    moveOn(false);
    setActive(false);
  }

  /** Whether the step showing lies away from the player, who still has no next move. */
  function isElsewhere() {
    const shown = step();
    return (
      !!shown && !draw && !undrawn(joinMarks(proved(), shown)).flat().includes(playerPath().at(-1)!)
    );
  }

  /** After a wrong turn on a board that is only watched, all the rest of the path has to go. */
  function withTail(shown: Hint | undefined): Hint | undefined {
    if (shown?.reason.code !== 'wrong-turn' || draw) return shown;
    const path = playerPath();
    return { ...shown, lines: edgesOfPath(path.slice(path.indexOf(shown.reason.cells[0]!))) };
  }

  createComputed(() => {
    const board = JSON.stringify(puzzle());
    setProved(provedByBoard.get(board) ?? NO_MARKS);
    onCleanup(() => untrack(() => [dismiss(), provedByBoard.set(board, proved())]));
  });
  createEffect(
    on(hint, (shown) => {
      if (shown && isSkipping && (isSkipping = isElsewhere())) moveOn(true);
    }),
  );
  createComputed(
    on(marks, (now, before = now) => {
      const shown = hint();
      const isUndone =
        withoutEdges([...before.lines, ...before.crosses], [...now.lines, ...now.crosses]).length >
        0;
      // On the page, backing out of a mistake counts down, and ends on the step that was needed.
      if (shown?.type === 'mistake' || query().state === 'working') moveOn(!draw);
      // A step may rest on a mark that has just gone.
      else if (shown && (undrawn(shown).length === 0 || (draw && isUndone))) moveOn(false);
    }),
  );

  return {
    query,
    shown: () => withTail(hint()),
    isActive,
    request,
    dismiss,
    isElsewhere,
    /** Runs through the steps elsewhere, leaving each on the board, until one moves the player on. */
    skipAhead() {
      isSkipping = true;
      moveOn(true);
    },
    /** Proved lines that the player has not reached. */
    waiting: () => undrawn(proved()),
  };
}

const withoutMarksOn = ({ lines, crosses }: Marks, edges: Edge[]): Marks => ({
  lines: withoutEdges(lines, edges),
  crosses: withoutEdges(crosses, edges),
});
