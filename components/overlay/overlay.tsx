import { batch, createComputed, createEffect, createMemo, on, Show, untrack } from 'solid-js';
import { Board } from '../board/board';
import type { Host, Settings, Sighting, Stores } from '../host/services';
import { createCorrection, type SavedCorrection } from '../editor/correction';
import { createSolutionModel, type Reveal } from '../help/session';
import { draftIn, puzzleIn } from '../editor/reading';
import { SolutionLayer } from '../help/help-layer';
import { createProblem } from '../state/problem';
import { createStored } from '../state/stored';
import type { CardHabits } from './card';
import { OnBoard } from './pinned';
import { SolutionCard } from './solution-card';

export type OverlayHost = Pick<Host, 'ask' | 'openPractice' | 'frame'> & {
  stores: Pick<
    Stores,
    'settings' | 'correction' | 'card' | 'hints' | 'proved' | 'helped' | 'pageGames' | 'handover'
  >;
};

export interface Loaded {
  settings: Settings;
  correction: SavedCorrection;
  card: CardHabits;
}

interface OverlayProps {
  host: OverlayHost;
  mount: HTMLElement;
  reading: Sighting;
  loaded: Loaded;
  /** Whether the Hint shortcut or the chip is waiting to be answered. */
  wantsHint: boolean;
  onHinted: () => void;
  /** Whoever opened it for a hint asked for no more than that, until they choose what to see. */
  isForHints: boolean;
  onChosen: () => void;
  onClose: () => void;
}

export function Overlay(props: OverlayProps) {
  const { host, loaded } = untrack(() => ({ host: props.host, loaded: props.loaded }));
  const problem = createProblem();
  const [settings, setSettings] = createStored(
    host.stores.settings,
    loaded.settings,
    problem.report,
  );
  const correction = createCorrection(
    () => draftIn(props.reading),
    createStored(host.stores.correction, loaded.correction, problem.report),
  );

  const reveal = createMemo(() => settings().reveal);
  createComputed(on(reveal, () => props.onChosen(), { defer: true }));
  const solution = createSolutionModel({
    puzzle: () => correction.puzzle() ?? puzzleIn(props.reading),
    trace: () => props.reading.trace,
    reveal: () => (props.isForHints ? 'hints' : reveal()),
    beads: [
      () => settings().showsBeads,
      (showsBeads) => setSettings({ ...settings(), showsBeads }),
    ],
    needsOnePath: () => !!props.reading.isByLook,
    host,
    replays: true,
  });
  createEffect(() => {
    if (!props.wantsHint || !solution.puzzle()) return;
    untrack(solution.hints.request);
    props.onHinted();
  });

  const choose = (reveal: Reveal) =>
    batch(() => [
      setSettings({ ...settings(), reveal }),
      props.onChosen(),
      solution.hints.dismiss(),
    ]);

  return (
    <div class={`overlay ${props.reading.anchor.scheme()}`} lang="en">
      <Show when={!solution.isWithheld() && solution.puzzle()}>
        {(puzzle) => (
          <OnBoard mount={props.mount} anchor={props.reading.anchor}>
            <Board size={puzzle()} bare>
              <SolutionLayer puzzle={puzzle()} solution={solution} />
            </Board>
          </OnBoard>
        )}
      </Show>

      <SolutionCard
        host={host}
        reading={props.reading}
        solution={solution}
        correction={correction}
        problem={problem}
        loadedHabits={loaded.card}
        onReveal={choose}
        onClose={props.onClose}
      />
    </div>
  );
}
