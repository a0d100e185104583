import {
  joinMarks,
  NO_MARKS,
  withoutEdges,
  withoutMarks,
  type Cell,
  type Edge,
  type Marks,
  type Reason,
} from '../../engine/doors/core';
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
  /** What the routine steps after this one will prove. */
  later?: Marks;
  /** What a supposition has led to so far. */
  ghosts: Marks;
  /** The edge that the sentence calls ringed. */
  ring?: Edge;
  /** The move from the head of the player's path that the sentence tries. */
  arrow?: Edge;
  /** The cell that a revealed move leaves. */
  from?: Cell;
}

const blank = (stage: Stage, { message, cells }: Pick<Reason, 'message' | 'cells'>): HintFrame => ({
  stage,
  message,
  lit: cells,
  marks: NO_MARKS,
  ghosts: NO_MARKS,
});

/** Whether a step's sentence says what some mark would break. */
export const isBreach = ({ reason }: Step) => 'by' in reason.values;

/** An arrow for a step that tries a move from the head of the path, and a ring for any other try. */
function markOfTry(
  { gap, technique, reason }: Step,
  head?: Cell,
): Pick<HintFrame, 'ring' | 'arrow'> {
  const { by, move } = reason.values as { by?: string; move?: string };
  const isMove = technique === 'supposition' ? !!move : by === 'move';
  if (!gap || head === undefined || !isMove) return { ring: gap };
  return { arrow: gap[0] === head ? gap : [gap[1], gap[0]] };
}

function frameOf(steps: Step[], index: number, head: Cell | undefined): HintFrame {
  const step = steps[index]!;
  const sofar = steps.slice(0, index + 1);
  const supposition = sofar.slice(sofar.findLastIndex(({ supposed }) => !supposed) + 1);
  const crosses = sofar.flatMap((each) => (each.supposed ? [] : each.crosses));
  const ghosts = supposition.reduce<Marks>(joinMarks, NO_MARKS);
  const frame = {
    ...blank('why', step.reason),
    technique: step.technique,
    step,
    marks: { lines: [], crosses },
    ghosts,
  };
  const { gap, role, technique } = step;
  // The two cells of a supposed edge would only crowd it.
  const lit = technique === 'supposition' ? [] : frame.lit;
  // What was supposed stays marked, so that it can be told from what follows.
  if (!gap) return { ...frame, lit, ...(supposition[0] && markOfTry(supposition[0], head)) };
  const mark = markOfTry(step, head);
  const untried = { lines: [], crosses: withoutEdges(crosses, [gap]) };
  if (!mark.arrow) {
    // "A line there would…" is easier to follow with that line drawn than with the cross that results.
    const tried = { lines: step.crosses, crosses: step.lines };
    const trial = { marks: untried, ghosts: joinMarks(withoutMarks(ghosts, step), tried) };
    return { ...frame, lit, ...mark, ...(role !== 'contradiction' && isBreach(step) && trial) };
  }
  if (technique === 'supposition' && role !== 'assumption') return { ...frame, lit };
  return { ...frame, lit, ...mark, marks: untried, ghosts: NO_MARKS };
}

/** The step that draws the move, worded to make sense even if the steps before it were skipped. */
function moveMessage({ steps }: Hint, last: number): string {
  const { reason, uses, lines } = steps[last]!;
  if (last === 0) return lines.length === 1 ? 'That gives this line.' : 'That gives these lines.';
  const ruledOut = steps
    .slice(0, last)
    .flatMap(({ crosses, supposed }) => (supposed ? [] : crosses));
  const count = uses.crosses.length - withoutEdges(uses.crosses, ruledOut).length;
  if (count === 0 || steps[last]!.technique === 'supposition') return reason.message;
  return `${count === 1 ? 'The red cross rules out a way' : 'The red crosses rule out some ways'}. ${reason.message}`;
}

/** `head` is where the player's path ends, if the hint answers for that. */
export function framesOf(hint: Hint, head: Cell | undefined): HintFrame[] {
  const steps = hint.steps.map((_, index) =>
    frameOf(hint.steps, index, hint.type === 'mistake' ? hint.reason.cells[0] : head),
  );
  if (hint.type === 'done') return [blank('move', hint.reason)];
  if (hint.type === 'mistake') {
    const ringed = hint.reason.code === 'mistake' && { lit: [], ring: hint.reason.cells as Edge };
    return [{ ...blank('where', hint.reason), ...ringed }, ...steps];
  }
  if (hint.type === 'reveal') {
    const revealed = blank('move', { message: 'This move is revealed, not proved.', cells: [] });
    return [
      blank('where', hint.reason),
      ...steps,
      { ...revealed, marks: hint, from: hint.reason.cells[0] },
    ];
  }
  const last = hint.steps.findLastIndex(({ role }) => role !== 'routine');
  const key = hint.steps.find(({ reason }) => reason.message === hint.reason.message);
  const cells = head === undefined ? hint.reason.cells : [head];
  const message =
    head === undefined
      ? `This technique applies at the lit ${cells.length === 1 ? 'cell' : 'cells'}. Can you see how?`
      : 'Only one way on from the lit cell works. Can you see which?';
  const [move, ...routine] = steps.slice(last).map((frame, index): HintFrame => {
    const later = hint.steps.slice(last + index + 1).reduce<Marks>(joinMarks, NO_MARKS);
    return { ...frame, stage: 'move', marks: withoutMarks(hint, later), later, ghosts: NO_MARKS };
  });
  return [
    { ...blank('where', { message, cells }), technique: key?.technique },
    ...steps.slice(0, Math.max(1, last)),
    { ...move!, message: moveMessage(hint, last), technique: key?.technique },
    ...routine,
  ];
}

/** A hint told straight through, with no pause for the player to guess and none of the routine after it. */
export function toldFramesOf(hint: Hint, head?: Cell): HintFrame[] {
  const frames = framesOf(hint, head).filter(({ step }) => step?.role !== 'routine');
  return frames.length > 1 ? frames.slice(1) : frames;
}
