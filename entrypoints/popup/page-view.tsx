import { Show, type JSX } from 'solid-js';
import { Board, BoardFrame } from '../../components/board/board';
import { ZipClues } from '../../components/board/zip-clues';
import { RouteControls } from '../../components/result/route-controls';
import { RouteLayer } from '../../components/result/route-layer';
import { Status, verdictOf } from '../../components/result/verdict';
import { createWalkthrough } from '../../components/result/walkthrough';
import type { ZipPuzzle } from '../../engine/puzzle';
import { ask } from '../../platform/engine-client';

/** The board that was read from the page, and its answer. */
export function PageView(props: { puzzle: ZipPuzzle; notice?: JSX.Element; onShow: () => void }) {
  const walkthrough = createWalkthrough({ puzzle: () => props.puzzle, ask, replays: () => false });
  return (
    <>
      {props.notice}
      <BoardFrame size={props.puzzle} maxHeight={props.notice ? '180px' : '250px'}>
        <Board size={props.puzzle} label="The board on the page">
          <ZipClues board={props.puzzle} />
          <RouteLayer puzzle={props.puzzle} walkthrough={walkthrough} />
        </Board>
      </BoardFrame>
      <Status verdict={verdictOf(walkthrough.answer(), 'read')} />
      <RouteControls walkthrough={walkthrough}>
        <Show when={!props.notice}>
          <button type="button" class="grow" onClick={() => props.onShow()}>
            Show on page
          </button>
        </Show>
      </RouteControls>
    </>
  );
}
