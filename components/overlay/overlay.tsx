import {
  batch,
  createComputed,
  createEffect,
  createMemo,
  createSignal,
  on,
  Show,
  untrack,
} from 'solid-js';
import { Board } from '../board/board';
import type { Host, Settings, Sighting, Stores } from '../host';
import { createCorrection, type SavedCorrection } from '../solution/correction';
import { createSolutionModel } from '../solution/model';
import { draftIn, puzzleIn } from '../solution/reading';
import { RevealChoice } from '../solution/reveal-choice';
import { SolutionLayer } from '../solution/solution-layer';
import { FoldedSolution, SolutionView } from '../solution/solution-view';
import { Tips } from '../solution/tips';
import { verdictOf } from '../solution/verdict';
import { createProblem } from '../state/problem';
import { createStored } from '../state/stored';
import { IconButton, Problem } from '../ui/controls';
import type { Verdict } from '../ui/status';
import { Card, type CardHabits } from './card';
import { OnBoard } from './pinned';
import { createRecorder } from './recorder';

export type OverlayHost = Pick<Host, 'ask' | 'openPractice' | 'frame'> & {
  stores: Pick<
    Stores,
    'settings' | 'correction' | 'card' | 'hints' | 'proved' | 'pageGames' | 'handover'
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
  /** Settles once the path has been painted, or has proved slow to come. */
  drawn: Promise<void>;
}

const UNSURE: Verdict = {
  tone: 'warning',
  title: 'Not sure of this board',
  detail: 'As read, it does not have exactly one path. The toolbar button shows what was read.',
};

export function Overlay(props: OverlayProps) {
  const { host, loaded } = untrack(() => ({ host: props.host, loaded: props.loaded }));
  const problem = createProblem();
  // Laying out the card takes longer than all else, so the path goes a frame ahead of it.
  const [hasPainted, setPainted] = createSignal(false);
  void untrack(() => props.drawn).then(() => setPainted(true));
  const [showsTips, setShowsTips] = createSignal(false);
  const [settings, setSettings] = createStored(
    host.stores.settings,
    loaded.settings,
    problem.report,
  );
  const [habits, setHabits] = createStored(host.stores.card, loaded.card, problem.report);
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
    isHurried: () => !hasPainted(),
  });
  createEffect(() => {
    if (!props.wantsHint || !solution.puzzle()) return;
    untrack(solution.hints.request);
    props.onHinted();
  });

  const recorder = createMemo(
    on(hasPainted, (painted) =>
      painted ? createRecorder(host.stores.pageGames, solution, problem.report) : undefined,
    ),
  );
  function review(id: string) {
    host.stores.handover.save({ to: 'review', id }).catch(problem.report);
    host.openPractice().catch(problem.report);
  }

  function verdict(): Verdict {
    if (props.reading.state === 'doubt' && !solution.puzzle()) {
      const detail = `${props.reading.message} The toolbar button offers other ways to read it.`;
      return { tone: 'warning', title: 'Can’t read this board', detail };
    }
    return solution.isWithheld() && !solution.openEnded() ? UNSURE : verdictOf(solution, 'read');
  }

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

      <Show when={hasPainted()}>
        <Card
          anchor={props.reading.anchor}
          viewport={host.frame.viewport}
          habits={habits()}
          onHabits={setHabits}
          onClose={props.onClose}
          buttons={
            <>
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
                pressed={showsTips()}
                onClick={() => setShowsTips(!showsTips())}
              />
            </>
          }
          hasHint={solution.hints.isActive()}
          folded={<FoldedSolution solution={solution} verdict={verdict()} />}
        >
          <Show when={solution.puzzle()}>
            <RevealChoice
              value={solution.reveal()}
              onChange={(reveal) =>
                batch(() => [
                  setSettings({ ...settings(), reveal }),
                  props.onChosen(),
                  solution.hints.dismiss(),
                ])
              }
            />
          </Show>
          <SolutionView solution={solution} verdict={verdict()} onFix={correction.apply}>
            <Show when={recorder()?.()}>
              {(id) => (
                <button type="button" class="grow primary" onClick={() => review(id())}>
                  Review
                </button>
              )}
            </Show>
          </SolutionView>
          <Show when={correction.puzzle()}>
            <p class="row wraps small">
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
        </Card>
      </Show>
    </div>
  );
}
