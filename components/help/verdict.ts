import { kindOf } from '../../engine/doors/kinds';
import type { Verdict } from '../ui/controls';
import type { Help } from './session';

/**
 * How many answers a board should have. A daily has `one`, so any other count means a misreading.
 * Other games deal boards with `any` number. For a paste or a screenshot that is `unknown`, and a
 * board that is being typed may just be `unfinished`.
 */
export type Expectation = 'one' | 'any' | 'unknown' | 'unfinished';

/** What the screens call an answer. */
export const answerNoun = (help: Help) => (help.isOnePath() ? 'path' : 'answer');

export function verdictOf(help: Help, expected: Expectation): Verdict {
  const [status, noun] = [help.status(), answerNoun(help)];
  if (help.failure())
    return { tone: 'warning', title: 'Couldn’t solve it', detail: help.failure() };
  if (help.isProving() && help.answers().length > 0) {
    const detail = `Checking whether there is another ${noun}…`;
    return help.isSolved()
      ? { tone: 'good', title: 'Solved', detail }
      : { tone: 'neutral', title: `One ${noun} found`, detail };
  }
  if (!status) return { tone: 'neutral', title: 'Solving…' };
  if (help.isSolved()) {
    const count = status === 'unique' ? `It has one ${noun}` : `It has several ${noun}s`;
    const detail = `${count}, and you have found ${status === 'unique' ? 'it' : 'one'}.`;
    return { tone: 'good', title: 'Solved', detail: status === 'unproved' ? undefined : detail };
  }

  const tone = expected === 'unfinished' ? 'neutral' : 'warning';
  const detail = help.reason()?.message;
  switch (status) {
    case 'unique':
      return { tone: 'good', title: `Exactly one ${noun}` };
    case 'multiple':
      return verdictOnSeveral(help, expected);
    case 'none': {
      const title = `No ${noun}${expected === 'unfinished' && !help.variant() ? ' yet' : ''}`;
      return { tone, title, detail: variantNote(help) ?? detail };
    }
    case 'unproved':
      return { tone: 'neutral', title: `One ${noun}, not proved to be the only one`, detail };
    case 'limit':
      return { tone, title: 'Timed out', detail: variantNote(help) ?? detail };
    case 'invalid':
      return { tone: 'warning', title: 'Not a valid board', detail };
  }
}

function variantNote(help: Help) {
  const variant = help.variant();
  return variant && `It has one if ${kindOf(variant).variant?.when}.`;
}

function verdictOnSeveral(help: Help, expected: Expectation): Verdict {
  const title = `More than one ${answerNoun(help)}`;
  const { clue, hasWalls } = kindOf(help.puzzle()!).editing;
  const clues = `${clue}${hasWalls ? ' or wall' : ''}`;
  if (expected === 'one')
    return { tone: 'warning', title, detail: `A ${clues} was probably misread.` };
  if (expected === 'unfinished')
    return {
      tone: 'neutral',
      title: `${title} so far`,
      detail: `If the board is complete, check each ${clues}.`,
    };
  if (expected === 'unknown')
    return {
      tone: 'neutral',
      title,
      detail: `Help is for one of several. If it should have one, check each ${clues}.`,
    };
  const follows = help.hints.areMarksUnseen() ? '' : ', and follows your line';
  return { tone: 'neutral', title, detail: `Help is for one of several${follows}.` };
}
