import { For } from 'solid-js';
import { clueCells } from '../../../engine/doors/core';
import type { PuzzleOf } from '../../../engine/doors/kinds';
import { centreOf } from '../../board/shapes';
import type { KindView } from '../view';

const RADIUS = 0.3;
/** By clue. */
const COLOURS = ['', 'white', 'black'];

export const pearlView: KindView<PuzzleOf<'pearl'>> = {
  clueRadius: RADIUS,
  Clues: (props) => (
    <For each={clueCells(props.draft)}>
      {(cell) => (
        <circle
          class={`pearl ${COLOURS[props.draft.clues[cell]!]}`}
          cx={centreOf(props.draft, cell).x}
          cy={centreOf(props.draft, cell).y}
          r={RADIUS}
        />
      )}
    </For>
  ),
};
