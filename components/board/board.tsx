import { createMemo, For, Show, type ParentProps } from 'solid-js';
import type { Cell, Edge, Size } from '../../engine/doors/core';
import { arrowheadsOf, arrowOf, centreOf, rulingOf, strokesOf, type Point } from './shapes';

interface BoardProps {
  size: Size;
  /** Leaves out the paper and grid, to lie over a board that is already there. */
  bare?: boolean;
  /** Without one, the picture is hidden from screen readers. */
  label?: string;
}

/** The one SVG board. It knows no rules: its children draw on it, in cell units. */
export function Board(props: ParentProps<BoardProps>) {
  return (
    <svg
      class="board"
      viewBox={`0 0 ${props.size.cols} ${props.size.rows}`}
      preserveAspectRatio={props.bare ? 'none' : undefined}
      role="img"
      aria-label={props.label}
      aria-hidden={!props.label}
    >
      <Show when={!props.bare}>
        <rect class="paper" width={props.size.cols} height={props.size.rows} rx="0.22" />
        <path class="ruling" d={rulingOf(props.size)} />
      </Show>
      {props.children}
    </svg>
  );
}

interface FrameProps {
  size: Size;
  /** A CSS length. */
  maxHeight: string;
  /** In pixels. The board overflows rather than have smaller cells. */
  smallestCell?: number;
}

/** Sizes a board to its container. */
export function BoardFrame(props: ParentProps<FrameProps>) {
  return (
    <div
      class="board-frame"
      style={{
        'min-width': `${props.size.cols * (props.smallestCell ?? 0)}px`,
        'max-width': `calc(${props.maxHeight} * ${props.size.cols / props.size.rows})`,
      }}
    >
      {props.children}
    </div>
  );
}

/** Text is set large and scaled down, as browsers round tiny font sizes up. */
const TEXT_SCALE = 100;

export function Disc(props: {
  at: Point;
  radius: number;
  label: number | string;
  class: string;
  hue?: string;
}) {
  const fontSize = () => props.radius * TEXT_SCALE * (String(props.label).length > 2 ? 0.88 : 1.14);
  return (
    <g
      class={props.class}
      style={{ '--hue': props.hue }}
      transform={`translate(${props.at.x} ${props.at.y})`}
    >
      <circle r={props.radius} />
      <text font-size={String(fontSize())} transform={`scale(${1 / TEXT_SCALE})`}>
        {props.label}
      </text>
    </g>
  );
}

/** Cells to look at. Each has an outline, so that colour is never the only sign. */
export function Highlight(props: { size: Size; cells: Cell[]; alarm?: boolean }) {
  return (
    <For each={props.cells}>
      {(cell) => (
        <rect
          class="highlight"
          classList={{
            alarm: props.alarm,
          }}
          x={centreOf(props.size, cell).x - 0.45}
          y={centreOf(props.size, cell).y - 0.45}
          width="0.9"
          height="0.9"
          rx="0.16"
        />
      )}
    </For>
  );
}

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
  return <Cased class={props.class} shape={shape()} heads={heads()} />;
}

const ARROWHEAD = 0.26;

/** One move, with its head at its end. `reach` is how far it goes, in cells. */
export function Arrow(props: { size: Size; edge: Edge; reach: number; class: string }) {
  const arrow = createMemo(() => arrowOf(props.size, props.edge, props.reach, ARROWHEAD));
  return <Cased class={props.class} shape={arrow().shaft} heads={arrow().head} />;
}

function Cased(props: { class?: string; shape: string; heads?: string }) {
  return (
    <Show when={props.shape}>
      <g class={props.class}>
        <For each={['route-outline', 'route-casing', 'route']}>
          {(part) => (
            <>
              <path class={part} d={props.shape} />
              <Show when={props.heads}>
                <path class={`${part}-head`} d={props.heads} />
              </Show>
            </>
          )}
        </For>
      </g>
    </Show>
  );
}
