import { createComputed, createMemo, createSignal, on, type Accessor, type JSX } from 'solid-js';
import { clamp, type Cell, type Marks } from '../../engine/doors/core';
import {
  dragStroke,
  extendStroke,
  startStroke,
  strokeRulesOf,
  toggleCross,
  type Puzzle,
  type Stroke,
} from '../../engine/doors/kinds';
import { cellUnder, edgeNear, pointOf } from '../board/cell-grid';
import { centreOf, type Point } from '../board/shapes';

/** How near a grid line a tap must be to mean that edge, in cells. */
const EDGE_REACH = 0.2;
/** How far past its cell the pointer must go before the stroke follows, so that it does not jitter. */
const STICKINESS = 0.08;

type GridPointerEvent = PointerEvent & { currentTarget: HTMLElement };

/** Turns pointer and keyboard input into the same strokes, and each finished one into a move. */
export function createPen(
  puzzle: Accessor<Puzzle>,
  marks: Accessor<Marks>,
  onMove: (marks: Marks) => void,
) {
  const rules = createMemo(() => strokeRulesOf(puzzle()));
  const [stroke, setStroke] = createSignal<Stroke>();
  /** What the arrow keys do besides moving the cursor. */
  const [mode, setMode] = createSignal<'move' | 'draw' | 'cross'>('move');
  const [cursor, setCursor] = createSignal<Cell>(0);
  let pressed: { pointer: number; at: Point; hasMoved: boolean } | undefined;

  function cancel() {
    pressed = undefined;
    setStroke(undefined);
  }
  createComputed(on(marks, cancel));
  createComputed(on(puzzle, () => setMode('move')));

  function onPointerDown(event: GridPointerEvent) {
    const at = pointOf(puzzle(), event);
    const cell = cellUnder(puzzle(), at);
    if (pressed || cell === undefined || event.button === 1) return;
    setMode('move');
    if (event.button !== 0) return tap(at, 0.5);
    event.currentTarget.setPointerCapture(event.pointerId);
    pressed = { pointer: event.pointerId, at, hasMoved: false };
    setStroke(startStroke(cell, marks()));
  }

  function onPointerMove(event: GridPointerEvent) {
    let current = stroke();
    if (!current || pressed?.pointer !== event.pointerId) return;
    // A frame can hold several positions, and those between show which way a corner went.
    for (const { clientX, clientY } of [...(event.getCoalescedEvents?.() ?? []), event]) {
      const { x, y } = pointOf(puzzle(), { clientX, clientY, currentTarget: event.currentTarget });
      const centre = centreOf(puzzle(), current.at(-1)!.cell);
      if (Math.max(Math.abs(x - centre.x), Math.abs(y - centre.y)) < 0.5 + STICKINESS) continue;
      const within = (value: number, length: number) => clamp(value, { min: 0, max: length - 0.5 });
      pressed.hasMoved = true;
      current = dragStroke(
        rules(),
        current,
        cellUnder(puzzle(), { x: within(x, puzzle().cols), y: within(y, puzzle().rows) })!,
      );
    }
    setStroke(current);
  }

  function onPointerUp(event: GridPointerEvent) {
    if (pressed?.pointer !== event.pointerId) return;
    const [{ at, hasMoved }, drawn] = [pressed, stroke()!.at(-1)!.marks];
    cancel();
    if (hasMoved) onMove(drawn);
    else tap(at, EDGE_REACH);
  }

  function tap(at: Point, reach: number) {
    const edge = edgeNear(puzzle(), at, reach);
    if (edge) onMove(toggleCross(marks(), edge));
  }

  function onArrow(from: Cell, to: Cell, event: KeyboardEvent): boolean {
    if (mode() === 'cross') {
      onMove(toggleCross(marks(), [from, to]));
      setMode('move');
      return false;
    }
    if (mode() === 'draw' || event.shiftKey) {
      const reached = extendStroke(rules(), startStroke(from, marks()), to)[1];
      if (!reached) return false;
      onMove(reached.marks);
    }
    return true;
  }

  const onActivate = () => void setMode(mode() === 'draw' ? 'move' : 'draw');

  const handlers: JSX.HTMLAttributes<HTMLDivElement> = {
    onPointerDown,
    onPointerMove,
    onPointerUp,
    onPointerCancel: cancel,
    onFocusIn: ({ currentTarget, target }) =>
      setCursor([...currentTarget.querySelectorAll('[role=gridcell]')].indexOf(target)),
    onContextMenu: (event) => event.preventDefault(),
    onKeyDown(event) {
      if (event.key === 'Escape') setMode('move');
      if (event.key.toLowerCase() === 'x' && !event.ctrlKey && !event.metaKey) setMode('cross');
    },
  };

  return {
    handlers,
    onArrow,
    onActivate,
    mode,
    cursor,
    shown: () => stroke()?.at(-1)!.marks ?? marks(),
  };
}
