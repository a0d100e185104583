import { createMemo, For } from 'solid-js';
import { edgesOfPath, withoutEdges } from '../../engine/geometry';
import type { Cell, ZipPuzzle } from '../../engine/puzzle';
import { Disc, Highlight } from '../board/board';
import { AroundDiscs, CasedLine } from '../board/cased-line';
import { centreOf } from '../board/shapes';
import { valueOf } from '../query';
import type { Walkthrough } from './walkthrough';

const BEAD_RADIUS = 0.2;
const CORNER_BEAD = { radius: 0.165, offset: 0.31 };

/** Draws a walkthrough on a board: the path so far, a second path's detours, or why there is none. */
export function RouteLayer(props: { puzzle: ZipPuzzle; walkthrough: Walkthrough }) {
  const reached = createMemo(() =>
    props.walkthrough.path().slice(0, props.walkthrough.replay.step()),
  );
  const detours = createMemo(() =>
    withoutEdges(
      edgesOfPath(props.walkthrough.otherPath() ?? []),
      edgesOfPath(props.walkthrough.path()),
    ),
  );
  const blamed = () => valueOf(props.walkthrough.answer())?.reason?.cells ?? [];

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
        <Highlight size={props.puzzle} cells={[...new Set(detours().flat())]} />
        <CasedLine class="other" size={props.puzzle} strokes={detours()} />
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
