import { batch, createComputed, createMemo, on, type Accessor } from 'solid-js';
import {
  clueCells,
  withoutEdges,
  type Cell,
  type Edge,
  type Marks,
  type Trace,
} from '../../engine/doors/core';
import {
  draftOf,
  kindOf,
  standingOf,
  stopsAlong,
  type Puzzle,
  type SolveResult,
} from '../../engine/doors/kinds';
import { createHints, type HintHost } from '../hints/hints';
import type { Reveal, WithStores } from '../host/stores';
import { createDeepMemo, createScoped } from '../state/query';
import { createAnswer } from './answer';
import { createDiagnosis } from './diagnosis';
import { createHelped } from './helped';
import { createReplay } from './replay';

export type HelpHost = HintHost & WithStores<'helped'>;

interface HelpOptions {
  host: HelpHost;
  puzzle: Accessor<Puzzle | undefined>;
  /** The player's marks, or what a page shows of them. */
  marks?: Accessor<Marks | Trace | undefined>;
  /** Whether the player may have drawn something that could not be read. */
  areMarksUnseen?: Accessor<boolean>;
  reveal: Accessor<Reveal>;
  /** Whether to withhold all help unless there is exactly one answer, as the board may be misread. */
  needsOneAnswer?: Accessor<boolean>;
  /**
   * For a game on our own board, where hints draw their moves. Its verdict is stored with it, so it
   * is solved only once its answer is asked for.
   */
  draw?: (marks: Marks) => void;
  /** That stored verdict. */
  status?: Accessor<SolveResult['status'] | undefined>;
  /** Whether a new answer draws itself from the start. */
  replays?: boolean;
  /** The technique that the puzzle was made to practise. */
  practising?: string;
}

export type Help = ReturnType<typeof createHelp>;

/**
 * The help session: the verdict, hints, answer and replay for a puzzle of any kind and a player's
 * marks. It alone decides how much of the answer is shown, and whether the board was helped. All
 * of it is derived from `puzzle`, so no result can outlast its board.
 */
export function createHelp(options: HelpOptions) {
  const { host, draw } = options;
  const puzzle = createDeepMemo(options.puzzle);
  const chosenReveal = createMemo(options.reveal);
  const [showsAll, setShowsAll] = createScoped(
    () => [puzzle(), chosenReveal()],
    () => false,
  );
  /** How many lines of the answer have been asked for, under Next number. */
  const [asked, setAsked] = createScoped(puzzle, () => 0);
  const reveal = () => (showsAll() ? 'path' : chosenReveal());

  const diagnosis = createDiagnosis(
    host,
    () => (draw && !showsAll() ? undefined : puzzle()),
    !draw,
  );
  const isWithheld = createMemo(
    () => !!options.needsOneAnswer?.() && !!diagnosis.status() && diagnosis.status() !== 'unique',
  );
  const status = () => options.status?.() ?? diagnosis.status();
  const answers = createMemo(() =>
    options.needsOneAnswer?.() && status() !== 'unique' ? [] : diagnosis.answers(),
  );
  const { answer, choose, marks, wrongLines, wrongCrosses } = createAnswer({
    host,
    puzzle,
    answers,
    status,
    seen: createDeepMemo(() => options.marks?.()),
  });

  /** How many of the answer's lines, from its first, the player has drawn. */
  const drawnCount = createMemo(() => {
    const [next] = withoutEdges(answer(), marks().lines);
    return next ? answer().indexOf(next) : answer().length;
  });
  const isSolved = createMemo(() => !!puzzle() && standingOf(puzzle()!, marks().lines).solved);
  function stopAfter(count: number) {
    const stops = stopsAlong(answer(), clueCells(draftOf(puzzle()!)));
    return stops.find((stop) => stop > count) ?? answer().length;
  }
  const shown = createDeepMemo((): Edge[] => {
    if (reveal() === 'hints' || answer().length === 0) return [];
    if (reveal() === 'path') return answer();
    return answer().slice(0, Math.max(asked(), stopAfter(drawnCount())));
  });
  // The slider counts cells, of which a path has one more than it has lines.
  const replay = createReplay(
    () => shown().length && shown().length + 1,
    () => drawnCount() + 1,
  );

  const hints = createHints({
    host,
    puzzle,
    marks,
    draw,
    status,
    practising: options.practising,
    areMarksUnseen: options.areMarksUnseen,
  });
  const isHelped = createHelped(
    host,
    puzzle,
    () => shown().length > 0 || hints.lastGiven() !== undefined,
  );

  createComputed(on(answers, () => replay.present(!!options.replays && !hints.isActive())));
  /** The cells that the change under the pointer would touch. */
  const [previewed, preview] = createScoped<Cell[] | undefined>(puzzle, () => undefined);

  return {
    ...diagnosis,
    puzzle,
    /** Whether the player draws one path from a start, so that the answer has a direction. */
    isOnePath: () => !!puzzle() && !!kindOf(puzzle()!).playerPath,
    isWithheld,
    /** Up to two, each as its lines in order. */
    answers,
    /** The one that help goes by: of several, one that continues the player's marks. */
    answer,
    choose,
    marks,
    drawnCount,
    isSolved,
    /** Empty under Hints only, where only a hint shows a mistake. */
    wrongLines: () => (reveal() === 'hints' ? [] : wrongLines()),
    wrongCrosses: () => (reveal() === 'hints' ? [] : wrongCrosses()),
    reveal,
    /** As much of the answer as the user has chosen to see. */
    shown,
    /** The lines that `showMore` would add. */
    more: () =>
      reveal() === 'next' && shown().length > 0
        ? answer().slice(shown().length, stopAfter(shown().length))
        : [],
    showMore: () => setAsked(stopAfter(shown().length)),
    showsAll,
    showAll: (isShown = true) => batch(() => [hints.dismiss(), setShowsAll(isShown)]),
    replay,
    hints,
    isHelped,
    previewed,
    preview,
  };
}
