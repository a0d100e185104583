import { createSignal, Show } from 'solid-js';
import type { ZipPuzzle } from '../../engine/doors/daily';
import { formatPuzzle } from '../../engine/doors/kinds';
import { Board, BoardFrame } from '../board/board';
import { strokesOf } from '../board/shapes';
import { ZipClues } from '../kinds/zip/view';
import { createSolutionModel } from '../solution/model';
import { SolutionLayer } from '../solution/solution-layer';
import { SolutionView } from '../solution/solution-view';
import { verdictOf } from '../solution/verdict';
import { IconButton } from '../ui/controls';
import { CopyButton } from '../ui/copy-button';
import { Icon } from '../ui/icons';
import type { PopupModel } from './model';
import { Notice, ShowOnPage } from './notice';
import { RevealChoice } from './reveal-choice';

/** The board that was read from the page, and its answer. */
export function PageView(props: { model: PopupModel; puzzle: ZipPuzzle }) {
  const [showsHere, setShowsHere] = createSignal(false);
  /** A first-time user chooses how much to see before seeing any of it. */
  const isChoosing = () => props.model.awaitsNotice() && !showsHere();
  const solution = createSolutionModel({
    puzzle: () => props.puzzle,
    trace: () => props.model.page.read().trace,
    reveal: () => (isChoosing() ? 'hints' : props.model.settings().reveal),
    ask: (...request) => props.model.host.ask(...request),
  });

  return (
    <>
      <RevealChoice model={props.model} />
      <Notice model={props.model}>
        <Show when={isChoosing()}>
          <button type="button" class="grow" onClick={() => setShowsHere(true)}>
            Show here only
          </button>
        </Show>
      </Notice>
      <div class="pictured">
        <BoardFrame
          size={props.puzzle}
          maxHeight={
            props.model.awaitsNotice() ? (isChoosing() ? '200px' : '130px') : 'var(--board-height)'
          }
        >
          <Board size={props.puzzle} label="The board on the page">
            <path class="players-path" d={strokesOf(props.puzzle, [solution.drawn()])} />
            <ZipClues board={props.puzzle} />
            <SolutionLayer puzzle={props.puzzle} solution={solution} />
          </Board>
        </BoardFrame>
      </div>
      <SolutionView
        solution={solution}
        verdict={verdictOf(solution.answer(), 'read')}
        onFix={props.model.correction.apply}
      >
        <ShowOnPage model={props.model} />
      </SolutionView>
      <div class="row quiet-row">
        <button type="button" class="grow" onClick={() => props.model.setView('correcting')}>
          <Icon name="edit" />
          {props.model.correction.isChanged() ? 'Edit your correction' : 'Correct this board'}
        </button>
        <CopyButton label="Copy board" text={() => formatPuzzle(props.puzzle)} />
        <Show when={props.model.page.read().isPictured}>
          <IconButton
            icon="restart"
            label="Read the visible tab again"
            onClick={props.model.readVisibleTab}
          />
        </Show>
      </div>
    </>
  );
}
