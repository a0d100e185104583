import { createSignal, Show, untrack } from 'solid-js';
import type { Correction } from '../editor/correction';
import { FoldedSolution, SolutionView } from '../help/help-view';
import { RevealChoice } from '../help/reveal-choice';
import type { Reveal, SolutionModel } from '../help/session';
import { Tips } from '../help/tips';
import { verdictOf } from '../help/verdict';
import type { Sighting } from '../host/services';
import type { ProblemState } from '../state/problem';
import { createStored } from '../state/stored';
import { IconButton, Problem, type Verdict } from '../ui/controls';
import { Card, type CardHabits } from './card';
import type { OverlayHost } from './overlay';
import { createRecorder } from './recorder';

interface SolutionCardProps {
  host: OverlayHost;
  reading: Sighting;
  solution: SolutionModel;
  correction: Correction;
  problem: ProblemState;
  loadedHabits: CardHabits;
  onReveal: (reveal: Reveal) => void;
  onClose: () => void;
}

const UNSURE: Verdict = {
  tone: 'warning',
  title: 'Not sure of this board',
  detail: 'As read, it does not have exactly one path. The toolbar button shows what was read.',
};

/** What the overlay's card says of a board, and offers to do with it. */
export function SolutionCard(props: SolutionCardProps) {
  const { host, solution, correction, problem, loadedHabits } = untrack(() => ({ ...props }));
  const [showsTips, setShowsTips] = createSignal(false);
  const [habits, setHabits] = createStored(host.stores.card, loadedHabits, problem.report);
  const finishedGame = createRecorder(host.stores.pageGames, solution, problem.report);

  const openPractice = () => host.openPractice().catch(problem.report);
  function review(id: string) {
    host.stores.handover.save({ to: 'review', id }).catch(problem.report);
    void openPractice();
  }

  function verdict(): Verdict {
    if (props.reading.state === 'doubt' && !solution.puzzle()) {
      const detail = `${props.reading.message} The toolbar button offers other ways to read it.`;
      return { tone: 'warning', title: 'Can’t read this board', detail };
    }
    return solution.isWithheld() && !solution.openEnded() ? UNSURE : verdictOf(solution, 'read');
  }

  return (
    <Card
      anchor={props.reading.anchor}
      viewport={host.frame.viewport}
      habits={habits()}
      onHabits={setHabits}
      onClose={props.onClose}
      buttons={
        <>
          <button type="button" class="quiet" onClick={openPractice}>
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
        <RevealChoice value={solution.reveal()} onChange={props.onReveal} />
      </Show>
      <SolutionView solution={solution} verdict={verdict()} onFix={correction.apply}>
        <Show when={finishedGame()}>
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
  );
}
