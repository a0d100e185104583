import { createMemo, For, Show } from 'solid-js';
import {
  pathsOfEdges,
  withoutEdges,
  type Cell,
  type Edge,
  type Marks,
} from '../../engine/doors/core';
import { draftOf, type Draft, type Puzzle } from '../../engine/doors/kinds';
import { CasedLine, Disc, Highlight } from '../board/board';
import { centreOf, midpointOf } from '../board/shapes';
import { HintLayer } from '../hints/hint-layer';
import { AroundClues, Lines, OwnMarks, PlayersMarks } from '../kinds/puzzle-layers';
import type { Help } from './session';
import type { Expectation } from './verdict';

const BEAD_RADIUS = 0.17;
const CORNER_BEAD = { radius: 0.15, offset: 0.31 };
/** How many of the player's next moves stand out. */
const NEXT_MOVES = 4;
const MOVES_PER_ARROWHEAD = 3;

interface LayerProps {
  help: Help;
  expected: Expectation;
  showsBeads: boolean;
}

/** Draws on a board: the answer ahead of the player, a hint, where two answers differ, or why there is none. */
export function HelpLayer(props: LayerProps) {
  return (
    <Show when={props.help.puzzle()} keyed>
      {(puzzle) => <Layers {...props} puzzle={puzzle} />}
    </Show>
  );
}

function Layers(props: LayerProps & { puzzle: Puzzle }) {
  const hints = () => props.help.hints;
  const draft = createMemo(() => draftOf(props.puzzle));
  /** A hint has the board to itself. */
  const unlessHinting = (lines: Edge[]) => (hints().isActive() ? [] : lines);
  /** How many lines are left to the player's own, unless the slider has gone back before them. */
  const start = createMemo(() => {
    const { replay, drawnCount } = props.help;
    return replay.isResting() || replay.reach() > drawnCount() + 1 ? drawnCount() : 0;
  });
  const shown = createMemo(() =>
    unlessHinting(props.help.shown().slice(0, props.help.replay.reach() - 1)),
  );
  const wrong = () => unlessHinting(props.help.wrongLines());
  /** Where a second answer means a fault in the board: the lines that only it has. */
  const detours = createMemo(() => {
    const { answers, answer } = props.help;
    const others = answers().map((each) => withoutEdges(each, answer()));
    const other = others.find((lines) => lines.length > 0) ?? [];
    return props.expected === 'any' ? [] : unlessHinting(other);
  });
  const alarmed = () => [
    ...(props.help.reason()?.cells ?? []),
    ...((props.help.isOnePath() && wrong()[0]?.slice(1)) || []),
  ];

  return (
    <>
      <AroundClues draft={draft()}>
        <Highlight size={props.puzzle} cells={alarmed()} alarm />
        <Highlight
          size={props.puzzle}
          cells={props.help.previewed() ?? [...new Set(detours().flat())]}
        />
        <Show when={hints().isActive() || hints().waiting().length > 0}>
          <HintLayer puzzle={props.puzzle} hints={hints()} />
        </Show>
        <CasedLine
          class="other"
          size={props.puzzle}
          strokes={props.help.reveal() === 'path' ? detours() : []}
        />
        <CasedLine class="wrong" size={props.puzzle} strokes={pathsOfEdges(wrong())} />
        <For
          each={unlessHinting(props.help.wrongCrosses()).map((edge) =>
            midpointOf(props.puzzle, edge),
          )}
        >
          {({ x, y }) => <circle class="highlight alarm" cx={x} cy={y} r="0.24" />}
        </For>
        <Show
          when={props.help.isOnePath()}
          fallback={
            <g class="answer">
              <Lines puzzle={props.puzzle} lines={shown()} />
            </g>
          }
        >
          <PathAhead draft={draft()} lines={shown()} start={start()} />
        </Show>
      </AroundClues>
      <Show when={props.showsBeads && props.help.isOnePath()}>
        <For each={pathsOfEdges(shown().slice(start()))[0]}>
          {(cell, index) => <Bead draft={draft()} cell={cell} position={start() + index() + 1} />}
        </For>
      </Show>
    </>
  );
}

/** A path from its line numbered `start`, with arrows. The move just made fades, and the next few stand out. */
function PathAhead(props: { draft: Draft; lines: Edge[]; start: number }) {
  const next = () => props.lines.slice(props.start, props.start + NEXT_MOVES);
  // Counted from the path's start, so that they stay where they are as the player moves.
  const arrowed = () =>
    props.lines.filter(
      (_, index) => index >= props.start + NEXT_MOVES && index % MOVES_PER_ARROWHEAD === 0,
    );
  return (
    <>
      <Show when={props.start} keyed>
        {(made) => (
          <CasedLine class="made" size={props.draft} strokes={props.lines.slice(made - 1, made)} />
        )}
      </Show>
      <CasedLine
        class="answer"
        size={props.draft}
        strokes={pathsOfEdges(props.lines.slice(props.start))}
        arrows={{ on: arrowed(), length: 0.19 }}
      />
      <CasedLine
        class="next"
        size={props.draft}
        strokes={pathsOfEdges(next())}
        arrows={{ on: next().slice(-1), length: 0.34 }}
      />
    </>
  );
}

/** A cell's position on the path. In a cell with a clue it lies in the corner. */
function Bead(props: { draft: Draft; cell: Cell; position: number }) {
  const offset = () => (props.draft.clues[props.cell] ? CORNER_BEAD.offset : 0);
  const centre = () => centreOf(props.draft, props.cell);
  return (
    <Disc
      class="bead"
      label={props.position}
      at={{ x: centre().x + offset(), y: centre().y - offset() }}
      radius={offset() ? CORNER_BEAD.radius : BEAD_RADIUS}
    />
  );
}

/** The player's marks, under the help for them. Paths that have colours keep them. */
export function MarksSoFar(props: { help: Help; draft: Draft; marks: Marks }) {
  return (
    <Show
      when={!props.help.isOnePath() && props.help.puzzle()}
      fallback={<PlayersMarks size={props.draft} marks={props.marks} />}
    >
      {(puzzle) => (
        <AroundClues draft={props.draft}>
          <OwnMarks puzzle={puzzle()} marks={props.marks} />
        </AroundClues>
      )}
    </Show>
  );
}
