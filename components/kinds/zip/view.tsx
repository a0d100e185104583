import { For } from 'solid-js';
import { clueCells } from '../../../engine/doors/core';
import type { PuzzleOf } from '../../../engine/doors/kinds';
import { Disc } from '../../board/board';
import { bordersOf, centreOf } from '../../board/shapes';
import type { KindView } from '../view';

const RADIUS = 0.31;

export const zipView: KindView<PuzzleOf<'zip'>> = {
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
