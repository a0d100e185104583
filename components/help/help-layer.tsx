import { createMemo, For, Show } from 'solid-js';
import { edgesOfPath, withoutEdges, type Cell, type Edge } from '../../engine/doors/core';
import type { ZipPuzzle } from '../../engine/doors/daily';
import { CasedLine, Disc, Highlight } from '../board/board';
import { centreOf } from '../board/shapes';
import { HintLayer } from '../hints/hint-layer';
import { AroundDiscs } from '../kinds/zip/view';
import { valueOf } from '../state/query';
import type { SolutionModel } from './session';

const BEAD_RADIUS = 0.17;
const CORNER_BEAD = { radius: 0.15, offset: 0.31 };
/** How many of the player's next moves stand out. */
const NEXT_MOVES = 4;
const MOVES_PER_ARROWHEAD = 3;

interface LayerProps {
  puzzle: ZipPuzzle;
  solution: SolutionModel;
}

/** Draws on a board: the path ahead of the player, a hint, where two paths differ, or why there is none. */
export function SolutionLayer(props: LayerProps) {
  const hints = () => props.solution.hints;
  /** Where the path is drawn from: the player's place, unless the slider has gone back before it. */
  const start = createMemo(() => {
    const { replay, place } = props.solution;
    return replay.isResting() || replay.reach() > place() ? place() - 1 : 0;
  });
  const shown = createMemo(() =>
    hints().isActive() ? [] : props.solution.path().slice(0, props.solution.replay.reach()),
  );
  const ahead = createMemo(() => shown().slice(start()));
  const next = () => ahead().slice(0, NEXT_MOVES + 1);
  const wrongTurn = () => (hints().isActive() ? [] : props.solution.wrongTurn());
  const detours = createMemo((): Edge[] => {
    const paths = props.solution.paths().map(edgesOfPath);
    const chosen = props.solution.chosen();
    return paths.length < 2 || hints().isActive()
      ? []
      : withoutEdges(paths[1 - chosen]!, paths[chosen]!);
  });
  const blamed = () => valueOf(props.solution.answer())?.reason?.cells ?? [];
  // Counted from the 1, so that they stay where they are as the player moves.
  const arrowed = () =>
    edgesOfPath(shown()).filter(
      (_, index) => index >= start() + NEXT_MOVES && index % MOVES_PER_ARROWHEAD === 0,
    );

  return (
    <>
      <AroundDiscs size={props.puzzle} cells={props.puzzle.numbers}>
        <Highlight size={props.puzzle} cells={[...blamed(), ...wrongTurn().slice(1, 2)]} alarm />
        <Highlight
          size={props.puzzle}
          cells={props.solution.previewed()?.cells ?? [...new Set(detours().flat())]}
        />
        <Show when={hints().isActive() || hints().waiting().length > 0}>
          <HintLayer size={props.puzzle} hints={hints()} />
        </Show>
        <CasedLine
          class="other"
          size={props.puzzle}
          strokes={props.solution.reveal() === 'path' ? detours() : []}
        />
        <Show when={start()} keyed>
          {(made) => (
            <CasedLine
              class="made"
              size={props.puzzle}
              strokes={[shown().slice(made - 1, made + 1)]}
            />
          )}
        </Show>
        <CasedLine
          class="answer"
          size={props.puzzle}
          strokes={[ahead()]}
          arrows={{ on: arrowed(), length: 0.19 }}
        />
        <CasedLine class="wrong" size={props.puzzle} strokes={[wrongTurn()]} />
        <CasedLine
          class="next"
          size={props.puzzle}
          strokes={[next()]}
          arrows={{ on: edgesOfPath(next()).slice(-1), length: 0.34 }}
        />
      </AroundDiscs>
      <Show when={props.solution.beads[0]() && ahead().length > 1}>
        <For each={ahead()}>
          {(cell, index) => (
            <Bead puzzle={props.puzzle} cell={cell} position={start() + index() + 1} />
          )}
        </For>
      </Show>
    </>
  );
}

/** A cell's position on the path. A numbered cell wears it in the corner, clear of the number. */
function Bead(props: { puzzle: ZipPuzzle; cell: Cell; position: number }) {
  const offset = () => (props.puzzle.numbers.includes(props.cell) ? CORNER_BEAD.offset : 0);
  const centre = () => centreOf(props.puzzle, props.cell);
  return (
    <Disc
      class="bead"
      label={props.position}
      at={{ x: centre().x + offset(), y: centre().y - offset() }}
      radius={offset() ? CORNER_BEAD.radius : BEAD_RADIUS}
    />
  );
}
