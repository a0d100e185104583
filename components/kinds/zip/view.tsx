import { For } from 'solid-js';
import { clueCells } from '../../../engine/doors/core';
import type { PuzzleOf } from '../../../engine/doors/kinds';
import { Disc } from '../../board/board';
import { bordersOf, centreOf } from '../../board/shapes';
import type { KindView } from '../view';

const RADIUS = 0.31;

export const zipView: KindView<PuzzleOf<'zip'>> = {
  tips: [
    ['Corners first.', 'A cell with only two ways out uses both.'],
    ['Mind the order.', 'Line from the 3 can only meet the 2 or the 4.'],
    ['Leave no pockets.', 'Don’t wall off cells with your own line.'],
    ['Find the doors.', 'A room with two is entered by one and left by the other.'],
    ['Try it.', 'Suppose a move, and see whether it strands a cell.'],
  ],
  clueRadius: RADIUS,
  Clues: (props) => (
    <>
      <path class="walls" d={bordersOf(props.draft, props.draft.walls)} />
      <For each={clueCells(props.draft)}>
        {(cell) => (
          <Disc
            class="disc"
            at={centreOf(props.draft, cell)}
            radius={RADIUS}
            label={props.draft.clues[cell]!}
          />
        )}
      </For>
    </>
  ),
};
