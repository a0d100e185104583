import { createEffect, createSignal, Show, untrack } from 'solid-js';
import { Board } from '../board/board';
import type { ProvedByBoard } from '../hints/hints';
import type { Host, Settings, Sighting, Stores } from '../host';
import { createCorrection, type SavedCorrection } from '../solution/correction';
import { createSolutionModel, REVEALS } from '../solution/model';
import { SolutionLayer } from '../solution/solution-layer';
import { SolutionView } from '../solution/solution-view';
import { Tips } from '../solution/tips';
import { verdictOf } from '../solution/verdict';
import { createProblem } from '../state/problem';
import { createStored } from '../state/stored';
import { Brand, IconButton, Problem, Segments } from '../ui/controls';
import type { Verdict } from '../ui/status';
import { BesideBoard, OnBoard } from './pinned';

export type OverlayHost = Pick<Host, 'ask' | 'openPractice' | 'frame'> & {
  stores: Pick<Stores, 'settings' | 'correction'>;
};

export interface Loaded {
  settings: Settings;
  correction: SavedCorrection;
  provedByBoard: ProvedByBoard;
}

interface OverlayProps {
  host: OverlayHost;
  mount: HTMLElement;
  reading: Sighting;
  loaded: Loaded;
  /** Whether the Hint shortcut is waiting to be answered. */
  wantsHint: boolean;
  onHinted: () => void;
  onClose: () => void;
}

export function Overlay(props: OverlayProps) {
  const { host, loaded } = untrack(() => ({ host: props.host, loaded: props.loaded }));
  const problem = createProblem();
  const [showsTips, setShowsTips] = createSignal(false);
  const [settings, setSettings] = createStored(
    host.stores.settings,
    loaded.settings,
    problem.report,
  );
  const read = () => (props.reading.state === 'board' ? props.reading.puzzle : undefined);
  const correction = createCorrection(
    () => (props.reading.state === 'board' ? props.reading.puzzle : props.reading.draft),
    createStored(host.stores.correction, loaded.correction, problem.report),
  );
  const solution = createSolutionModel({
    puzzle: () => correction.puzzle() ?? read(),
    trace: () => props.reading.trace,
    reveal: () => settings().reveal,
    ask: host.ask,
    provedByBoard: loaded.provedByBoard,
    replays: true,
  });

  createEffect(() => {
    if (!props.wantsHint || !solution.puzzle()) return;
    untrack(solution.hints.request);
    props.onHinted();
  });

  const verdict = (): Verdict =>
    props.reading.state === 'doubt' && !solution.puzzle()
      ? {
          tone: 'warning',
          title: 'Can’t read this board',
          detail: `${props.reading.message} The toolbar button offers other ways to read it.`,
        }
      : verdictOf(solution.answer(), 'read');

  return (
    <div class={`overlay ${props.reading.anchor.scheme()}`} lang="en">
      <Show when={solution.puzzle()}>
        {(puzzle) => (
          <OnBoard
            mount={props.mount}
            board={props.reading.anchor.measure}
            clip={props.reading.anchor.clip}
          >
            <Board size={puzzle()} bare>
              <SolutionLayer puzzle={puzzle()} solution={solution} />
            </Board>
          </OnBoard>
        )}
      </Show>
      <BesideBoard
        mount={props.mount}
        board={props.reading.anchor.measure}
        viewport={host.frame.viewport}
      >
        <section class="card stack" aria-label="Throughline">
          <header class="row">
            <Brand />
            <button
              type="button"
              class="quiet"
              onClick={() => host.openPractice().catch(problem.report)}
            >
              Practice
            </button>
            <IconButton
              icon="info"
              label="Rules and tips"
              onClick={() => setShowsTips(!showsTips())}
            />
            <IconButton icon="close" label="Close" onClick={props.onClose} />
          </header>
          <Show when={solution.puzzle()}>
            <Segments
              label="Show"
              options={REVEALS}
              value={settings().reveal}
              onChange={(reveal) => setSettings({ ...settings(), reveal })}
            />
          </Show>
          <SolutionView solution={solution} verdict={verdict()} onFix={correction.apply} />
          <Show when={correction.puzzle()}>
            <p class="row small">
              <span class="grow">This is the board as you corrected it.</span>
              <button type="button" class="quiet" onClick={() => correction.discard()}>
                Revert
              </button>
            </p>
          </Show>
          <Problem message={problem.message()} />
          <Show when={showsTips()}>
            <Tips />
          </Show>
        </section>
      </BesideBoard>
    </div>
  );
}
