import { dequal } from 'dequal';
import { createSignal } from 'solid-js';
import { KIND_NAMES, KINDS, type Ask, type KindName, type Puzzle } from '../../engine/doors/kinds';
import { newGame, type Games } from '../library/games';
import type { ProblemState } from '../state/problem';
import { textOf } from '../ui/text-file';

interface IntakeOptions {
  ask: Ask;
  games: Games;
  problem: ProblemState;
  onOne: (puzzle: Puzzle) => void;
  onSeveral: () => void;
}

/** Takes text from outside. One puzzle is played, and several go into the library. */
export function createIntake({ ask, games, problem, onOne, onSeveral }: IntakeOptions) {
  /** A text that is a puzzle of more than one kind, until the user has said which. */
  const [undecided, setUndecided] = createSignal<{ text: string; kinds: KindName[] }>();

  function keep(puzzles: Puzzle[]) {
    const now = Date.now();
    puzzles.forEach((puzzle, index) => {
      if (games.all().some((game) => dequal(game.puzzle, puzzle) && games.isStarted(game))) return;
      // The library lists the newest first.
      const playedAt = now - index;
      games.save({ ...newGame(crypto.randomUUID(), puzzle), isUnchecked: true, playedAt });
    });
    onSeveral();
  }

  async function read(text: string, kind?: KindName): Promise<boolean> {
    problem.clear();
    setUndecided(undefined);
    const parsed = await ask('parseAll', { text, kind });
    if (parsed.ok) {
      if (parsed.puzzles.length > 1) keep(parsed.puzzles);
      else onOne(parsed.puzzles[0]!);
      return true;
    }
    const { names = [] } = parsed.reason.values as { names?: string[] };
    if (parsed.reason.code !== 'ambiguous' || names.length === 0)
      throw new Error(`Nothing was pasted. ${parsed.reason.message}`);
    setUndecided({ text, kinds: KIND_NAMES.filter((each) => names.includes(KINDS[each].name)) });
    return false;
  }

  function report(error: unknown) {
    problem.report(error);
    return false;
  }

  return {
    /** Gives whether the text was taken. */
    paste: (text: string, kind?: KindName) => read(text, kind).catch(report),
    pasteFile: (file: Blob) => textOf(file).then(read).catch(report),
    undecided,
    dismiss: () => setUndecided(undefined),
  };
}
