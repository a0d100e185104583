import type { Direction } from '../core/geometry';
import { defineReasons, type Reason } from '../core/reason';

const GHOSTS = 'The next steps show, in orange, what would follow.';

/** A supposition's count of steps is among its values, but is not said, as it reads as cells. */
const withLength =
  (sentence: string): ((values: { length: number }) => string) =>
  () =>
    sentence;

const alsoWrong = (others: number) =>
  others === 0 ? '' : others === 1 ? ' So is one other mark.' : ` So are ${others} other marks.`;

/** What the teacher says for every kind. A technique's own words are in its file. */
export const hintReason = defineReasons({
  'supposition/move': ({ move }: { move: Direction }) => `Suppose the line goes ${move}. ${GHOSTS}`,
  'supposition/line': `Suppose a line goes through the ringed gap. ${GHOSTS}`,
  'supposition/cross': `Suppose no line goes through the ringed gap. ${GHOSTS}`,
  'supposition/own-line': `Suppose that your ringed line is correct. ${GHOSTS}`,
  'supposition/own-cross': `Suppose that your ringed cross is correct. ${GHOSTS}`,
  'supposition/not-move': ({ move }: { move: Direction; length: number }) =>
    `Going ${move} leads to a broken rule, so the line cannot go that way.`,
  'supposition/not-line': withLength(
    'A line through the ringed gap leads to a broken rule, so cross it out.',
  ),
  'supposition/not-cross': withLength(
    'Blocking the ringed gap leads to a broken rule, so a line goes through it.',
  ),
  'mistake/certain': ({ mark, others }: { mark: 'line' | 'cross'; others: number }) =>
    `The ringed ${mark} is wrong.${alsoWrong(others)}`,
  'mistake/unsure': ({ mark }: { mark: 'line' | 'cross' }) =>
    `The ringed ${mark} is not in the answer that was found. The search could not tell whether another answer has it.`,
  'wrong-turn/certain': ({ move, back }: { move: Direction; back: number }) =>
    `Going ${move} here is wrong, so go back ${back} ${back === 1 ? 'cell' : 'cells'}.`,
  'wrong-turn/unsure': ({ move }: { move: Direction }) =>
    `The answer that was found does not go ${move} here. The search could not tell whether another does.`,
  'reveal/stuck':
    'No technique or short supposition finds a move here, so this one is revealed from the answer.',
  'reveal/choice':
    'No technique decides this, and the board may have several answers. This move is revealed from one of them.',
  'reveal/elsewhere':
    'No short reason rules out all the other ways from here. This move rests on reasoning elsewhere, so it can only be revealed.',
  'one-answer': 'This hint assumes that the puzzle has only one answer.',

  'done/solved': 'The puzzle is solved.',
  'done/shown': 'Every step is now on the board. Follow the line to finish.',
});

const TELLINGS = {
  move: (outcome: string, move?: Direction) => `Going ${move} would ${outcome}.`,
  line: (outcome: string) => `A line through the ringed gap would ${outcome}.`,
  cross: (outcome: string) => `Blocking the ringed gap would ${outcome}. So a line goes there.`,
  'own-line': (outcome: string) => `The ringed line would ${outcome}.`,
  'own-cross': (outcome: string) => `The ringed cross would ${outcome}.`,
  end: (outcome: string) => `But that would ${outcome}.`,
};

/** Makes a whole sentence from a breach's phrase. `by` says what would cause the breach. */
export const told = (
  { reason }: { reason: Reason },
  by: keyof typeof TELLINGS,
  move?: Direction,
): Reason => ({
  ...reason,
  values: { ...reason.values, by, ...(move && { move }) },
  message: TELLINGS[by](reason.message, move),
});
