import { createSignal } from 'solid-js';
import { messageOf, orThrow, type Reason } from '../../engine/doors/core';
import {
  isCaption,
  namesBoard,
  parseCaption,
  type Ask,
  type KindName,
  type Named,
  type Paste,
} from '../../engine/doors/kinds';

/** What the user is asked about a text before it is taken. */
export type Question = { pastes: Paste[] } | { captions: Named[] };

interface PastingOptions {
  ask: Ask;
  /** The kind to try, for a text that does not say which it is. */
  kind?: () => KindName;
  /** Whether `onPaste` starts a game, so that what was read must be shown first. */
  isPlayed?: boolean;
  onPaste: (paste: Paste) => unknown;
  onNamed: (named: Named) => unknown;
  onProblem: (error: unknown) => void;
}

export type Pasting = ReturnType<typeof createPasting>;

/** Takes text from outside: puzzles, or a caption that names some. Of several readings, the user chooses. */
export function createPasting({
  ask,
  kind,
  isPlayed,
  onPaste,
  onNamed,
  onProblem,
}: PastingOptions) {
  const [question, setQuestion] = createSignal<Question>();
  const dismiss = () => setQuestion(undefined);

  /** A text with no puzzle in it may still be a caption. Above a grid, a caption is only its title. */
  async function takeRefused(text: string, { code, message }: Reason) {
    if (code !== 'no-grid' || !namesBoard(text)) throw new Error(message);
    if (!isCaption(text))
      throw new Error('That names a board, but has neither its grid nor its seed.');
    const { readings } = orThrow(parseCaption(text));
    if (readings.length > 1) setQuestion({ captions: readings });
    else await onNamed(readings[0]!);
  }

  async function read(text: string) {
    dismiss();
    const inferred = await ask('read', { text });
    const result = !inferred.ok && kind ? await ask('read', { text, kind: kind() }) : inferred;
    if (!result.ok) return takeRefused(text, (inferred.ok ? result : inferred).reason);
    if (result.readings.length > 1 || (isPlayed && !result.isExact))
      setQuestion({ pastes: result.readings });
    else await onPaste(result.readings[0]!);
  }

  async function choose(chosen: Paste | Named) {
    dismiss();
    await ('puzzles' in chosen ? onPaste(chosen) : onNamed(chosen));
  }

  return {
    /** Rejects with the cause. */
    paste: (text: string) =>
      read(text).catch((error: unknown) => {
        throw new Error(`Nothing was pasted. ${messageOf(error)}`);
      }),
    question,
    choose: (chosen: Paste | Named) => void choose(chosen).catch(onProblem),
    dismiss,
  };
}
