import { createMemo, For, Show, type ParentComponent, type ParentProps } from 'solid-js';
import {
  describeEdges,
  NO_MARKS,
  withoutMarks,
  type Cell,
  type Edge,
  type Marks,
  type Size,
} from '../../engine/doors/core';
import {
  describeCell,
  draftOf,
  standingOf,
  type Puzzle,
  type TimedMarks,
} from '../../engine/doors/kinds';
import { Board, BoardFrame, Disc, Highlight } from '../board/board';
import { CellGrid } from '../board/cell-grid';
import { centreOf, crossesOf, strokesOf } from '../board/shapes';
import { Clues, OwnMarks } from '../kinds/puzzle-layers';
import { createPen } from './pen';

const MODE_NAMES = {
  move: 'Pen up: arrows look around.',
  draw: 'Pen down: arrows draw.',
  cross: 'Press an arrow to cross out that side.',
};
const SMALLEST_CELL_PX = 15;

interface PlayerProps {
  puzzle: Puzzle;
  marks: Marks;
  showsBrokenRules: boolean;
  /** Otherwise a kind whose path has a start is drawn only from there. */
  drawsFreely: boolean;
  /** Those of the marks that are on trial, while one is on. */
  trial?: Marks;
  /** Draws a hint around the player's marks. */
  layer: ParentComponent;
  /** Shown in place of the player's marks, which are kept. */
  answer?: Edge[];
  solved: boolean;
  now: () => number;
  onMove: (stages: TimedMarks[]) => void;
}

/** The board that every kind is played on. */
export function Player(props: PlayerProps) {
  const puzzle = createMemo(() => props.puzzle);
  const draft = createMemo(() => draftOf(puzzle()));
  const pen = createPen({
    puzzle,
    marks: () => props.marks,
    drawsFreely: () => props.drawsFreely,
    now: () => props.now(),
    onMove: (stages) => props.answer || props.solved || props.onMove(stages),
  });
  const shown = createMemo((): Marks =>
    props.answer ? { lines: props.answer, crosses: [] } : props.solved ? props.marks : pen.shown(),
  );
  const broken = createMemo(() =>
    props.showsBrokenRules ? standingOf(puzzle(), shown().lines).broken : [],
  );
  const faulty = createMemo(() => [...new Set(broken().flatMap(({ cells }) => cells))]);

  /** A stroke under way is part of the trial too. */
  const tried = () =>
    props.trial && !props.answer
      ? withoutMarks(shown(), withoutMarks(props.marks, props.trial))
      : NO_MARKS;

  const describe = (cell: Cell) => [
    ...describeCell(draft(), cell),
    ...describeEdges('line', props.marks.lines, cell),
    ...describeEdges('cross', props.marks.crosses, cell),
    ...describeEdges('on trial', Object.values(props.trial ?? NO_MARKS).flat(), cell),
  ];
  const corner = (cell: Cell) => ({
    x: centreOf(puzzle(), cell).x + 0.33,
    y: centreOf(puzzle(), cell).y - 0.33,
  });

  return (
    <div class="player" classList={{ solved: props.solved }}>
      <PlayFrame size={puzzle()}>
        <Board size={puzzle()}>
          <Highlight size={puzzle()} cells={faulty()} alarm />
          <props.layer>
            <OwnMarks puzzle={puzzle()} marks={shown()} />
            <path class="trial" d={strokesOf(puzzle(), tried().lines)} />
            <path class="trial-crosses" d={crossesOf(puzzle(), tried().crosses)} />
          </props.layer>
          <Clues draft={draft()} />
          <For each={faulty()}>
            {(cell) => <Disc class="fault" at={corner(cell)} radius={0.17} label="!" />}
          </For>
          <Show when={pen.mode() === 'cross' || (pen.mode() === 'draw' && !pen.grows())}>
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
      </PlayFrame>
      <p class="unseen" aria-live="polite">
        {MODE_NAMES[pen.mode()]}
      </p>
    </div>
  );
}

/** As large as the window allows, but never too small to play on. */
export function PlayFrame(props: ParentProps<{ size: Size }>) {
  return (
    <BoardFrame size={props.size} maxHeight="var(--play-height)" smallestCell={SMALLEST_CELL_PX}>
      {props.children}
    </BoardFrame>
  );
}
