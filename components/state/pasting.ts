import { createSignal } from 'solid-js';
import { messageOf } from '../../engine/doors/core';
import {
  isCaption,
  parseCaption,
  type Ask,
  type KindName,
  type Named,
  type Puzzle,
} from '../../engine/doors/kinds';

interface PastingOptions {
  ask: Ask;
  /** The only kind that the screen takes, if it takes just one. */
  kind?: KindName;
  onPuzzles: (puzzles: Puzzle[]) => void;
  onNamed: (named: Named) => unknown;
}

/** Takes text from outside: puzzles, or a caption that names some. Of several readings, the user chooses. */
export function createPasting({ ask, kind, onPuzzles, onNamed }: PastingOptions) {
  const [readings, setReadings] = createSignal<Puzzle[][]>();
  const dismiss = () => setReadings(undefined);

  async function read(text: string) {
    dismiss();
    const result = await ask('read', { text, kind });
    // A caption above a grid is only its title.
    const isOnlyCaption = !result.ok && isCaption(text);
    if (isOnlyCaption) await onNamed(parseCaption(text));
    else if (!result.ok) throw new Error(result.reason.message);
    else if (result.readings.length > 1) setReadings(result.readings);
    else onPuzzles(result.readings[0]!);
  }

  return {
    /** Rejects with the cause. */
    paste: (text: string) =>
      read(text).catch((error: unknown) => {
        throw new Error(`Nothing was pasted. ${messageOf(error)}`);
      }),
    readings,
    choose: (puzzles: Puzzle[]) => [dismiss(), onPuzzles(puzzles)],
    dismiss,
  };
}
