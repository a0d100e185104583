import { createEffect, createMemo, createSignal, on } from 'solid-js';
import { KIND_NAMES, type Choice, type KindName } from '../../engine/doors/kinds';
import type { Host, Preferences } from '../host';
import { createProblem } from '../state/problem';
import { createStored } from '../state/stored';
import { createGameSlot, loadGameSlot, type GameSlot } from './game-slot';
import { createMaker } from './maker';

export type PanelHost = Pick<Host, 'ask' | 'stores' | 'addresses' | 'openInTab'>;

export async function loadPanel({ stores }: PanelHost) {
  const [preferences, bestTimes, slots] = await Promise.all([
    stores.preferences.load(),
    stores.bestTimes.load(),
    Promise.all(KIND_NAMES.map((kind) => loadGameSlot(stores, kind))),
  ]);
  return { preferences, bestTimes, slots };
}

export type PanelModel = ReturnType<typeof createPanelModel>;

export function createPanelModel(host: PanelHost, loaded: Awaited<ReturnType<typeof loadPanel>>) {
  const { ask, stores } = host;
  const problem = createProblem();
  const [preferences, setPreferences] = createStored(
    stores.preferences,
    loaded.preferences,
    problem.report,
  );
  const [bestTimes] = createStored(stores.bestTimes, loaded.bestTimes, problem.report);
  const prefer = (changes: Partial<Preferences>) =>
    setPreferences({ ...preferences(), ...changes });
  // Each window keeps its own tab. The stored one is only where the next window starts.
  const [kind, setKind] = createSignal(loaded.preferences.kind);
  const [seed, setSeed] = createSignal('');
  const choice = createMemo(() => preferences().choices[kind()]);

  const slots: GameSlot[] = [];
  for (const each of loaded.slots) slots.push(createGameSlot(stores, each, kind, problem.report));
  const slotFor = (wanted: KindName) => slots.find((slot) => slot.kind === wanted)!;
  const maker = createMaker(ask);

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
    host,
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
      host
        .openInTab(
          host.addresses.print({
            choice: choice(),
            seed: seed().trim(),
            onScreen: { puzzle, solution, options, notice },
          }),
        )
        .catch(problem.report);
    },
  };
}
