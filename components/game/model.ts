import { createEffect, createMemo, createSignal, on, untrack } from 'solid-js';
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
import { remember } from '../help/helped';
import { bestTimeKey, isFinished, isUnaided } from '../library-state/games';
import type { PanelModel } from '../panel-state/model';
import { createClock } from '../state/clock';
import { createDeepMemo } from '../state/query';

export type GameModel = ReturnType<typeof createGameModel>;

/** One game while it is on show. All that the player does goes into its log, and the board follows that. */
export function createGameModel(model: PanelModel, id: string) {
  const { games } = model;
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
  const isRunning = createMemo(() => !isFinished(game()) && !game().isPaused);
  const trial = createMemo(() => beforeTrial() && withoutMarks(marks(), beforeTrial()!));
  const clock = createClock(
    () => game().seconds,
    () => isRunning(),
    (seconds) => games.change(id, { seconds }),
  );
  const [isRecord, setRecord] = createSignal(false);

  function record(entries: string) {
    if (!entries) return;
    model.claim(game());
    const playedAt = isFinished(game()) ? game().playedAt : Date.now();
    games.change(id, { seconds: clock.now(), playedAt }, entries);
  }
  const note = (action: Action) => record(progress().entryFor(action, clock.now()));
  const entriesTo = (next: Marks, action?: 'hinted') =>
    progress().entriesFor([{ marks: next, seconds: clock.now() }], action);

  function move(stages: TimedMarks[]) {
    const last = stages.at(-1)!;
    const lines =
      model.preferences().finishesByCrosses &&
      !isFinished(game()) &&
      answerLeftBy(puzzle, last.marks);
    record(
      progress().entriesFor(
        lines ? [...stages, { ...last, marks: { ...last.marks, lines } }] : stages,
      ),
    );
  }

  function finish() {
    const seconds = Math.floor(clock.now());
    if (beforeTrial()) note('end-trial');
    // Two games of one puzzle can be open at once, and then only the first to finish is a first try.
    const board = boardId(puzzle);
    const isReplay = games
      .all()
      .some((other) => isFinished(other) && boardId(other.puzzle) === board);
    games.change(id, { finishedIn: seconds, ...(isReplay && { isReplay }) });
    remember(model.host.stores.played, [puzzle]).catch(model.problem.report);
  }

  function keepTime(kept: Game, key: string) {
    const { finishedIn } = kept;
    if (
      !isUnaided(kept) ||
      kept.isPartlyTimed ||
      finishedIn === undefined ||
      finishedIn >= (model.bestTimes()[key] ?? Infinity)
    )
      return;
    setRecord(true);
    model.host.stores.bestTimes
      .update((times) => ({ ...times, [key]: Math.min(finishedIn, times[key] ?? Infinity) }))
      .catch((error: unknown) =>
        model.problem.report(`Your time could not be saved: ${messageOf(error)}`),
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
    now: clock.now,
    seconds: () => game().finishedIn ?? clock.seconds(),
    isRecord,
    move,
    drawHint: (next: Marks) => record(entriesTo(next, 'hinted')),
    canUndo: () => progress().canUndo,
    canRedo: () => progress().canRedo,
    undo: () => note('undo'),
    redo: () => note('redo'),
    logHelp,
    markHelped,
    restart: () => (isFinished(game()) ? model.playAgain(game()) : record(entriesTo(NO_MARKS))),
    setPaused: (isPaused: boolean) => games.change(id, { isPaused, seconds: clock.now() }),
    /** While a trial is on: the marks made in it. */
    trial,
    startTrial: () => note('trial'),
    keepTrial: () => note('end-trial'),
    dropTrial: () => record(entriesTo(beforeTrial()!) + formatEntry({ action: 'end-trial' })),
  };
}
