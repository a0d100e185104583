import { createMemo, Show } from 'solid-js';
import { Board } from '../../components/board/board';
import { Brand, IconButton } from '../../components/controls';
import { RouteControls } from '../../components/result/route-controls';
import { RouteLayer } from '../../components/result/route-layer';
import { Status, verdictOf } from '../../components/result/verdict';
import { createWalkthrough } from '../../components/result/walkthrough';
import { ask } from '../../platform/engine-client';
import { clipperOf } from './boxes';
import { schemeBehind } from './host';
import { BesideBoard, OnBoard } from './pinned';
import { boardBox } from './placement';
import type { Reading } from './reader/read-board';

interface OverlayProps {
  host: HTMLElement;
  reading: Exclude<Reading, { state: 'absent' }>;
  onClose: () => void;
}

export function Overlay(props: OverlayProps) {
  const board = () => (props.reading.state === 'board' ? props.reading : undefined);
  const walkthrough = createWalkthrough({
    puzzle: () => board()?.puzzle,
    ask,
    replays: () => true,
  });
  const clip = createMemo(() => clipperOf(props.reading.grid));

  function measureBoard() {
    const layout = board()?.layout;
    if (!layout) return props.reading.grid.getBoundingClientRect();
    const [first, last] = [layout.cells[0]!, layout.cells.at(-1)!];
    return boardBox(layout, first.getBoundingClientRect(), last.getBoundingClientRect());
  }

  const verdict = () =>
    props.reading.state === 'doubt'
      ? ({
          tone: 'warning',
          title: 'Can’t read this board',
          detail: props.reading.message,
        } as const)
      : verdictOf(walkthrough.answer(), 'read');

  return (
    <div class={`overlay ${schemeBehind(props.reading.grid)}`} lang="en">
      <Show when={walkthrough.puzzle()}>
        {(puzzle) => (
          <OnBoard host={props.host} board={measureBoard} clip={clip()}>
            <Board size={puzzle()} bare>
              <RouteLayer puzzle={puzzle()} walkthrough={walkthrough} />
            </Board>
          </OnBoard>
        )}
      </Show>
      <BesideBoard host={props.host} board={measureBoard}>
        <section class="card stack" aria-label="Throughline">
          <header class="row">
            <Brand />
            <IconButton icon="close" label="Close" onClick={props.onClose} />
          </header>
          <Status verdict={verdict()} />
          <RouteControls walkthrough={walkthrough} />
        </section>
      </BesideBoard>
    </div>
  );
}
