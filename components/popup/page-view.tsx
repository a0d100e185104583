import { createEffect, Show, untrack } from 'solid-js';
import type { ZipPuzzle } from '../../engine/doors/daily';
import { formatPuzzle } from '../../engine/doors/kinds';
import { Board, BoardFrame } from '../board/board';
import { strokesOf } from '../board/shapes';
import { ZipClues } from '../kinds/zip/view';
import { createSolutionModel } from '../help/session';
import { RevealChoice } from '../help/reveal-choice';
import { SolutionLayer } from '../help/help-layer';
import { SolutionView } from '../help/help-view';
import { verdictOf } from '../help/verdict';
import { IconButton } from '../ui/controls';
import { CopyButton } from '../ui/copy-button';
import { Icon } from '../ui/icons';
import type { PopupModel } from './model';
import { Notice, ShowOnPage } from './notice';
import { PlayButton } from './play-button';

/** The board that was read from the page, and its answer. */
export function PageView(props: { model: PopupModel; puzzle: ZipPuzzle }) {
  const solution = createSolutionModel({
    ...untrack(() => props.model.solutionOptions),
    puzzle: () => props.puzzle,
    trace: () => (props.model.page.board() ?? props.model.page.doubt())?.trace,
  });
  createEffect(() => {
    if (solution.answer().state === 'done' && !solution.hasOnePath()) props.model.correctIfByLook();
  });

  return (
    <>
      <RevealChoice
        value={props.model.settings().reveal}
        onChange={(reveal) => props.model.changeSettings({ reveal })}
      />
      <Notice model={props.model} />
      <div class="pictured">
        <BoardFrame size={props.puzzle} maxHeight="var(--board-height)">
          <Board size={props.puzzle} label="The board on the page">
            <path class="players-path" d={strokesOf(props.puzzle, [solution.drawn()])} />
            <ZipClues board={props.puzzle} />
            <SolutionLayer puzzle={props.puzzle} solution={solution} />
          </Board>
        </BoardFrame>
      </div>
      <SolutionView
        solution={solution}
        verdict={verdictOf(solution, 'read')}
        onFix={props.model.correction.apply}
      >
        <ShowOnPage model={props.model} solution={solution} />
      </SolutionView>
      <div class="row wraps quiet-row">
        <button type="button" class="grow" onClick={() => props.model.setView('correcting')}>
          <Icon name="edit" />
          {props.model.correction.isChanged() ? 'Edit your correction' : 'Correct this board'}
        </button>
        <CopyButton label="Copy board" text={() => formatPuzzle(props.puzzle)} />
        <PlayButton model={props.model} solution={solution} />
        <Show when={props.model.page.board()?.isPictured}>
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
