import { makeEventListener } from '@solid-primitives/event-listener';
import {
  batch,
  createComputed,
  createMemo,
  createSignal,
  on,
  type Accessor,
  type JSX,
} from 'solid-js';
import {
  cellTowards,
  clamp,
  edgesOfPath,
  hasEdge,
  type Cell,
  type Edge,
  type Marks,
} from '../../engine/doors/core';
import {
  dragStroke,
  extendStroke,
  kindOf,
  startStroke,
  strokeFromPath,
  strokeRulesOf,
  toggleCross,
  type Puzzle,
  type Stroke,
  type TimedMarks,
} from '../../engine/doors/kinds';
import { ARROW_KEYS } from '../board/arrow-keys';
import { cellUnder, edgeNear, pointOf } from '../board/cell-grid';
import { centreOf, type Point } from '../board/shapes';
import { letterOf } from '../ui/keys';

/** How near a grid line a tap must be to mean that edge, in cells. */
const EDGE_REACH = 0.2;
/** A tap on a cell moves a growing path, so there it must be nearer. */
const GROWING_EDGE_REACH = 0.12;
/** How far past its cell the pointer must go before the stroke follows, so that it does not jitter. */
const STICKINESS = 0.08;

/** How many cells a pinch's first finger may cross before the second lands. */
const PINCH_STAGES = 2;

const cellsIn = (grid: HTMLElement) => [...grid.querySelectorAll<HTMLElement>('[role=gridcell]')];

type GridPointerEvent = PointerEvent & { currentTarget: HTMLElement };

interface PenOptions {
  puzzle: Accessor<Puzzle>;
  marks: Accessor<Marks>;
  drawsFreely: Accessor<boolean>;
  /** The game's clock, in seconds. */
  now: () => number;
  onMove: (stages: TimedMarks[]) => void;
}

/** Turns pointer and keyboard input into the same strokes, and each finished one into a move. */
export function createPen({ puzzle, marks, drawsFreely, now, onMove }: PenOptions) {
  const rules = createMemo(() => strokeRulesOf(puzzle()));
  /** Where the player's path grows from its start, that path. */
  const path = createMemo(() =>
    drawsFreely() ? undefined : kindOf(puzzle()).playerPath?.(puzzle(), marks().lines),
  );
  const grows = createMemo(() => !!path());
  const moveTo = (next: Marks | undefined) => next && onMove([{ marks: next, seconds: now() }]);
  const restMode = () => (grows() ? 'draw' : 'move');
  const [stroke, setStroke] = createSignal<Stroke>();
  /** What the arrow keys do besides moving the cursor. */
  const [mode, setMode] = createSignal<'move' | 'draw' | 'cross'>('move');
  const [cursor, setCursor] = createSignal<Cell>(0);
  let pressed: { pointer: number; at: Point; stages: TimedMarks[]; isAdrift?: true } | undefined;

  let grid: HTMLElement;

  function cancel() {
    pressed = undefined;
    setStroke(undefined);
  }

  /** A second finger, or the system, has taken over. A stroke that had barely begun was the start of a pinch. */
  function interrupt() {
    const stages = pressed?.stages ?? [];
    batch(() => [cancel(), stages.length > PINCH_STAGES && onMove(stages)]);
  }
  createComputed(on(marks, cancel));
  createComputed(on([puzzle, grows], () => setMode(restMode())));

  function onPointerDown(event: GridPointerEvent) {
    const at = pointOf(puzzle(), event);
    const cell = cellUnder(puzzle(), at);
    if (event.pointerType === 'touch' && !event.isPrimary) return interrupt();
    if (pressed || cell === undefined || event.button === 1) return;
    setMode(restMode());
    if (event.button !== 0) return void cross(edgeNear(puzzle(), at, 0.5));
    event.currentTarget.setPointerCapture(event.pointerId);
    pressed = { pointer: event.pointerId, at, stages: [] };
  }

  function onPointerMove(event: GridPointerEvent) {
    if (pressed?.pointer !== event.pointerId) return;
    let current = stroke();
    // A frame can hold several positions, and those between show which way a corner went.
    for (const { clientX, clientY } of [...(event.getCoalescedEvents?.() ?? []), event]) {
      const { x, y } = pointOf(puzzle(), { clientX, clientY, currentTarget: event.currentTarget });
      const from = current?.at(-1)!.cell ?? cellUnder(puzzle(), pressed.at)!;
      const centre = centreOf(puzzle(), from);
      if (Math.max(Math.abs(x - centre.x), Math.abs(y - centre.y)) < 0.5 + STICKINESS) continue;
      const within = (value: number, length: number) => clamp(value, { min: 0, max: length - 0.5 });
      current ??= path()
        ? strokeFromPath(rules(), path()!, marks(), from)
        : startStroke(from, marks());
      const to = cellUnder(puzzle(), { x: within(x, puzzle().cols), y: within(y, puzzle().rows) })!;
      if (!current) {
        // No stroke has started, but the pointer may still reach the path.
        pressed.at = centreOf(puzzle(), to);
        pressed.isAdrift = true;
        continue;
      }
      current = dragStroke(rules(), current, to);
      pressed.stages.push({ marks: current.at(-1)!.marks, seconds: now() });
    }
    setStroke(current);
  }

  function onPointerUp(event: GridPointerEvent) {
    if (pressed?.pointer !== event.pointerId) return;
    const { at, stages, isAdrift } = pressed;
    batch(() => {
      cancel();
      if (stages.length > 0) onMove(stages);
      else if (!isAdrift) tap(at);
    });
  }

  const cross = (edge: Edge | undefined) => moveTo(edge && toggleCross(marks(), edge));

  function tap(at: Point) {
    const edge = edgeNear(puzzle(), at, path() ? GROWING_EDGE_REACH : EDGE_REACH);
    if (!path() || (edge && !hasEdge(edgesOfPath(path()!), edge))) return void cross(edge);
    moveTo(strokeFromPath(rules(), path()!, marks(), cellUnder(puzzle(), at)!)?.at(-1)!.marks);
  }

  const focus = () => cellsIn(grid)[path()?.at(-1) ?? cursor()]?.focus({ preventScroll: true });

  /** The arrows work from anywhere on the board's screen. They move a growing path's head. */
  function steer(event: KeyboardEvent) {
    const [direction, target] = [ARROW_KEYS[event.key], event.target as Element];
    const isTaken = !target.matches('body, .stage :not(input, dialog *)');
    if (!direction || isTaken || event.altKey || event.metaKey) return;
    if (!path() || mode() !== 'draw') {
      if (grid.contains(target)) return;
      event.preventDefault();
      return focus();
    }
    event.preventDefault();
    event.stopPropagation();
    const to = cellTowards(puzzle(), path()!.at(-1)!, direction);
    if (to !== undefined && (to === path()!.at(-2) || !path()!.includes(to)))
      moveTo(strokeFromPath(rules(), path()!, marks(), to)?.at(-1)!.marks);
    focus();
  }
  makeEventListener(document, 'keydown', steer, true);

  function onArrow(from: Cell, to: Cell, event: KeyboardEvent): boolean {
    if (mode() === 'cross') {
      cross([from, to]);
      setMode(restMode());
      return false;
    }
    if (mode() === 'draw' || event.shiftKey) {
      const reached = extendStroke(rules(), startStroke(from, marks()), to)[1];
      if (!reached) return false;
      moveTo(reached.marks);
    }
    return true;
  }

  const onActivate = () => void setMode(mode() === 'draw' ? 'move' : 'draw');

  const handlers: JSX.HTMLAttributes<HTMLDivElement> = {
    onPointerDown,
    onPointerMove,
    onPointerUp,
    onPointerCancel: interrupt,
    ref: (element) => (grid = element),
    onFocusIn: ({ target }) => setCursor(cellsIn(grid).indexOf(target as HTMLElement)),
    onContextMenu: (event) => event.preventDefault(),
    onKeyDown(event) {
      if (event.key === 'Escape') setMode(restMode());
      if (letterOf(event) === 'x' && !event.ctrlKey && !event.metaKey) setMode('cross');
    },
  };

  const isDrawing = createMemo(() => !!stroke());

  return {
    isDrawing,
    handlers,
    onArrow,
    onActivate,
    focus,
    mode,
    grows,
    cursor,
    shown: () => stroke()?.at(-1)!.marks ?? marks(),
  };
}
