import { dequal } from 'dequal';
import { batch, createSignal, type Accessor } from 'solid-js';
import { clueTyped, emptyDraft, isWithin, type Cell } from '../../engine/doors/core';
import { kindOf, type Draft, type KindName, type Reading } from '../../engine/doors/kinds';
import type { EditorBoards, History } from '../host/stores';
import { record, redo, startHistory, undo } from '../state/history';
import type { Stored } from '../state/stored';

/** Digits typed this soon after one another make one number. */
const TYPING_MS = 1000;
const FIRST_SIZE = { rows: 6, cols: 6 };

export type Edits = ReturnType<typeof createEdits>;

/** All that can be done to a history of readings. Each change is one step for Undo. */
export function createEdits(
  history: Accessor<History<Reading>>,
  setHistory: (history: History<Reading>) => void,
) {
  const reading = () => history().present;
  const draft = () => reading().draft;
  /** Puts another board in this one's place. Nothing of this one is carried over. */
  const replace = (next: Reading) => setHistory(record(history(), next));

  let run: { name: string; from: History<Reading>; to: History<Reading> } | undefined;
  const isInRun = (name: string) =>
    run?.name === name &&
    dequal(run.to.present.draft, draft()) &&
    run.to.past.length === history().past.length;

  /** Of changes with the same name, one straight after another, each replaces the one before. */
  function amend(name: string, change: (reading: Reading) => Reading) {
    const from = isInRun(name) ? run!.from : history();
    run = { name, from, to: record(from, change(from.present)) };
    setHistory(run.to);
  }

  let typed = { digits: '', at: -Infinity, count: 0, cell: -1 };
  function type(cell: Cell, digit: string) {
    const { type } = kindOf(draft()).editing;
    const fits = (digits: string) =>
      isWithin(Number(digits), { min: 1, max: draft().clues.length });
    const goesOn =
      typed.cell === cell &&
      performance.now() - typed.at < TYPING_MS &&
      isInRun(`number ${typed.count}`) &&
      fits(typed.digits + digit);
    const digits = goesOn ? typed.digits + digit : digit;
    if (!type || !fits(digits)) return;
    typed = { cell, digits, at: performance.now(), count: typed.count + (goesOn ? 0 : 1) };
    amend(`number ${typed.count}`, ({ draft, ...rest }) => {
      const { clue, ...names } = clueTyped(draft, Number(digits));
      return { ...rest, draft: { ...draft, ...names, clues: type(draft.clues, cell, clue) } };
    });
  }

  return {
    reading,
    draft,
    replace,
    /** Changes this board. Its doubts stay until it is confirmed. */
    change: (next: Draft) => replace({ ...reading(), draft: next }),
    amend,
    /** Leaves things as they were before the changes with this name, if those were the last. */
    takeBack: (name: string) => isInRun(name) && amend(name, (before) => before),
    endRun: () => void (run = undefined),
    type,
    confirm() {
      const confirmed = { ...reading() };
      delete confirmed.doubts;
      replace(confirmed);
    },
    canUndo: () => history().past.length > 0,
    canRedo: () => history().future.length > 0,
    undo: () => setHistory(undo(history())),
    redo: () => setHistory(redo(history())),
  };
}

export type OwnBoards = ReturnType<typeof createOwnBoards>;

/** The user's own boards: one of each kind. Every window shares them, but shows a kind of its own. Each change gets `stamp`. */
export function createOwnBoards(
  [boards, setBoards]: Stored<EditorBoards>,
  stamp?: Pick<Reading, 'isFromSolve'>,
) {
  const [kind, setKind] = createSignal(boards().kind);
  const historyOf = (kind: KindName) =>
    boards().histories[kind] ??
    startHistory<Reading>({ draft: emptyDraft(kind, FIRST_SIZE), source: 'hand' });
  const edits = createEdits(
    () => historyOf(kind()),
    (history) => {
      const stamped = { ...history, present: { ...history.present, ...stamp } };
      setBoards({ kind: kind(), histories: { ...boards().histories, [kind()]: stamped } });
    },
  );
  return {
    edits,
    setKind,
    /** Shows a board of any kind. Undo brings back the one that it replaces. */
    open: (reading: Reading) => batch(() => [setKind(reading.draft.kind), edits.replace(reading)]),
  };
}
