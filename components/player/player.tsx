import {
  createEffect,
  createMemo,
  on,
  For,
  onMount,
  Show,
  untrack,
  type ParentComponent,
  type ParentProps,
} from 'solid-js';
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
  kindOf,
  standingOf,
  type Puzzle,
  type TimedMarks,
} from '../../engine/doors/kinds';
import { Board, BoardFrame, Disc, Highlight } from '../board/board';
import { CellGrid } from '../board/cell-grid';
import { centreOf, crossesOf, strandsOf, strokesOf } from '../board/shapes';
import { zoomByPinch } from '../board/zoom';
import { Clues, OwnMarks, Pieces } from '../kinds/puzzle-layers';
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
  /** Where a kind's line is drawn in pieces: whether each has its own colour. */
  coloursPieces?: boolean;
  /** Those of the marks that are on trial, while one is on. */
  trial?: Marks;
  /** Draws a hint around the player's marks. */
  layer: ParentComponent;
  /** Shown in place of the player's marks, which are kept. */
  answer?: Edge[];
  solved: boolean;
  /** So that the keys work at once. */
  takesFocus?: boolean;
  now: () => number;
  /** Is told when a stroke begins, and when it ends. */
  onStroke?: (isUnderWay: boolean) => void;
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
  createEffect(on(pen.isDrawing, (isDrawing) => props.onStroke?.(isDrawing), { defer: true }));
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

  const path = createMemo(() => kindOf(puzzle()).playerPath?.(puzzle(), shown().lines));
  const wasSolved = untrack(() => props.solved);
  // On a touch screen, the focus would only put a ring on the board.
  onMount(
    () => props.takesFocus && !wasSolved && !matchMedia('(hover: none)').matches && pen.focus(),
  );

  return (
    <div
      class="player"
      ref={zoomByPinch}
      classList={{
        solved: props.solved,
        won: props.solved && !wasSolved,
        answered: !!props.answer,
      }}
    >
      <PlayFrame size={puzzle()}>
        <Board size={puzzle()}>
          <Highlight size={puzzle()} cells={faulty()} alarm />
          <props.layer>
            <OwnMarks puzzle={puzzle()} marks={shown()} />
            <Show when={props.coloursPieces && !props.solved && !props.answer}>
              <Pieces puzzle={puzzle()} lines={shown().lines} />
            </Show>
            <path class="trial" d={strokesOf(puzzle(), tried().lines)} />
            <path class="trial-crosses" d={crossesOf(puzzle(), tried().crosses)} />
          </props.layer>
          <Show when={props.solved && !wasSolved}>
            <Sparks size={puzzle()} lines={shown().lines} />
          </Show>
          <Clues draft={draft()} />
          <Show when={path()}>
            {(cells) => (
              <Disc
                class={cells().length === 1 ? 'start waiting' : 'start'}
                at={centreOf(puzzle(), cells()[0]!)}
                radius={0.34}
                label={1}
              />
            )}
          </Show>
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

/** A spark runs once along each path of a board that has just been solved. */
function Sparks(props: { size: Size; lines: Edge[] }) {
  return (
    <For each={strandsOf(props.size, props.lines)}>
      {(cells) => <path class="spark" pathLength="1" d={strokesOf(props.size, [cells])} />}
    </For>
  );
}

/** The keys that play. */
export function Keys(props: { isOnePath: boolean }) {
  return (
    <p class="keys">
      <span>
        <kbd>Arrows</kbd> {props.isOnePath ? 'draw' : 'move'}
      </span>
      <Show when={!props.isOnePath}>
        <span>
          <kbd>Space</kbd> pen down or up
        </span>
      </Show>
      <span>
        <kbd>X</kbd> + arrow: cross out
      </span>
    </p>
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
