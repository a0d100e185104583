import { createComputed, createMemo, createSignal, on, type Accessor } from 'solid-js';
import { edgesOfPath, type Cell } from '../../engine/doors/core';
import { pathOfTrace, type Fix, type Trace, type ZipPuzzle } from '../../engine/doors/daily';
import type { Ask } from '../../engine/doors/kinds';
import { createHints, type ProvedByBoard } from '../hints/hints';
import { createDeepMemo } from '../state/deep-memo';
import { createQuery, valueOf } from '../state/query';
import { createReplay } from './replay';

export type Reveal = 'path' | 'next' | 'hints';

export const REVEALS = [
  ['path', 'Whole path'],
  ['next', 'Next number'],
  ['hints', 'Hints only'],
] as const;

interface SolutionOptions {
  puzzle: Accessor<ZipPuzzle | undefined>;
  /** What the page shows of the player's path. */
  trace?: Accessor<Trace | undefined>;
  reveal: Accessor<Reveal>;
  ask: Ask;
  provedByBoard?: ProvedByBoard;
  /** Whether a new answer draws itself from the start. */
  replays?: boolean;
}

export type SolutionModel = ReturnType<typeof createSolutionModel>;

/** A Zip board's answer and the user's place in it. The overlay and the popup each show one. */
export function createSolutionModel({ ask, reveal, ...options }: SolutionOptions) {
  const puzzle = createDeepMemo(options.puzzle);
  const answer = createQuery(puzzle, (puzzle, signal) => ask('solve', { puzzle }, signal));
  const puzzleIf = (...statuses: string[]) =>
    statuses.includes(valueOf(answer())?.status ?? '') ? puzzle() : undefined;
  const grade = createQuery(
    () => puzzleIf('unique'),
    (puzzle, signal) => ask('grade', { puzzle }, signal),
  );
  const fixes = createQuery(
    () => puzzleIf('none', 'multiple'),
    (puzzle, signal) => ask('fixes', { puzzle }, signal),
  );
  const [previewed, preview] = createSignal<Fix>();

  const paths = createMemo(() => valueOf(answer())?.solutions.map(([path]) => path!) ?? []);
  const [chosen, choose] = createSignal(0);
  const wholePath = () => paths()[chosen()] ?? [];

  const trace = createDeepMemo(() => options.trace?.());
  let lastDrawn: Cell[] = [];
  const drawn = createDeepMemo(() => {
    const [board, seen] = [puzzle(), trace()];
    if (!board) return [];
    return (lastDrawn = seen
      ? pathOfTrace(board, seen, [lastDrawn, wholePath()])
      : board.numbers.slice(0, 1));
  });

  /** How many numbers have been asked for, beyond those that the player's path gives. */
  const [numbersAsked, setNumbersAsked] = createSignal(0);
  const numbersShown = () =>
    Math.max(numbersAsked(), numbersPassed(puzzle()!, wholePath(), drawn()) + 1);
  const path = createDeepMemo(() => {
    if (reveal() === 'hints' || wholePath().length === 0) return [];
    const goal = reveal() === 'next' ? puzzle()!.numbers[numbersShown() - 1] : undefined;
    return goal === undefined ? wholePath() : wholePath().slice(0, wholePath().indexOf(goal) + 1);
  });

  const replay = createReplay(() => path().length);
  const marks = createMemo(() => ({ lines: edgesOfPath(drawn()), crosses: [] }));
  const hints = createHints({ puzzle, marks, ask, provedByBoard: options.provedByBoard });
  createComputed(
    on(paths, () => {
      choose(0);
      preview(undefined);
      setNumbersAsked(0);
      replay.present(!!options.replays && !hints.isActive());
    }),
  );

  return {
    puzzle,
    answer,
    reveal,
    drawn,
    /** As much of the answer as the user has chosen to see. */
    path,
    paths,
    chosen,
    choose,
    replay,
    hints,
    previewed,
    preview,
    difficulty: () => valueOf(grade()),
    fixes: () => valueOf(fixes()) ?? [],
    hasMore: () => reveal() === 'next' && path().length < wholePath().length,
    showMore: () => setNumbersAsked(numbersShown() + 1),
  };
}

/** How many numbers the player has passed while still on the path. */
function numbersPassed({ numbers }: ZipPuzzle, path: Cell[], drawn: Cell[]): number {
  const astray = drawn.findIndex((cell, index) => cell !== path[index]);
  return drawn.slice(0, astray === -1 ? undefined : astray).filter((cell) => numbers.includes(cell))
    .length;
}
