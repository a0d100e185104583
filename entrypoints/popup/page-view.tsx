import { createSignal, Show } from 'solid-js';
import { Board, BoardFrame } from '../../components/board/board';
import { strokesOf } from '../../components/board/shapes';
import { CopyButton, IconButton } from '../../components/controls';
import { Icon } from '../../components/icons';
import { ZipClues } from '../../components/kinds/zip/view';
import { Result } from '../../components/result/result';
import { RouteLayer } from '../../components/result/route-layer';
import { verdictOf } from '../../components/result/verdict';
import { createWalkthrough } from '../../components/result/walkthrough';
import type { ZipPuzzle } from '../../engine/doors/daily';
import { formatPuzzle } from '../../engine/doors/kinds';
import { ask } from '../../platform/engine-client';
import type { PopupModel } from './model';
import { Notice, ShowOnPage } from './notice';
import { RevealChoice } from './reveal-choice';

/** The board that was read from the page, and its answer. */
export function PageView(props: { model: PopupModel; puzzle: ZipPuzzle }) {
  const [showsHere, setShowsHere] = createSignal(false);
  /** A first-time user chooses how much to see before seeing any of it. */
  const isChoosing = () => props.model.awaitsNotice() && !showsHere();
  const walkthrough = createWalkthrough({
    puzzle: () => props.puzzle,
    trace: () => props.model.page.read().trace,
    reveal: () => (isChoosing() ? 'hints' : props.model.settings().reveal),
    ask,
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
            <path class="players-line" d={strokesOf(props.puzzle, [walkthrough.drawn()])} />
            <ZipClues board={props.puzzle} />
            <RouteLayer puzzle={props.puzzle} walkthrough={walkthrough} />
          </Board>
        </BoardFrame>
      </div>
      <Result
        walkthrough={walkthrough}
        verdict={verdictOf(walkthrough.answer(), 'read')}
        onFix={props.model.correction.apply}
      >
        <ShowOnPage model={props.model} />
      </Result>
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
