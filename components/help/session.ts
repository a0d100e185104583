import { batch, createComputed, createMemo, createSignal, on, type Accessor } from 'solid-js';
import { edgesOfPath } from '../../engine/doors/core';
import {
  createFollower,
  startsWith,
  type Fix,
  type Trace,
  type ZipPuzzle,
} from '../../engine/doors/daily';
import { createHints, type HintHost } from '../hints/hints';
import { createDeepMemo, createQuery, valueOf } from '../state/query';
import type { Store, Stored } from '../state/stored';
import { createHelped } from './helped';
import { createReplay } from './replay';
import { stopsAlong } from './stops';

export type Reveal = 'path' | 'next' | 'hints';

interface SolutionOptions {
  puzzle: Accessor<ZipPuzzle | undefined>;
  /** What the page shows of the player's path. */
  trace?: Accessor<Trace | undefined>;
  reveal: Accessor<Reveal>;
  /** Whether each cell of the path wears its position. */
  beads: Stored<boolean>;
  /** Whether to withhold all but an only path, as the board may be no Zip at all. */
  needsOnePath?: Accessor<boolean>;
  host: HintHost & { stores: { helped?: Store<string[]> } };
  /** Whether a new answer draws itself from the start. */
  replays?: boolean;
}

export type SolutionModel = ReturnType<typeof createSolutionModel>;

/** A Zip board's answer and the user's place in it. The overlay and the popup each show one. */
export function createSolutionModel(options: SolutionOptions) {
  const { ask } = options.host;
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
  const withOpenEnd = createQuery(
    () => (puzzle()?.openEnd ? undefined : puzzleIf('none')),
    async (closed, signal) => {
      const puzzle: ZipPuzzle = { ...closed, openEnd: true };
      return (await ask('solve', { puzzle }, signal)).solutions.length > 0 ? puzzle : undefined;
    },
  );
  const [previewed, preview] = createSignal<Fix>();

  const isWithheld = createMemo(
    () => !!options.needsOnePath?.() && answer().state === 'done' && !puzzleIf('unique'),
  );
  const paths = createMemo(() =>
    isWithheld() ? [] : (valueOf(answer())?.solutions.map(([path]) => path!) ?? []),
  );
  const [chosen, choose] = createSignal(0);
  const wholePath = () => paths()[chosen()] ?? [];

  const trace = createDeepMemo(() => options.trace?.());
  const follow = createFollower();
  const drawn = createDeepMemo(() => {
    const [board, seen] = [puzzle(), trace()];
    if (!board || !seen) return board?.numbers.slice(0, 1) ?? [];
    return follow(board, seen, wholePath());
  });

  /** How many cells of the player's path are the answer's. */
  const place = createMemo(() => {
    const astray = drawn().findIndex((cell, index) => cell !== wholePath()[index]);
    return astray === -1 ? drawn().length : Math.max(1, astray);
  });

  // Of two answers, the one to show is the one that the player is drawing.
  createComputed(
    on(drawn, (cells) => {
      const followed = paths().map((path) => startsWith(path, cells));
      if (!followed[chosen()] && followed.includes(true)) choose(followed.indexOf(true));
    }),
  );

  const [showsAll, setShowsAll] = createSignal(false);
  const reveal = () => (showsAll() ? 'path' : options.reveal());
  /** How many cells have been asked for, beyond those that the player's path gives. */
  const [asked, setAsked] = createSignal(0);
  const stopAfter = (count: number) =>
    stopsAlong(wholePath(), puzzle()!.numbers).find((stop) => stop > count) ?? wholePath().length;
  const path = createDeepMemo(() => {
    if (reveal() === 'hints' || wholePath().length === 0) return [];
    return reveal() === 'path'
      ? wholePath()
      : wholePath().slice(0, Math.max(asked(), stopAfter(place())));
  });
  const replay = createReplay(
    () => path().length,
    () => place(),
  );

  const marks = createMemo(() => ({ lines: edgesOfPath(drawn()), crosses: [] }));
  const hints = createHints({ host: options.host, puzzle, marks });
  const isHelping = () => path().length > 0 || hints.lastGiven() !== undefined;
  const isHelped = createHelped(options.host.stores.helped, puzzle, isHelping);
  createComputed(
    on(paths, () => {
      choose(0);
      preview(undefined);
      setAsked(0);
      setShowsAll(false);
      replay.present(!!options.replays && !hints.isActive());
    }),
  );

  return {
    puzzle,
    answer,
    reveal,
    drawn,
    place,
    /** The player's path from where it left the only answer. Whoever wants only hints must ask. */
    wrongTurn: () =>
      puzzleIf('unique') && reveal() !== 'hints' && drawn().length > place()
        ? drawn().slice(place() - 1)
        : [],
    isSolved: () => wholePath().length > 0 && place() === wholePath().length,
    hasOnePath: () => !!puzzleIf('unique'),
    isWithheld,
    /** The same board with an open end, where only that has a path. */
    openEnded: () => valueOf(withOpenEnd()),
    beads: options.beads,
    /** As much of the answer as the user has chosen to see. */
    path,
    paths,
    chosen,
    choose,
    replay,
    hints,
    isHelped,
    previewed,
    preview,
    difficulty: () => valueOf(grade()),
    fixes: () => valueOf(fixes()) ?? [],
    /** The cells that one more press would show. */
    more: () =>
      reveal() === 'next' && path().length > 0
        ? wholePath().slice(path().length, stopAfter(path().length))
        : [],
    showMore: () => setAsked(stopAfter(path().length)),
    showAll: () => batch(() => [hints.dismiss(), setShowsAll(true)]),
  };
}
