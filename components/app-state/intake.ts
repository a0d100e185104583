import { counted, isNew, type Marks } from '../../engine/doors/core';
import { formatCode, type Ask, type Named, type Puzzle } from '../../engine/doors/kinds';
import { newGame, type Games } from '../library-state/games';
import { createPasting } from '../state/pasting';
import type { ProblemState } from '../state/problem';
import { pasteIn } from '../ui/files';
import { pathOfResult } from './results';

interface IntakeOptions {
  ask: Ask;
  games: Games;
  problem: ProblemState;
  onOne: (puzzle: Puzzle, marks?: Marks) => void;
  /** Is given the path that a friend's result leads to. */
  onResult: (path: string) => void;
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
  onResult,
  onPicture,
  onSeveral,
  onNamed,
}: IntakeOptions) {
  async function keep(puzzles: Puzzle[]) {
    const known = new Set(games.started().map(({ puzzle }) => formatCode(puzzle)));
    const fresh = puzzles.filter((puzzle) => isNew(known, formatCode(puzzle)));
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

  function openIfResult(text: string) {
    const path = pathOfResult(text);
    if (path) onResult(path);
    return !!path;
  }

  async function read(text: string) {
    problem.clear();
    if (!openIfResult(text)) await pasting.paste(text);
  }

  return {
    ...pasting,
    openIfResult,
    paste: (text: string) => read(text).catch(problem.report),
    async pasteFile(file: File) {
      if (file.type.startsWith('image/')) onPicture(file);
      else await pasteIn(file).then(read).catch(problem.report);
    },
  };
}
