import { createUniqueId, For, Index, Show, type ParentProps } from 'solid-js';
import type { Cell, Size } from '../../../engine/doors/core';
import type { Draft } from '../../../engine/doors/daily';
import type { PuzzleOf } from '../../../engine/doors/kinds';
import { Disc } from '../../board/board';
import { bordersOf, centreOf } from '../../board/shapes';
import type { KindView } from '../view';

const DISC_RADIUS = 0.31;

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

export const zipView: KindView<PuzzleOf<'zip'>> = {
  Clues: (props) => <ZipClues board={props.puzzle} />,
};

/** Cuts holes in its children where the numbers are, as the page's own cannot be drawn over them. */
export function AroundDiscs(props: ParentProps<{ size: Size; cells: Cell[] }>) {
  const id = createUniqueId();
  return (
    <>
      <mask
        id={id}
        maskUnits="userSpaceOnUse"
        x="0"
        y="0"
        width={props.size.cols}
        height={props.size.rows}
      >
        <rect width={props.size.cols} height={props.size.rows} fill="#fff" />
        <For each={props.cells}>
          {(cell) => (
            <circle
              cx={centreOf(props.size, cell).x}
              cy={centreOf(props.size, cell).y}
              r={DISC_RADIUS - 0.01}
              fill="#000"
            />
          )}
        </For>
      </mask>
      <g mask={`url(#${id})`}>{props.children}</g>
    </>
  );
}
