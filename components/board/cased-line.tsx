import type { Cell, Size } from '../../engine/doors/core';
import { strokesOf } from './shapes';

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
