import { dequal } from 'dequal';
import {
  batch,
  createComputed,
  createEffect,
  createMemo,
  createSignal,
  on,
  untrack,
} from 'solid-js';
import { withoutEdges, type Box, type Edge } from '../../engine/doors/core';
import { type Puzzle } from '../../engine/doors/kinds';
import { createCorrection, puzzleOnPage, readingOf } from '../editor/correction';
import { createHelp, type HelpHost } from '../help/session';
import type { BoardInFrame, Frame, FrameReading } from '../host/page';
import type { WithPractice } from '../host/services';
import type { PageGames, Reveal, WithStores } from '../host/stores';
import { createProblem } from '../state/problem';
import { changing, createStored, type Stored } from '../state/stored';
import { finishedBy, watchInput } from './finish';
import { createRecorder } from './recorder';

export type OverlayHost = HelpHost &
  WithPractice &
  WithStores<'settings' | 'correction' | 'card' | 'played' | 'handover'> & {
    frame: Frame;
    /** Absent in a private window. */
    pageGames?: PageGames;
  };

export async function loadOverlay({ stores }: OverlayHost) {
  const [settings, correction, card] = await Promise.all([
    stores.settings.load(),
    stores.correction.load(),
    stores.card.load(),
  ]);
  return { settings, correction, card };
}

/** What the user has asked of the overlay from outside it. */
export interface Requests {
  /** Whether the Hint shortcut or the chip is waiting to be answered. */
  hint: Stored<boolean>;
  /** Whether they have agreed that this page's boards may have several answers. */
  several: Stored<boolean>;
}

export type OverlayModel = ReturnType<typeof createOverlayModel>;

/** The overlay's state from opening to closing, through each board that the page shows. */
export function createOverlayModel(
  host: OverlayHost,
  loaded: Awaited<ReturnType<typeof loadOverlay>>,
  { hint: [wantsHint, setWantsHint], several: [allowsSeveral, setAllowsSeveral] }: Requests,
) {
  const { frame, stores } = host;
  const problem = createProblem();
  const [settings, changeSettings] = changing(
    createStored(stores.settings, loaded.settings, problem.report),
  );
  const [saved, save] = createStored(stores.correction, loaded.correction, problem.report);
  const [board, setBoard] = createSignal<BoardInFrame>();
  /** Whether `board` was won, and has since been covered or taken away. */
  const [isGone, setGone] = createSignal(false);

  // Whoever opened it for a hint asked for no more than that, until they choose what to see.
  const [isForHints, setForHints] = createSignal(wantsHint());
  const chosenReveal = createMemo(() => settings().reveal);
  createComputed(on(chosenReveal, () => setForHints(false), { defer: true }));

  const help = createHelp({
    host,
    puzzle: () => puzzleOnPage(board(), saved()),
    marks: () => board()?.trace,
    areMarksUnseen: () => !board()?.trace,
    reveal: () => (isForHints() ? 'hints' : chosenReveal()),
    needsOneAnswer: () => !!board()?.isByLook && (frame.isLinkedIn || !allowsSeveral()),
    replays: true,
  });
  createEffect(() => {
    const isReady = help.answer().length > 0 || (!!help.status() && !help.isWithheld());
    if (!wantsHint() || !help.puzzle() || !isReady) return;
    untrack(help.hints.request);
    setWantsHint(false);
  });

  /** Where the board last was, as one that has been taken away cannot be measured. */
  let lastBox: Box | undefined;
  const input = watchInput(() => help.puzzle() && lastBox && { ...help.puzzle()!, ...lastBox });

  /** The player's lines, if they have won a board that the page no longer shows as it was. */
  function winningLines(puzzle: Puzzle, next: FrameReading): Edge[] | undefined {
    if (help.isSolved()) return help.marks().lines;
    if (help.answer().length === 0) return undefined;
    const isCovered = next.state === 'doubt' && next.code === 'covered';
    const under = isCovered ? frame.readUnderCover() : next;
    // Filled cells alone prove nothing here, as a cover can tint them all.
    const links = under.state === 'absent' || showsAnotherBoard(under) ? [] : under.trace?.links;
    return (
      finishedBy(puzzle, links ?? [], []) ?? finishedBy(puzzle, help.marks().lines, input.recent())
    );
  }

  /** A finished board may hide its walls or numbers, but only another board has new ones. */
  function showsAnotherBoard(next: FrameReading) {
    const [now, then] = [readingOf(next)?.draft, readingOf(board())?.draft];
    if (!now || !then) return false;
    return (
      now.cols !== then.cols ||
      now.clues.some((clue, cell) => clue && clue !== then.clues[cell]) ||
      withoutEdges(now.walls, then.walls).length > 0
    );
  }

  /** Takes the latest reading of the page. A game that was won stays on the card until there is another board. */
  function follow(next: FrameReading) {
    const puzzle = help.puzzle();
    const links =
      puzzle && !dequal(puzzle, puzzleOnPage(next, saved())) && winningLines(puzzle, next);
    if (links) {
      const [{ anchor, ...won }, box] = [board()!, lastBox!];
      const trace = { filled: [...new Set(links.flat())], links };
      if (!isGone())
        batch(() => [
          setGone(true),
          setBoard({ ...won, trace, anchor: { ...anchor, measure: () => box } }),
        ]);
      if (!showsAnotherBoard(next)) return;
    }
    input.forgetKeys();
    if (next.state !== 'absent') lastBox = next.anchor.measure();
    batch(() => [setGone(false), setBoard(next.state === 'absent' ? undefined : next)]);
  }

  const openPractice = () => host.openPractice().catch(problem.report);

  return {
    frame,
    problem,
    settings,
    changeSettings,
    card: createStored(stores.card, loaded.card, problem.report),
    board,
    isGone,
    follow,
    correction: createCorrection(() => readingOf(board()), [saved, save]),
    help,
    expected: frame.isLinkedIn ? ('one' as const) : ('any' as const),
    allowSeveral: () => setAllowsSeveral(true),
    choose: (reveal: Reveal) =>
      batch(() => [changeSettings({ reveal }), setForHints(false), help.hints.dismiss()]),
    finishedGame: createRecorder({
      store: host.pageGames,
      played: stores.played,
      help,
      trace: () => board()?.trace,
      onProblem: problem.report,
    }),
    openPractice,
    review(id: string) {
      stores.handover.save({ to: 'review', id }).catch(problem.report);
      void openPractice();
    },
  };
}
