import { createMemo, createUniqueId, For, Index, type ParentProps } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import {
  clueCells,
  edgesOfPath,
  withoutEdges,
  type Edge,
  type Marks,
  type Size,
} from '../../engine/doors/core';
import { draftOf, type Draft, type Puzzle } from '../../engine/doors/kinds';
import { Board } from '../board/board';
import { centreOf, crossesOf, strokesOf } from '../board/shapes';
import { viewOf } from './views';

export function Clues(props: { draft: Draft }) {
  return <Dynamic component={viewOf(props.draft).Clues} draft={props.draft} />;
}

export function PuzzleClues(props: { puzzle: Puzzle }) {
  const draft = createMemo(() => draftOf(props.puzzle));
  return <Clues draft={draft()} />;
}

/** Cuts holes in its children where the clues are, as a page's own cannot be drawn over them. */
export function AroundClues(props: ParentProps<{ draft: Draft }>) {
  const id = createUniqueId();
  return (
    <>
      <mask
        id={id}
        maskUnits="userSpaceOnUse"
        x="0"
        y="0"
        width={props.draft.cols}
        height={props.draft.rows}
      >
        <rect width={props.draft.cols} height={props.draft.rows} fill="#fff" />
        <For each={clueCells(props.draft)}>
          {(cell) => (
            <circle
              cx={centreOf(props.draft, cell).x}
              cy={centreOf(props.draft, cell).y}
              r={viewOf(props.draft).clueRadius - 0.01}
              fill="#000"
            />
          )}
        </For>
      </mask>
      <g mask={`url(#${id})`}>{props.children}</g>
    </>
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
        {(group) => (
          <path
            class={group().class}
            style={{ '--hue': group().hue }}
            d={strokesOf(props.puzzle, group().paths)}
          />
        )}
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

export function Pieces(props: { puzzle: Puzzle; lines: Edge[] }) {
  return (
    <g class={`lines pieces ${props.puzzle.kind}`}>
      <Index each={viewOf(props.puzzle).piecesOf?.(props.puzzle, props.lines)}>
        {(piece) => (
          <path style={{ '--hue': piece().hue }} d={strokesOf(props.puzzle, [piece().cells])} />
        )}
      </Index>
    </g>
  );
}

/** Marks that were made elsewhere, drawn faintly under the help for them. */
export function PlayersMarks(props: { size: Size; marks: Marks }) {
  return (
    <>
      <path class="players-path" d={strokesOf(props.size, props.marks.lines)} />
      <path class="own-crosses" d={crossesOf(props.size, props.marks.crosses)} />
    </>
  );
}

/** A puzzle that is only looked at, as in the rules or on a card. */
export function PuzzlePicture(props: { puzzle: Puzzle; lines?: Edge[]; label: string }) {
  return (
    <Board size={props.puzzle} label={props.label}>
      <Lines puzzle={props.puzzle} lines={props.lines ?? []} />
      <PuzzleClues puzzle={props.puzzle} />
    </Board>
  );
}
