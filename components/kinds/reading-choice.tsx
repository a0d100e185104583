import { For } from 'solid-js';
import { counted } from '../../engine/doors/core';
import { kindOf, nameOf, type Puzzle } from '../../engine/doors/kinds';
import { IconButton } from '../ui/controls';
import { PuzzlePicture } from './puzzle-layers';

const describe = (puzzles: Puzzle[]) =>
  puzzles.length > 1
    ? counted(puzzles.length, `${kindOf(puzzles[0]!).name} puzzle`)
    : nameOf(puzzles[0]!);

/** Asks which of the ways to read a text is the right one. */
export function ReadingChoice(props: {
  readings: Puzzle[][];
  onChoose: (puzzles: Puzzle[]) => void;
  onDismiss: () => void;
}) {
  return (
    <div class="toast note readings">
      <div class="row">
        <p class="grow" role="alert">
          That text can be read in more than one way. Which is it?
        </p>
        <IconButton icon="close" label="None of these" onClick={props.onDismiss} />
      </div>
      <div class="row">
        <For each={props.readings}>
          {(puzzles) => (
            <button type="button" onClick={() => props.onChoose(puzzles)}>
              <PuzzlePicture puzzle={puzzles[0]!} label="" />
              {describe(puzzles)}
            </button>
          )}
        </For>
      </div>
    </div>
  );
}
