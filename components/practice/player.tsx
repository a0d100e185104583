import { createMemo, For, Show } from 'solid-js';
import { describeEdges, type Cell, type Edge, type Marks } from '../../engine/doors/core';
import { kindOf, standingOf, type Puzzle } from '../../engine/doors/kinds';
import { Board, BoardFrame, Disc, Highlight } from '../board/board';
import { CellGrid } from '../board/cell-grid';
import { centreOf, crossesOf } from '../board/shapes';
import { HintLayer } from '../hints/hint-layer';
import type { Hints } from '../hints/hints';
import { Clues, Lines } from '../kinds/puzzle-layers';
import { createPen } from './pen';

const MODE_NAMES = {
  move: '',
  draw: 'Pen down: arrows draw.',
  cross: 'Press an arrow to cross out that side.',
};
const SMALLEST_CELL_PX = 15;

interface PlayerProps {
  puzzle: Puzzle;
  marks: Marks;
  showsBrokenRules: boolean;
  hints: Hints;
  /** Shown in place of the player's marks, which are kept. */
  answer?: Edge[];
  solved: boolean;
  onMove: (marks: Marks) => void;
}

/** The board that every kind is played on. */
export function Player(props: PlayerProps) {
  const puzzle = createMemo(() => props.puzzle);
  const pen = createPen(
    () => puzzle(),
    () => props.marks,
    (marks) => props.answer || props.onMove(marks),
  );
  const shown = createMemo((): Marks =>
    props.answer ? { lines: props.answer, crosses: [] } : pen.shown(),
  );
  const broken = createMemo(() =>
    props.showsBrokenRules ? standingOf(puzzle(), shown().lines).broken : [],
  );
  const faulty = createMemo(() => [...new Set(broken().flatMap(({ cells }) => cells))]);

  const describe = (cell: Cell) => [
    ...kindOf(puzzle()).describeCell(puzzle(), cell),
    ...describeEdges('line', props.marks.lines, cell),
    ...describeEdges('cross', props.marks.crosses, cell),
  ];
  const corner = (cell: Cell) => ({
    x: centreOf(puzzle(), cell).x + 0.33,
    y: centreOf(puzzle(), cell).y - 0.33,
  });

  return (
    <div class="player" classList={{ solved: props.solved }}>
      <div style={{ 'min-width': `${puzzle().cols * SMALLEST_CELL_PX}px` }}>
        <BoardFrame
          size={puzzle()}
          maxHeight={`max(var(--play-height), ${puzzle().rows * SMALLEST_CELL_PX}px)`}
        >
          <Board size={puzzle()}>
            <Highlight size={puzzle()} cells={faulty()} alarm />
            <HintLayer size={puzzle()} hints={props.hints}>
              <Lines puzzle={puzzle()} lines={shown().lines} />
              <path class="own-crosses" d={crossesOf(puzzle(), shown().crosses)} />
            </HintLayer>
            <Clues puzzle={puzzle()} />
            <For each={faulty()}>
              {(cell) => <Disc class="fault" at={corner(cell)} radius={0.17} label="!" />}
            </For>
            <Show when={pen.mode() !== 'move'}>
              <circle
                class={`pen ${pen.mode()}-mode`}
                cx={centreOf(puzzle(), pen.cursor()).x}
                cy={centreOf(puzzle(), pen.cursor()).y}
                r="0.42"
              />
            </Show>
          </Board>
          <CellGrid
            size={puzzle()}
            label="Board"
            describe={describe}
            onActivate={pen.onActivate}
            onArrow={pen.onArrow}
            handlers={pen.handlers}
          />
        </BoardFrame>
      </div>
      <p class="unseen" aria-live="polite">
        {MODE_NAMES[pen.mode()]}
      </p>
    </div>
  );
}
