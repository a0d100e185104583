import { createMemo, For, Show } from 'solid-js';
import type { Cell, Edge, Size } from '../../engine/doors/core';
import { arrowheadsOf, strokesOf } from './shapes';

interface CasedLineProps {
  size: Size;
  strokes: Cell[][];
  class?: string;
  /** Edges that wear an arrowhead, and its length. */
  arrows?: { on: Edge[]; length: number };
}

/** A line with a light casing and a dark outline, so that it shows against any colour. */
export function CasedLine(props: CasedLineProps) {
  const shape = createMemo(() => strokesOf(props.size, props.strokes));
  const heads = createMemo(
    () => props.arrows && arrowheadsOf(props.size, props.arrows.on, props.arrows.length),
  );
  return (
    <Show when={shape()}>
      <g class={props.class}>
        <For each={['route-outline', 'route-casing', 'route']}>
          {(part) => (
            <>
              <path class={part} d={shape()} />
              <Show when={heads()}>
                <path class={`${part}-head`} d={heads()} />
              </Show>
            </>
          )}
        </For>
      </g>
    </Show>
  );
}
