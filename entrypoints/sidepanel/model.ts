import { createEffect, createMemo, createSignal, on } from 'solid-js';
import { createProblem } from '../../components/problem';
import { createStored } from '../../components/stored';
import { KIND_NAMES, type Choice, type KindName } from '../../engine/doors/kinds';
import { ask } from '../../platform/engine-client';
import { bestTimesStore, preferencesStore, type Preferences } from '../../platform/practice-stores';
import { formatPrintLink } from '../../platform/print-link';
import { openInTab } from '../../platform/tabs';
import { createGameSlot, loadGameSlot, type GameSlot } from './game-slot';
import { createMaker } from './maker';

export async function loadPanel() {
  const [preferences, bestTimes, slots] = await Promise.all([
    preferencesStore.load(),
    bestTimesStore.load(),
    Promise.all(KIND_NAMES.map(loadGameSlot)),
  ]);
  return { preferences, bestTimes, slots };
}

export type PanelModel = ReturnType<typeof createPanelModel>;

export function createPanelModel(loaded: Awaited<ReturnType<typeof loadPanel>>) {
  const problem = createProblem();
  const [preferences, setPreferences] = createStored(
    preferencesStore,
    loaded.preferences,
    problem.report,
  );
  const [bestTimes] = createStored(bestTimesStore, loaded.bestTimes, problem.report);
  const prefer = (changes: Partial<Preferences>) =>
    setPreferences({ ...preferences(), ...changes });
  // Each window keeps its own tab. The stored one is only where the next window starts.
  const [kind, setKind] = createSignal(loaded.preferences.kind);
  const [seed, setSeed] = createSignal('');
  const choice = createMemo(() => preferences().choices[kind()]);

  const slots: GameSlot[] = [];
  for (const each of loaded.slots) slots.push(createGameSlot(each, kind, problem.report));
  const slotFor = (wanted: KindName) => slots.find((slot) => slot.kind === wanted)!;
  const maker = createMaker();

  function showKind(next: KindName) {
    problem.clear();
    setKind(next);
    prefer({ kind: next });
  }

  async function generate(from: string) {
    const made = await maker.make(choice(), from.trim());
    if (made) slotFor(made.puzzle.kind).start(made);
  }

  async function paste(text: string) {
    problem.clear();
    const parsed = await ask('parse', { text });
    if (!parsed.ok) return problem.report(`Nothing was pasted. ${parsed.reason.message}`);
    const { puzzle } = parsed;
    const { status, solutions, reason } = await ask('solve', { puzzle });
    const notice = {
      unique: undefined,
      multiple: 'This puzzle has more than one answer.',
      none: `This puzzle has no answer. ${reason?.message}`,
      unproved: 'This puzzle has an answer, but it could not be proved to be the only one.',
      limit: 'No answer was found in time, so this puzzle may have none.',
      invalid: reason?.message,
    }[status];
    const difficulty = status === 'unique' ? await ask('grade', { puzzle }) : undefined;
    maker.cancel();
    slotFor(puzzle.kind).start({ puzzle, solution: solutions[0], difficulty, notice });
    showKind(puzzle.kind);
  }

  createEffect(on(kind, () => slotFor(kind()).game() || generate('').catch(problem.report)));
  createEffect(() => slotFor(kind()).game() && maker.prepare(choice()));

  return {
    problem,
    kind,
    showKind,
    slot: () => slotFor(kind()),
    choice,
    setChoice: (next: Choice) => prefer({ choices: { ...preferences().choices, [kind()]: next } }),
    seed,
    setSeed,
    showsBrokenRules: () => preferences().showsBrokenRules,
    setShowsBrokenRules: (showsBrokenRules: boolean) => prefer({ showsBrokenRules }),
    bestTimes,
    making: maker.making,
    cancel: maker.cancel,
    generate() {
      problem.clear();
      generate(seed()).catch(problem.report);
    },
    paste: (text: string) => paste(text).catch(problem.report),
    print() {
      const { puzzle, solution, options, notice } = slotFor(kind()).game()!;
      openInTab(
        formatPrintLink({
          choice: choice(),
          seed: seed().trim(),
          onScreen: { puzzle, solution, options, notice },
        }),
      ).catch(problem.report);
    },
  };
}
