import { createMemo, Index, Show } from 'solid-js';
import { edgesOfPath, withoutEdges, type Edge, type Marks } from '../../engine/doors/core';
import type { Puzzle } from '../../engine/doors/kinds';
import { Board } from '../board/board';
import { crossesOf, strokesOf } from '../board/shapes';
import { viewOf } from './views';

export function Clues(props: { puzzle: Puzzle }) {
  // Keyed, so that one kind's clues are never drawn from another kind's puzzle.
  return (
    <Show when={props.puzzle} keyed>
      {(puzzle) => {
        // Solid's `Dynamic` would add 6 kB to the page script, which every click compiles.
        const view = viewOf(puzzle);
        return <view.Clues puzzle={puzzle} />;
      }}
    </Show>
  );
}

/** A player's paths, or an answer's. */
export function Lines(props: { puzzle: Puzzle; lines: Edge[] }) {
  const groups = createMemo(() => viewOf(props.puzzle).groupsOf?.(props.puzzle, props.lines) ?? []);
  const loose = () =>
    withoutEdges(
      props.lines,
      groups().flatMap(({ paths }) => paths.flatMap(edgesOfPath)),
    );
  return (
    <g class={`lines ${props.puzzle.kind}`}>
      <path d={strokesOf(props.puzzle, loose())} />
      <Index each={groups()}>
        {(group) => <path class={group().class} d={strokesOf(props.puzzle, group().paths)} />}
      </Index>
    </g>
  );
}

export function OwnMarks(props: { puzzle: Puzzle; marks: Marks }) {
  return (
    <>
      <Lines puzzle={props.puzzle} lines={props.marks.lines} />
      <path class="own-crosses" d={crossesOf(props.puzzle, props.marks.crosses)} />
    </>
  );
}

/** A puzzle that is only looked at: in the rules, on paper, or in a saved image. */
export function PuzzlePicture(props: { puzzle: Puzzle; lines?: Edge[]; label: string }) {
  return (
    <Board size={props.puzzle} label={props.label}>
      <Lines puzzle={props.puzzle} lines={props.lines ?? []} />
      <Clues puzzle={props.puzzle} />
    </Board>
  );
}
