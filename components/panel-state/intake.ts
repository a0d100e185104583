import { dequal } from 'dequal';
import { counted } from '../../engine/doors/core';
import type { Ask, Named, Puzzle } from '../../engine/doors/kinds';
import { newGame, type Games } from '../library-state/games';
import { createPasting } from '../state/pasting';
import type { ProblemState } from '../state/problem';
import { textOf } from '../ui/files';

interface IntakeOptions {
  ask: Ask;
  games: Games;
  problem: ProblemState;
  onOne: (puzzle: Puzzle) => void;
  onSeveral: (news: string) => void;
  onNamed: (named: Named) => unknown;
}

/** Takes text from outside. One puzzle is played, and several go into the library. */
export function createGameIntake({
  ask,
  games,
  problem,
  onOne,
  onSeveral,
  onNamed,
}: IntakeOptions) {
  function keep(puzzles: Puzzle[]) {
    const now = Date.now();
    let added = 0;
    puzzles.forEach((puzzle, index) => {
      if (games.all().some((game) => dequal(game.puzzle, puzzle) && games.isStarted(game))) return;
      added++;
      // The library lists the newest first.
      const playedAt = now - index;
      games.save({ ...newGame(crypto.randomUUID(), puzzle), isUnchecked: true, playedAt });
    });
    const known = puzzles.length - added;
    onSeveral(
      `${counted(added, 'puzzle')} added${known > 0 ? `, and ${known} here already` : ''}.`,
    );
  }

  const pasting = createPasting({
    ask,
    onPuzzles: (puzzles) => (puzzles.length > 1 ? keep(puzzles) : onOne(puzzles[0]!)),
    onNamed,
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
    pasteFile: (file: Blob) => textOf(file).then(read).catch(report),
  };
}
