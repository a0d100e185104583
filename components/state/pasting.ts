import { createSignal } from 'solid-js';
import { messageOf, type Reason } from '../../engine/doors/core';
import {
  isCaption,
  namesBoard,
  parseCaption,
  type Ask,
  type KindName,
  type Named,
  type Puzzle,
} from '../../engine/doors/kinds';

interface PastingOptions {
  ask: Ask;
  /** The kind to try, for a text that does not say which it is. */
  kind?: () => KindName;
  onPuzzles: (puzzles: Puzzle[]) => void;
  onNamed: (named: Named) => unknown;
}

export type Pasting = ReturnType<typeof createPasting>;

/** Takes text from outside: puzzles, or a caption that names some. Of several readings, the user chooses. */
export function createPasting({ ask, kind, onPuzzles, onNamed }: PastingOptions) {
  const [choices, setChoices] = createSignal<Puzzle[][]>();
  const dismiss = () => setChoices(undefined);

  /** A text with no puzzle in it may still be a caption. */
  async function takeRefused(text: string, { code, message }: Reason) {
    // A caption above a grid is only its title.
    if (isCaption(text) && code !== 'size-line') return void (await onNamed(parseCaption(text)));
    if (code === 'no-grid' && namesBoard(text))
      throw new Error('That names a board, but has neither its grid nor its seed.');
    throw new Error(message);
  }

  async function read(text: string) {
    dismiss();
    const inferred = await ask('read', { text });
    const result = !inferred.ok && kind ? await ask('read', { text, kind: kind() }) : inferred;
    if (!result.ok) return takeRefused(text, inferred.ok ? result.reason : inferred.reason);
    if (result.readings.length > 1) setChoices(result.readings);
    else onPuzzles(result.readings[0]!);
  }

  return {
    /** Rejects with the cause. */
    paste: (text: string) =>
      read(text).catch((error: unknown) => {
        throw new Error(`Nothing was pasted. ${messageOf(error)}`);
      }),
    choices,
    choose: (puzzles: Puzzle[]) => [dismiss(), onPuzzles(puzzles)],
    dismiss,
  };
}
