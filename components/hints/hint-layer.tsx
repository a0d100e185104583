import { For, Show, type ParentProps } from 'solid-js';
import { withoutEdges, type Edge, type Size } from '../../engine/doors/core';
import type { Hint } from '../../engine/doors/kinds';
import { Disc, Highlight } from '../board/board';
import { CasedLine } from '../board/cased-line';
import { crossesOf, midpointOf } from '../board/shapes';
import type { Hints } from './hints';

const CHAIN_BEAD_RADIUS = 0.14;

/** Draws the hint that is showing. Children, the player's own marks, lie between its cells and its marks. */
export function HintLayer(props: ParentProps<{ size: Size; hints: Hints }>) {
  return (
    <>
      <Show when={props.hints.shown()}>
        {(hint) => <HintCells size={props.size} hint={hint()} />}
      </Show>
      {props.children}
      <CasedLine class="proved" size={props.size} strokes={props.hints.waiting()} />
      <Show when={props.hints.shown()}>
        {(hint) => <HintMarks size={props.size} hint={hint()} />}
      </Show>
    </>
  );
}

/** The cells that a hint speaks of. */
function HintCells(props: { size: Size; hint: Hint }) {
  return (
    <Highlight
      size={props.size}
      cells={props.hint.reason.cells}
      alarm={props.hint.type === 'mistake' || !!props.hint.supposition}
      checkered={props.hint.reason.code === 'checkerboard'}
    />
  );
}

/** What a hint proves or blames, and a supposition's chain, numbered in the order it unfolds. */
function HintMarks(props: { size: Size; hint: Hint }) {
  return (
    <>
      <Show when={props.hint.supposition}>
        {(chain) => (
          <g class="other">
            <CasedLine size={props.size} strokes={chain().lines} />
            <Crosses size={props.size} edges={withoutEdges(chain().crosses, props.hint.lines)} />
            <For each={chain().lines}>
              {(edge, index) => (
                <Disc
                  class="bead"
                  at={midpointOf(props.size, edge)}
                  radius={CHAIN_BEAD_RADIUS}
                  label={index() + 1}
                />
              )}
            </For>
          </g>
        )}
      </Show>
      <CasedLine
        class={props.hint.type === 'mistake' ? 'wrong' : 'hinted'}
        size={props.size}
        strokes={props.hint.lines}
      />
      <Crosses size={props.size} edges={props.hint.crosses} />
    </>
  );
}

function Crosses(props: { size: Size; edges: Edge[] }) {
  return (
    <>
      <path class="cross-casing" d={crossesOf(props.size, props.edges)} />
      <path class="cross" d={crossesOf(props.size, props.edges)} />
    </>
  );
}
