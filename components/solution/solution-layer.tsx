import { createMemo, For } from 'solid-js';
import { edgesOfPath, withoutEdges, type Cell, type Edge } from '../../engine/doors/core';
import type { ZipPuzzle } from '../../engine/doors/daily';
import { Disc, Highlight } from '../board/board';
import { CasedLine } from '../board/cased-line';
import { centreOf } from '../board/shapes';
import { HintLayer } from '../hints/hint-layer';
import { AroundDiscs } from '../kinds/zip/view';
import { valueOf } from '../state/query';
import type { SolutionModel } from './model';

const BEAD_RADIUS = 0.2;
const CORNER_BEAD = { radius: 0.165, offset: 0.31 };

/** Draws on a board: the path so far, a hint, where two paths differ, or why there is none. */
export function SolutionLayer(props: { puzzle: ZipPuzzle; solution: SolutionModel }) {
  const hints = () => props.solution.hints;
  const reached = createMemo(() =>
    hints().isActive() ? [] : props.solution.path().slice(0, props.solution.replay.position()),
  );
  const detours = createMemo((): Edge[] => {
    const paths = props.solution.paths().map(edgesOfPath);
    const chosen = props.solution.chosen();
    return paths.length < 2 || hints().isActive()
      ? []
      : withoutEdges(paths[1 - chosen]!, paths[chosen]!);
  });
  const blamed = () => valueOf(props.solution.answer())?.reason?.cells ?? [];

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
          cells={props.solution.previewed()?.cells ?? [...new Set(detours().flat())]}
        />
        <HintLayer size={props.puzzle} hints={hints()} />
        <CasedLine
          class="other"
          size={props.puzzle}
          strokes={props.solution.reveal() === 'path' ? detours() : []}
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
