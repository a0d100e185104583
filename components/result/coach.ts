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
  NO_MARKS,
  withoutEdges,
  type Cell,
  type Marks,
} from '../../engine/doors/core';
import type { ZipPuzzle } from '../../engine/doors/daily';
import type { Ask, Hint } from '../../engine/doors/kinds';
import { createQuery, valueOf } from '../query';

/** What hints have proved, by board. It can outlive a view, so that reopening one loses nothing. */
export type Notebook = Map<string, Marks>;

/** Hints for a player whose line grows from the 1. Steps proved elsewhere wait for it to arrive. */
export function createCoach(
  puzzle: Accessor<ZipPuzzle | undefined>,
  drawn: Accessor<Cell[]>,
  ask: Ask,
  notebook: Notebook = new Map(),
) {
  /** What had been proved before the hint now showing. */
  const [proved, setProved] = createSignal(NO_MARKS);
  const [question, setQuestion] = createSignal<{ drawn: Cell[]; serial: number }>();
  const [isActive, setActive] = createSignal(false);
  let isSkipping = false;
  let serial = 0;

  const query = createQuery(question, ({ drawn }, signal) =>
    ask(
      'hint',
      { puzzle: puzzle()!, marks: { lines: edgesOfPath(drawn), crosses: [] }, proved: proved() },
      signal,
    ),
  );
  const undrawn = (marks: Marks) => withoutEdges(marks.lines, edgesOfPath(drawn()));

  const hint = createMemo(() => valueOf(query()));

  /** Files the hint now showing among what is proved, and asks for another if `again`. */
  function moveOn(again: boolean) {
    const shown = hint();
    batch(() => {
      if (shown && shown.type !== 'mistake') {
        setProved(withHint(proved(), shown));
      }
      setQuestion(again ? { drawn: drawn(), serial: serial++ } : undefined);
    });
  }

  function dismiss() {
    isSkipping = false;
    moveOn(false);
    setActive(false);
  }

  /** Whether the step showing lies away from the player, who still has no next move. */
  function isElsewhere() {
    const shown = hint();
    if (shown?.type !== 'deduction' && shown?.type !== 'reveal') return false;
    return !undrawn(withHint(proved(), shown)).flat().includes(drawn().at(-1)!);
  }

  createComputed(() => {
    const board = JSON.stringify(puzzle());
    setProved(notebook.get(board) ?? NO_MARKS);
    onCleanup(() => untrack(() => [dismiss(), notebook.set(board, proved())]));
  });
  createEffect(
    on(hint, (shown) => {
      if (shown && isSkipping && (isSkipping = isElsewhere())) moveOn(true);
    }),
  );
  createComputed(
    on(drawn, () => {
      const shown = hint();
      // Backing out of a mistake counts down, and ends on the step that was needed.
      if (shown?.type === 'mistake' || query().state === 'working') moveOn(true);
      else if (shown && undrawn(shown).length === 0) moveOn(false);
    }),
  );

  return {
    query,
    hint,
    isActive,
    dismiss,
    isElsewhere,
    /** Runs through the steps elsewhere, leaving each on the board, until one moves the player on. */
    skipAhead() {
      isSkipping = true;
      moveOn(true);
    },
    /** Proved pieces that the player's line has not reached. */
    waiting: () => undrawn(proved()),
    request() {
      if (!puzzle()) return;
      setActive(true);
      moveOn(true);
    },
  };
}

const withHint = (marks: Marks, hint: Hint): Marks => ({
  lines: [...marks.lines, ...hint.lines],
  crosses: [...marks.crosses, ...hint.crosses],
});
