import { For, Show } from 'solid-js';
import { counted } from '../../engine/doors/core';
import { kindOf, nameOf, type Puzzle } from '../../engine/doors/kinds';
import type { Pasting } from '../state/pasting';
import { IconButton } from '../ui/controls';
import { PuzzlePicture } from './puzzle-layers';

const describe = (puzzles: Puzzle[]) =>
  puzzles.length > 1
    ? counted(puzzles.length, `${kindOf(puzzles[0]!).name} puzzle`)
    : nameOf(puzzles[0]!);

/** Asks which of the ways to read a pasted text is the right one, while there are several. */
export function ReadingChoice(props: { pasting: Omit<Pasting, 'paste'> }) {
  return (
    <Show when={props.pasting.choices()}>
      <div class="toast note readings">
        <div class="row">
          <p class="grow" role="alert">
            That text can be read in more than one way. Which is it?
          </p>
          <IconButton icon="close" label="None of these" onClick={props.pasting.dismiss} />
        </div>
        <div class="row">
          <For each={props.pasting.choices()}>
            {(puzzles) => (
              <button type="button" onClick={() => props.pasting.choose(puzzles)}>
                <PuzzlePicture puzzle={puzzles[0]!} label="" />
                {describe(puzzles)}
              </button>
            )}
          </For>
        </div>
      </div>
    </Show>
  );
}
