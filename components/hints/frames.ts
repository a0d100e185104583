import { joinMarks, NO_MARKS, type Cell, type Marks, type Reason } from '../../engine/doors/core';
import type { Hint, Step } from '../../engine/doors/kinds';

/** A hint comes in three presses: where to look, why, and the move. */
export type Stage = 'where' | 'why' | 'move';

/** One view of a hint: a sentence, and what is drawn beside it. */
export interface HintFrame {
  stage: Stage;
  message: string;
  lit: Cell[];
  /** The code of the technique to name. */
  technique?: string;
  /** The step that the sentence belongs to. */
  step?: Step;
  /** What has been proved so far. */
  marks: Marks;
  /** What a supposition has led to so far. */
  ghosts: Marks;
}

const blank = (stage: Stage, { message, cells }: Pick<Reason, 'message' | 'cells'>): HintFrame => ({
  stage,
  message,
  lit: cells,
  marks: NO_MARKS,
  ghosts: NO_MARKS,
});

function frameOf(steps: Step[], index: number): HintFrame {
  const step = steps[index]!;
  const sofar = steps.slice(0, index + 1);
  const supposition = sofar.slice(sofar.findLastIndex(({ supposed }) => !supposed) + 1);
  const crosses = sofar.flatMap((each) => (each.supposed ? [] : each.crosses));
  // A mark that is ruled out at once is shown as it would be.
  const tried = step.gap && !step.supposed && step.crosses.length > 0 ? [step.gap] : [];
  const ghosts = supposition.reduce<Marks>(joinMarks, {
    lines: step.technique === 'supposition' ? [] : tried,
    crosses: [],
  });
  return {
    ...blank('why', step.reason),
    technique: step.technique,
    step,
    marks: { lines: [], crosses },
    ghosts,
  };
}

/** `head` is where the player's path ends, if the hint answers for that. */
export function framesOf(hint: Hint, head: Cell | undefined): HintFrame[] {
  const steps = hint.steps.map((_, index) => frameOf(hint.steps, index));
  if (hint.type === 'done') return [blank('move', hint.reason)];
  if (hint.type === 'mistake') return [blank('where', hint.reason), ...steps];
  if (hint.type === 'reveal') {
    const revealed = blank('move', { message: 'This move is revealed, not proved.', cells: [] });
    return [blank('where', hint.reason), ...steps, { ...revealed, marks: hint }];
  }
  const last = hint.steps.findLastIndex(({ role }) => role !== 'routine');
  const cells = [...new Set([...hint.reason.cells, ...(head === undefined ? [] : [head])])];
  const message =
    head === undefined
      ? `Look at the lit ${cells.length === 1 ? 'cell' : 'cells'}.`
      : 'Try each way on from the end of the line. Only one works.';
  const key = hint.steps.find(({ reason }) => reason.message === hint.reason.message);
  return [
    { ...blank('where', { message, cells }), technique: key?.technique },
    ...steps.slice(0, Math.max(1, last)),
    ...steps
      .slice(last)
      .map((frame) => ({ ...frame, stage: 'move' as const, marks: hint, ghosts: NO_MARKS })),
  ];
}
