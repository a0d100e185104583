import { For } from 'solid-js';
import type { PuzzleOf } from '../../../engine/doors/kinds';
import { centreOf } from '../../board/shapes';
import type { KindView } from '../view';

export const pearlView: KindView<PuzzleOf<'pearl'>> = {
  Clues: (props) => (
    <For each={['white', 'black'] as const}>
      {(colour) => (
        <For each={props.puzzle[colour]}>
          {(cell) => (
            <circle
              class={`pearl ${colour}`}
              cx={centreOf(props.puzzle, cell).x}
              cy={centreOf(props.puzzle, cell).y}
              r="0.3"
            />
          )}
        </For>
      )}
    </For>
  ),
};
