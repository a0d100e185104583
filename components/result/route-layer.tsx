import { createMemo, For, Show } from 'solid-js';
import { edgesOfPath, withoutEdges, type Cell, type Edge } from '../../engine/doors/core';
import type { ZipPuzzle } from '../../engine/doors/daily';
import type { Hint } from '../../engine/doors/kinds';
import { Disc, Highlight } from '../board/board';
import { CasedLine } from '../board/cased-line';
import { HintCells, HintMarks } from '../board/hint-layer';
import { centreOf } from '../board/shapes';
import { AroundDiscs } from '../kinds/zip/view';
import { valueOf } from '../query';
import type { Walkthrough } from './walkthrough';

const BEAD_RADIUS = 0.2;
const CORNER_BEAD = { radius: 0.165, offset: 0.31 };

/** Draws a walkthrough on a board: the path so far, a hint, where two paths differ, or why there is none. */
export function RouteLayer(props: { puzzle: ZipPuzzle; walkthrough: Walkthrough }) {
  const coach = () => props.walkthrough.coach;
  const reached = createMemo(() =>
    coach().isActive() ? [] : props.walkthrough.path().slice(0, props.walkthrough.replay.step()),
  );
  const detours = createMemo((): Edge[] => {
    const paths = props.walkthrough.paths().map(edgesOfPath);
    const chosen = props.walkthrough.chosen();
    return paths.length < 2 || coach().isActive()
      ? []
      : withoutEdges(paths[1 - chosen]!, paths[chosen]!);
  });
  const blamed = () => valueOf(props.walkthrough.answer())?.reason?.cells ?? [];

  /** After a wrong turn, all the rest of the line has to go. */
  function withTail(hint: Hint): Hint {
    if (hint.reason.code !== 'wrong-turn') return hint;
    const drawn = props.walkthrough.drawn();
    return { ...hint, lines: edgesOfPath(drawn.slice(drawn.indexOf(hint.reason.cells[0]!))) };
  }

  /** A numbered cell wears its bead in the corner, clear of the number. */
  function beadOn(cell: Cell) {
    const { x, y } = centreOf(props.puzzle, cell);
    if (!props.puzzle.numbers.includes(cell)) return { at: { x, y }, radius: BEAD_RADIUS };
    return {
      at: { x: x + CORNER_BEAD.offset, y: y - CORNER_BEAD.offset },
      radius: CORNER_BEAD.radius,
    };
  }

  return (
    <>
      <AroundDiscs size={props.puzzle} cells={props.puzzle.numbers}>
        <Highlight size={props.puzzle} cells={blamed()} alarm />
        <Highlight
          size={props.puzzle}
          cells={props.walkthrough.previewed()?.cells ?? [...new Set(detours().flat())]}
        />
        <Show when={coach().hint()}>
          {(hint) => <HintCells size={props.puzzle} hint={hint()} />}
        </Show>
        <CasedLine class="proved" size={props.puzzle} strokes={coach().waiting()} />
        <Show when={coach().hint()}>
          {(hint) => <HintMarks size={props.puzzle} hint={withTail(hint())} />}
        </Show>
        <CasedLine
          class="other"
          size={props.puzzle}
          strokes={props.walkthrough.reveal() === 'path' ? detours() : []}
        />
        <CasedLine class="answer" size={props.puzzle} strokes={[reached()]} />
      </AroundDiscs>
      <For each={reached()}>
        {(cell, index) => (
          <Disc
            class={index() === reached().length - 1 ? 'bead head' : 'bead'}
            label={index() + 1}
            {...beadOn(cell)}
          />
        )}
      </For>
    </>
  );
}
