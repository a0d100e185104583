import { createEffect, createMemo, createSignal, on, onCleanup, onMount, untrack } from 'solid-js';
import { messageOf, NO_MARKS, withoutMarks, type Marks } from '../../engine/doors/core';
import {
  answerLeftBy,
  boardId,
  formatEntry,
  Progress,
  standingOf,
  type Action,
  type Game,
  type GivenHint,
  type TimedMarks,
} from '../../engine/doors/kinds';
import type { AppModel } from '../app-state/model';
import { remember } from '../help/helped';
import { bestTimeKey, isFinished, isUnaided } from '../library-state/games';
import { createClock } from '../state/clock';
import { createDeepMemo } from '../state/query';

/** One game while it is on show. All that the player does goes into its log, and the board follows that. */
export function createGameModel(app: AppModel, id: string) {
  const { games } = app;
  const game = createMemo<Game>((last) => games.find(id) ?? last!);
  const { puzzle } = untrack(game);
  const log = createMemo(() => games.logOf(id));
  const followed = createMemo<{ progress: Progress; log: string }>(
    (last) => {
      // Another window's chunk can land before our last.
      if (!log().startsWith(last.log)) return { progress: new Progress(puzzle, log()), log: log() };
      last.progress.read(log().slice(last.log.length));
      return { progress: last.progress, log: log() };
    },
    { progress: new Progress(puzzle), log: '' },
  );
  const progress = () => followed().progress;
  const marks = createDeepMemo(() => progress().marks);
  const beforeTrial = createDeepMemo(() => progress().beforeTrial);
  const standing = createMemo(() => standingOf(puzzle, marks().lines));
  /** A stroke is logged only when it ends, so the clock starts before the log does. */
  const [hasTouched, setTouched] = createSignal(false);
  const hasBegun = createMemo(() => hasTouched() || log() !== '');
  const isRunning = createMemo(() => hasBegun() && !isFinished(game()) && !game().isPaused);
  const trial = createMemo(() => beforeTrial() && withoutMarks(marks(), beforeTrial()!));
  const clock = createClock(
    () => game().seconds,
    () => isRunning(),
    (seconds) => games.change(id, { seconds }),
  );

  function record(entries: string) {
    if (!entries) return;
    const playedAt = isFinished(game()) ? game().playedAt : Date.now();
    games.change(id, { seconds: clock.now(), playedAt, isMidStroke: undefined }, entries);
  }
  const note = (action: Action) => record(progress().entryFor(action, clock.now()));
  const entriesTo = (next: Marks, action?: 'hinted') =>
    progress().entriesFor([{ marks: next, seconds: clock.now() }], action);

  function move(stages: TimedMarks[]) {
    const last = stages.at(-1)!;
    const lines =
      app.preferences().finishesByCrosses &&
      !isFinished(game()) &&
      answerLeftBy(puzzle, last.marks);
    record(
      progress().entriesFor(
        lines ? [...stages, { ...last, marks: { ...last.marks, lines } }] : stages,
      ),
    );
  }

  /** A stroke's start is stored, so that the next start can tell if the browser was killed before its end. */
  function noteStroke(isUnderWay: boolean) {
    if (isUnderWay !== !!game().isMidStroke)
      games.change(id, { isMidStroke: isUnderWay || undefined, seconds: clock.now() });
  }
  const logWhenCutOff = untrack(() => game().isMidStroke && log());
  onMount(() => noteStroke(false));
  onCleanup(() => noteStroke(false));

  function finish() {
    const seconds = Math.floor(clock.now());
    if (beforeTrial()) note('end-trial');
    // Two games of one puzzle can be open at once, and then only the first to finish is a first try.
    const board = boardId(puzzle);
    const isReplay = games
      .all()
      .some((other) => isFinished(other) && boardId(other.puzzle) === board);
    games.change(id, { finishedIn: seconds, ...(isReplay && { isReplay }) });
    remember(app.host.stores.played, [puzzle]).catch(app.problem.report);
  }

  function keepTime(kept: Game, key: string) {
    const { finishedIn } = kept;
    if (
      !isUnaided(kept) ||
      kept.isPartlyTimed ||
      finishedIn === undefined ||
      finishedIn >= (app.bestTimes()[key] ?? Infinity)
    )
      return;
    app.host.stores.bestTimes
      .update((times) => ({ ...times, [key]: Math.min(finishedIn, times[key] ?? Infinity) }))
      .catch((error: unknown) =>
        app.problem.report(`Your time could not be saved: ${messageOf(error)}`),
      );
  }

  // These are effects, so a finish or best time that was not saved is saved when the game next shows.
  createEffect(on(standing, ({ solved }) => solved && !isFinished(game()) && finish()));
  const timeKey = createMemo(() => isFinished(game()) && bestTimeKey(game()));
  createEffect(on(timeKey, (key) => key && keepTime(game(), key)));

  // Help after the finish takes nothing from the game.
  const logHelp = (action: 'hint' | 'answer', hint?: GivenHint) =>
    isFinished(game()) || record(progress().entryFor(action, clock.now(), hint));
  const markHelped = () =>
    isFinished(game()) || game().helped || games.change(id, { helped: true });

  return {
    game,
    puzzle,
    marks,
    standing,
    /** The first move starts the clock. */
    startAndReadClock() {
      setTouched(true);
      return clock.now();
    },
    seconds: () => game().finishedIn ?? clock.seconds(),
    move,
    noteStroke,
    wasCutOff: () => logWhenCutOff === log(),
    drawHint: (next: Marks) => record(entriesTo(next, 'hinted')),
    canUndo: () => progress().canUndo,
    canRedo: () => progress().canRedo,
    undo: () => note('undo'),
    redo: () => note('redo'),
    logHelp,
    markHelped,
    restart: () => (isFinished(game()) ? app.playAgain(game()) : record(entriesTo(NO_MARKS))),
    setPaused: (isPaused: boolean) => games.change(id, { isPaused, seconds: clock.now() }),
    /** While a trial is on: the marks made in it. */
    trial,
    startTrial: () => note('trial'),
    keepTrial: () => note('end-trial'),
    dropTrial: () => record(entriesTo(beforeTrial()!) + formatEntry({ action: 'end-trial' })),
  };
}
