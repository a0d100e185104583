import { createMemo, For, Show, type ParentProps } from 'solid-js';
import {
  cellTowards,
  hasEdge,
  labelOf,
  NO_MARKS,
  range,
  type Cell,
  type Direction,
  type Edge,
  type Marks,
  type Size,
} from '../../engine/doors/core';
import { draftOf, type Puzzle, type Step } from '../../engine/doors/kinds';
import { Arrow, Board, CasedLine, Disc, Highlight } from '../board/board';
import {
  armOf,
  centreOf,
  crossesOf,
  midpointOf,
  sidesOf,
  squaresOf,
  strokesOf,
} from '../board/shapes';
import { OwnMarks, PuzzleClues } from '../kinds/puzzle-layers';
import { isBreach, type HintFrame } from './frames';
import type { Hints } from './hints';

const RING_RADIUS = 0.22;
const LABEL_RADIUS = 0.2;
const NAMED_RADIUS = 0.48;
/** A blocked turn reaches into the next cell, or off the board, to show what it runs into. */
const ARM_LENGTH = { short: 0.34, long: 0.68 };
/** The marks that a step rests on glow, unless they are so many that none would stand out. */
const MOST_GROUNDS = 10;
/** An arrow stops short of a clue, which would hide its head. */
const ARROW_REACH = { toClue: 0.7, toEmpty: 1.1 };

/** Draws the hint that is showing. Children, the player's own marks, lie between its cells and its marks. */
export function HintLayer(props: ParentProps<{ puzzle: Puzzle; hints: Hints }>) {
  const wrong = () => (props.hints.frame()?.step ? NO_MARKS : props.hints.wrong());
  const isMistake = () => props.hints.hint()?.type === 'mistake';

  return (
    <g class="hint-layer">
      <FrameLayer puzzle={props.puzzle} frame={props.hints.frame()} isAlarmed={isMistake()}>
        {props.children}
        <CasedLine class="proved" size={props.puzzle} strokes={props.hints.waiting()} />
        <Show when={isMistake()}>
          <CasedLine class="wrong" size={props.puzzle} strokes={wrong().lines} />{' '}
          <Crosses size={props.puzzle} edges={wrong().crosses} />
        </Show>
      </FrameLayer>

      <Show when={props.hints.frame() && props.hints.settings().showsLabels}>
        <Labels size={props.puzzle} />
      </Show>
    </g>
  );
}

/** One frame of a hint: its lit cells, and over its children what it supposes and proves. */
export function FrameLayer(
  props: ParentProps<{ puzzle: Puzzle; frame: HintFrame | undefined; isAlarmed?: boolean }>,
) {
  const step = () => props.frame?.step;
  const draft = createMemo(() => draftOf(props.puzzle));
  const grounds = () => {
    // The end of a supposition rests on all its steps, which are no longer drawn.
    const isPlain = step()?.role === 'routine' || step()?.technique === 'supposition';
    const uses = isPlain ? NO_MARKS : (step()?.uses ?? NO_MARKS);
    return uses.lines.length + uses.crosses.length <= MOST_GROUNDS ? uses : NO_MARKS;
  };
  const reachOf = ([, to]: Edge) => (draft().clues[to] ? ARROW_REACH.toClue : ARROW_REACH.toEmpty);
  return (
    <>
      <path class="area" d={squaresOf(props.puzzle, step()?.area ?? [])} />
      <path class="border" d={sidesOf(props.puzzle, step()?.border ?? [])} />
      <Highlight
        size={props.puzzle}
        cells={props.frame?.lit ?? []}
        alarm={step() ? isBreach(step()!) : props.isAlarmed}
      />
      <path
        class="grounds"
        d={strokesOf(props.puzzle, grounds().lines) + crossesOf(props.puzzle, grounds().crosses)}
      />
      {props.children}
      <Show when={props.frame}>
        {(frame) => (
          <>
            <For each={step()?.named?.map((cell) => centreOf(props.puzzle, cell))}>
              {({ x, y }) => <circle class="named" cx={x} cy={y} r={NAMED_RADIUS} />}
            </For>
            <g class="ghost">
              <CasedLine size={props.puzzle} strokes={frame().ghosts.lines} />
              <Crosses size={props.puzzle} edges={frame().ghosts.crosses} />
            </g>
            <Show when={frame().arrow}>
              {(arrow) => (
                <Arrow class="tried" size={props.puzzle} edge={arrow()} reach={reachOf(arrow())} />
              )}
            </Show>
            <g class="later">
              <CasedLine class="hinted" size={props.puzzle} strokes={frame().later?.lines ?? []} />
              <Crosses size={props.puzzle} edges={frame().later?.crosses ?? []} />
            </g>
            <CasedLine class="hinted" size={props.puzzle} strokes={frame().marks.lines} />
            <g class="spans" classList={{ faint: !!step()?.turns }}>
              <For each={step()?.spans ?? step()?.routes}>
                {(cells) => <path d={strokesOf(props.puzzle, [cells])} />}
              </For>
            </g>
            <Show when={step()?.turns && step()}>
              {(own) => <Turns size={props.puzzle} step={own()} />}
            </Show>
            <Crosses size={props.puzzle} edges={frame().marks.crosses} />
            {/* A label would hide the arrow's head. */}
            <For each={step()?.labels?.filter(([cell]) => cell !== frame().arrow?.[1])}>
              {([cell, number]) => (
                <Disc
                  class="end-label"
                  at={centreOf(props.puzzle, cell)}
                  radius={LABEL_RADIUS}
                  label={labelOf(number, draft().labels)}
                />
              )}
            </For>
            <Show when={frame().ring}>{(gap) => <Ring size={props.puzzle} edge={gap()} />}</Show>
          </>
        )}
      </Show>
    </>
  );
}

function Turns(props: { size: Size; step: Step }) {
  // A long arm would hide a cross that blocks it.
  const isLong = (cell: Cell, side: Direction) => {
    const next = cellTowards(props.size, cell, side);
    return next === undefined || !hasEdge(props.step.uses.crosses, [cell, next]);
  };
  const shapeOf = (blocked: boolean) =>
    props.step.turns
      ?.filter(({ isBlocked }) => isBlocked === blocked)
      .flatMap(({ cell, sides }) =>
        sides.map((side) =>
          armOf(
            props.size,
            cell,
            side,
            ARM_LENGTH[blocked && isLong(cell, side) ? 'long' : 'short'],
          ),
        ),
      )
      .join('');
  return (
    <For each={[false, true]}>
      {(blocked) => (
        <>
          <path class="turn-casing" d={shapeOf(blocked)} />
          <path class="turn" classList={{ blocked }} d={shapeOf(blocked)} />
        </>
      )}
    </For>
  );
}

function Ring(props: { size: Size; edge: Edge }) {
  const centre = () => midpointOf(props.size, props.edge);
  return (
    <For each={['ring-casing', 'ring']}>
      {(part) => <circle class={part} cx={centre().x} cy={centre().y} r={RING_RADIUS} />}
    </For>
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

/** Inside the rim, as a page's board has no room outside it. */
function Labels(props: { size: Size }) {
  const radius = () => Math.max(0.13, Math.max(props.size.rows, props.size.cols) / 48);
  return (
    <>
      <For each={range(props.size.cols)}>
        {(col) => (
          <Disc
            class="label"
            at={{ x: col + 0.5, y: radius() }}
            radius={radius()}
            label={col + 1}
          />
        )}
      </For>
      <For each={range(props.size.rows)}>
        {(row) => (
          <Disc
            class="label"
            at={{ x: radius(), y: row + 0.5 }}
            radius={radius()}
            label={row + 1}
          />
        )}
      </For>
    </>
  );
}

/** A position that is only looked at, with a frame of a hint on it. Children lie over its marks. */
export function FramePicture(
  props: ParentProps<{ puzzle: Puzzle; marks: Marks; frame?: HintFrame; label: string }>,
) {
  return (
    <Board size={props.puzzle} label={props.label}>
      <FrameLayer puzzle={props.puzzle} frame={props.frame}>
        <OwnMarks puzzle={props.puzzle} marks={props.marks} />
        {props.children}
      </FrameLayer>
      <PuzzleClues puzzle={props.puzzle} />
    </Board>
  );
}
