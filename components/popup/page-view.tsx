import { createEffect, Show, untrack } from 'solid-js';
import type { Marks } from '../../engine/doors/core';
import { draftOf, type Puzzle } from '../../engine/doors/kinds';
import { Board, BoardFrame } from '../board/board';
import { HelpLayer, MarksSoFar } from '../help/help-layer';
import { HelpView, RevealChoice } from '../help/help-view';
import { createHelp, type Help } from '../help/session';
import { verdictOf } from '../help/verdict';
import { CopyPuzzle } from '../kinds/copy-puzzle';
import { PuzzleClues } from '../kinds/puzzle-layers';
import { IconButton } from '../ui/controls';
import { Icon } from '../ui/icons';
import type { PopupModel } from './model';
import { Notice, ShowOnPage } from './notice';

/** The board that was read from the page, and help with it. */
export function PageView(props: { model: PopupModel; puzzle: Puzzle }) {
  const model = untrack(() => props.model);
  const expected = model.host.tab.isLinkedIn ? 'one' : 'any';
  const help = createHelp({
    host: model.host,
    puzzle: () => props.puzzle,
    marks: model.page.trace,
    areMarksUnseen: () => !model.page.trace(),
    reveal: () => model.helpSettings().reveal,
  });
  createEffect(() => help.status() && model.seemsMisread(help) && model.correctUnasked());

  return (
    <>
      <RevealChoice kind={props.puzzle.kind} value={model.reveal()} onChange={model.chooseReveal} />
      <Notice model={model} />
      <div class="pictured">
        <BoardFrame size={props.puzzle} maxHeight="var(--board-height)">
          <Board size={props.puzzle} label="The board on the page">
            <MarksSoFar help={help} draft={draftOf(props.puzzle)} marks={help.marks()} />
            <PuzzleClues puzzle={props.puzzle} />
            <HelpLayer help={help} expected={expected} showsBeads={model.settings().showsBeads} />
          </Board>
        </BoardFrame>
      </div>
      <HelpView
        help={help}
        expected={expected}
        verdict={verdictOf(help, expected)}
        settings={model.settings()}
        onSettings={model.changeSettings}
        onFix={model.correction.apply}
      >
        <ShowOnPage model={model} help={help} />
      </HelpView>
      <div class="row wraps quiet-row">
        <button type="button" class="grow" onClick={() => model.setView('correcting')}>
          <Icon name="edit" />
          {model.correction.isChanged() ? 'Edit your correction' : 'Correct this board'}
        </button>
        <CopyPuzzle label="Copy board" puzzle={props.puzzle} />
        <PlayButton model={model} help={help} marks={help.isOnePath() ? undefined : help.marks()} />
        <Show when={model.page.reading()?.source === 'picture'}>
          <IconButton
            icon="restart"
            label="Read the visible tab again"
            onClick={model.readVisibleTab}
          />
        </Show>
      </div>
    </>
  );
}

export function PlayButton(props: { model: PopupModel; help: Help; marks?: Marks }) {
  return (
    <Show when={props.help.status() === 'unique' && !props.model.host.tab.isPrivate}>
      <button
        type="button"
        class="grow"
        title="Keep it in the library, and play it in Practice"
        onClick={() => props.model.play(props.help.puzzle()!, props.marks)}
      >
        <Icon name="play" />
        Play it
      </button>
    </Show>
  );
}
