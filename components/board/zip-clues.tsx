import { Index, Show } from 'solid-js';
import type { Draft } from '../../engine/zip/draft';
import { Disc } from './board';
import { bordersOf, centreOf } from './shapes';

export const DISC_RADIUS = 0.31;

export function ZipClues(props: { board: Draft }) {
  return (
    <>
      <path class="walls" d={bordersOf(props.board, props.board.walls)} />
      <Index each={props.board.numbers}>
        {(cell, index) => (
          <Show when={cell() !== null}>
            <Disc
              class="disc"
              at={centreOf(props.board, cell() ?? 0)}
              radius={DISC_RADIUS}
              label={index + 1}
            />
          </Show>
        )}
      </Index>
    </>
  );
}
