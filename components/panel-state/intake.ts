import { counted, type Marks } from '../../engine/doors/core';
import { formatCode, type Ask, type Named, type Puzzle } from '../../engine/doors/kinds';
import { newGame, type Games } from '../library-state/games';
import { createPasting } from '../state/pasting';
import type { ProblemState } from '../state/problem';
import { textOf } from '../ui/files';

interface IntakeOptions {
  ask: Ask;
  games: Games;
  problem: ProblemState;
  onOne: (puzzle: Puzzle, marks?: Marks) => void;
  onPicture: (file: File) => void;
  onSeveral: (news: string) => void;
  onNamed: (named: Named) => unknown;
}

/** Takes what comes from outside. One puzzle is played, several go into the library, and a picture goes to the editor. */
export function createGameIntake({
  ask,
  games,
  problem,
  onOne,
  onPicture,
  onSeveral,
  onNamed,
}: IntakeOptions) {
  async function keep(puzzles: Puzzle[]) {
    const known = new Set(games.started().map(({ puzzle }) => formatCode(puzzle)));
    const fresh = puzzles.filter((puzzle) => known.size < known.add(formatCode(puzzle)).size);
    const now = Date.now();
    // The library lists the newest first.
    await games.add(
      fresh.map((puzzle, index) => ({
        ...newGame(crypto.randomUUID(), puzzle),
        isUnchecked: true,
        playedAt: now - index,
      })),
    );
    const others = puzzles.length - fresh.length;
    onSeveral(
      `${counted(fresh.length, 'puzzle')} added${others > 0 ? `, and ${others} here already` : ''}.`,
    );
  }

  const pasting = createPasting({
    ask,
    isPlayed: true,
    onPaste: ({ puzzles, marks }) =>
      puzzles.length > 1 ? keep(puzzles) : onOne(puzzles[0]!, marks),
    onNamed,
    onProblem: problem.report,
  });

  function read(text: string) {
    problem.clear();
    return pasting.paste(text).then(() => true);
  }

  function report(error: unknown) {
    problem.report(error);
    return false;
  }

  return {
    ...pasting,
    /** Gives whether the text was taken. */
    paste: (text: string) => read(text).catch(report),
    async pasteFile(file: File) {
      if (!file.type.startsWith('image/')) return textOf(file).then(read).catch(report);
      onPicture(file);
      return true;
    },
  };
}
