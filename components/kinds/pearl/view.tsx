import { For } from 'solid-js';
import { clueCells } from '../../../engine/doors/core';
import type { PuzzleOf } from '../../../engine/doors/kinds';
import { centreOf } from '../../board/shapes';
import type { KindView } from '../view';

const RADIUS = 0.3;
/** By clue. */
const COLOURS = ['', 'white', 'black'];

export const pearlView: KindView<PuzzleOf<'pearl'>> = {
  tips: [
    ['Start at the rim.', 'A white pearl there runs along it, and a black one points away.'],
    ['Give black room.', 'Each of its lines needs two straight cells.'],
    ['Three whites in a row.', 'The loop crosses each of them sideways.'],
    ['Close nothing early.', 'The one loop must pass every pearl.'],
  ],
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
