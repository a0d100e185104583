import { batch, createComputed, createMemo, createSignal, on, type Accessor } from 'solid-js';
import { edgesOfPath, withoutEdges } from '../../engine/geometry';
import type { Hint } from '../../engine/hint';
import type { Ask } from '../../engine/jobs';
import type { Cell, Marks, ZipPuzzle } from '../../engine/puzzle';
import { createQuery, valueOf } from '../query';

const NO_MARKS: Marks = { lines: [], crosses: [] };

/** Hints for a player whose line grows from the 1. Steps proved elsewhere wait for it to arrive. */
export function createCoach(
  puzzle: Accessor<ZipPuzzle | undefined>,
  drawn: Accessor<Cell[]>,
  ask: Ask,
) {
  /** What had been proved before the hint now showing. */
  const [proved, setProved] = createSignal(NO_MARKS);
  const [question, setQuestion] = createSignal<{ drawn: Cell[]; serial: number }>();
  const [isActive, setActive] = createSignal(false);
  let serial = 0;

  const query = createQuery(question, ({ drawn }, signal) =>
    ask('coach', { puzzle: puzzle()!, drawn, proved: proved() }, signal),
  );
  const undrawn = (marks: Marks) => withoutEdges(marks.lines, edgesOfPath(drawn()));

  const hint = createMemo((): Hint | undefined => {
    const current = valueOf(query());
    if (current?.type === 'done' && undrawn(proved()).length > 0) {
      return {
        ...current,
        reason: {
          ...current.reason,
          message: 'Every step is now on the board. Follow the line to finish.',
        },
      };
    }
    return current;
  });

  /** Files the hint now showing among what is proved, and asks for another if `again`. */
  function moveOn(again: boolean) {
    const shown = hint();
    batch(() => {
      if (shown && shown.type !== 'mistake') {
        setProved(({ lines, crosses }) => ({
          lines: [...lines, ...shown.lines],
          crosses: [...crosses, ...shown.crosses],
        }));
      }
      setQuestion(again ? { drawn: drawn(), serial: serial++ } : undefined);
    });
  }

  function dismiss() {
    moveOn(false);
    setActive(false);
  }

  createComputed(on(puzzle, () => batch(() => [dismiss(), setProved(NO_MARKS)])));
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
    /** Proved pieces that the player's line has not reached. */
    waiting: () => undrawn(proved()),
    request() {
      if (!puzzle()) return;
      setActive(true);
      moveOn(true);
    },
  };
}
