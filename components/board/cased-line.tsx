import { createUniqueId, For, type ParentProps } from 'solid-js';
import type { Cell, Size } from '../../engine/puzzle';
import { centreOf, strokesOf } from './shapes';
import { DISC_RADIUS } from './zip-clues';

/** A line with a light casing and a dark outline, so that it shows against any colour. */
export function CasedLine(props: { size: Size; strokes: Cell[][]; class?: string }) {
  const shape = () => strokesOf(props.size, props.strokes);
  return (
    <g class={props.class}>
      <path class="route-outline" d={shape()} />
      <path class="route-casing" d={shape()} />
      <path class="route" d={shape()} />
    </g>
  );
}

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
