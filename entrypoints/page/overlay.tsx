import { createEffect, createMemo, createSignal, Show, untrack } from 'solid-js';
import { Board } from '../../components/board/board';
import { Brand, IconButton, Problem, Segments } from '../../components/controls';
import { createProblem } from '../../components/problem';
import type { Notebook } from '../../components/result/coach';
import { createCorrection, type SavedCorrection } from '../../components/result/correction';
import { Result } from '../../components/result/result';
import { RouteLayer } from '../../components/result/route-layer';
import { verdictOf, type Verdict } from '../../components/result/verdict';
import { createWalkthrough, REVEALS } from '../../components/result/walkthrough';
import { createStored } from '../../components/stored';
import { Tips } from '../../components/tips';
import { ask } from '../../platform/engine-client';
import { send } from '../../platform/messages';
import { correctionStore, settingsStore, type Settings } from '../../platform/stores';
import { clipperOf } from './boxes';
import { schemeBehind } from './host';
import { BesideBoard, OnBoard } from './pinned';
import type { Sighting } from './reader/read-board';

export interface Loaded {
  settings: Settings;
  correction: SavedCorrection;
  notebook: Notebook;
}

interface OverlayProps {
  host: HTMLElement;
  reading: Sighting;
  loaded: Loaded;
  /** Whether the Hint shortcut is waiting to be answered. */
  wantsHint: boolean;
  onHinted: () => void;
  onClose: () => void;
}

export function Overlay(props: OverlayProps) {
  const loaded = untrack(() => props.loaded);
  const problem = createProblem();
  const [showsTips, setShowsTips] = createSignal(false);
  const [settings, setSettings] = createStored(settingsStore, loaded.settings, problem.report);
  const read = () => (props.reading.state === 'board' ? props.reading.puzzle : undefined);
  const correction = createCorrection(
    () => (props.reading.state === 'board' ? props.reading.puzzle : props.reading.draft),
    createStored(correctionStore, loaded.correction, problem.report),
  );
  const walkthrough = createWalkthrough({
    puzzle: () => correction.puzzle() ?? read(),
    trace: () => props.reading.trace,
    reveal: () => settings().reveal,
    ask,
    notebook: loaded.notebook,
    replays: true,
  });
  const clip = createMemo(() => clipperOf(props.reading.grid));

  createEffect(() => {
    if (!props.wantsHint || !walkthrough.puzzle()) return;
    untrack(walkthrough.coach.request);
    props.onHinted();
  });

  const verdict = (): Verdict =>
    props.reading.state === 'doubt' && !walkthrough.puzzle()
      ? {
          tone: 'warning',
          title: 'Can’t read this board',
          detail: `${props.reading.message} The toolbar button offers other ways to read it.`,
        }
      : verdictOf(walkthrough.answer(), 'read');

  return (
    <div class={`overlay ${schemeBehind(props.reading.grid)}`} lang="en">
      <Show when={walkthrough.puzzle()}>
        {(puzzle) => (
          <OnBoard host={props.host} board={props.reading.measure} clip={clip()}>
            <Board size={puzzle()} bare>
              <RouteLayer puzzle={puzzle()} walkthrough={walkthrough} />
            </Board>
          </OnBoard>
        )}
      </Show>
      <BesideBoard host={props.host} board={props.reading.measure}>
        <section class="card stack" aria-label="Throughline">
          <header class="row">
            <Brand />
            <button
              type="button"
              class="quiet"
              onClick={() => send('background', { type: 'practice' }).catch(problem.report)}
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
          <Show when={walkthrough.puzzle()}>
            <Segments
              label="Show"
              options={REVEALS}
              value={settings().reveal}
              onChange={(reveal) => setSettings({ ...settings(), reveal })}
            />
          </Show>
          <Result walkthrough={walkthrough} verdict={verdict()} onFix={correction.apply} />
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
