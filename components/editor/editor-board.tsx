import { createComputed, createMemo, createSignal, on, Show, type ParentProps } from 'solid-js';
import {
  distance,
  moveClue,
  toAsciiDigits,
  toggleWall,
  type Cell,
  type Edge,
} from '../../engine/doors/core';
import { describeCell, kindOf, type Draft } from '../../engine/doors/kinds';
import { Board, BoardFrame, Highlight } from '../board/board';
import { CellGrid, cellUnder, edgeNear, pointOf } from '../board/cell-grid';
import { bordersOf } from '../board/shapes';
import { Clues } from '../kinds/puzzle-layers';
import { createDeepMemo } from '../state/query';

export type Tool = 'clues' | 'walls';

/** How near a grid line a tap must be to mean the line, in cells. */
const BORDER_REACH = 0.2;
const SMALLEST_CELL_PX = 11;

type GridEvent = MouseEvent & { currentTarget: Element };

interface EditorBoardProps {
  draft: Draft;
  tool: Tool;
  isLocked?: boolean;
  onEdit: (draft: Draft) => void;
  onDigit: (cell: Cell, digit: string) => void;
}

/** The board being entered. Children draw on top of its clues. */
export function EditorBoard(props: ParentProps<EditorBoardProps>) {
  /** The first of the two cells that a wall will lie between. */
  const [anchor, setAnchor] = createSignal<Cell>();
  const [hovered, setHovered] = createSignal<Edge>();
  const [dragged, setDragged] = createSignal<{ from: Cell; to: Cell }>();
  const tool = createMemo(() => (props.isLocked ? undefined : props.tool));
  // A page in doubt is read again and again, and the same board must not undo a first tap.
  const board = createDeepMemo(() => props.draft);
  createComputed(on([tool, board], () => setAnchor(undefined)));

  const editClues = (clues: number[]) => props.onEdit({ ...props.draft, clues });
  const editWall = (wall: Edge) =>
    props.onEdit({ ...props.draft, walls: toggleWall(props.draft.walls, wall) });

  function activate(cell: Cell) {
    if (props.isLocked) return;
    const first = anchor();
    if (tool() === 'clues') editClues(kindOf(props.draft).editing.tap(props.draft.clues, cell));
    else if (first !== undefined && distance(props.draft, first, cell) === 1)
      editWall([first, cell]);
    else setAnchor(cell === first ? undefined : cell);
  }

  const borderAt = (event: GridEvent) =>
    tool() === 'walls'
      ? edgeNear(props.draft, pointOf(props.draft, event), BORDER_REACH)
      : undefined;

  function onKey(cell: Cell, { key, ctrlKey, metaKey, altKey }: KeyboardEvent) {
    if (props.isLocked) return;
    const digit = toAsciiDigits(key);
    if (/^\d$/.test(digit) && !ctrlKey && !metaKey && !altKey) props.onDigit(cell, digit);
    else if (/^(Delete|Backspace)$/.test(key) && props.draft.clues[cell])
      editClues(props.draft.clues.with(cell, 0));
  }

  const cellOf = (event: GridEvent) => cellUnder(props.draft, pointOf(props.draft, event));
  /** The board as it would be if the clue in hand were let go. */
  function previewed() {
    const drag = dragged();
    return drag
      ? { ...props.draft, clues: moveClue(props.draft.clues, drag.from, drag.to) }
      : props.draft;
  }
  /** A drag ends in a click, which must not also place or remove a clue. */
  let hasDragged = false;

  function onPointerDown(event: GridEvent & PointerEvent) {
    const cell = cellOf(event);
    hasDragged = false;
    // A second finger makes it a pinch.
    if (event.pointerType === 'touch' && !event.isPrimary) return void setDragged(undefined);
    if (tool() !== 'clues' || event.button !== 0 || cell === undefined || !props.draft.clues[cell])
      return;
    event.currentTarget.setPointerCapture(event.pointerId);
    setDragged({ from: cell, to: cell });
  }

  function onPointerMove(event: GridEvent) {
    const [drag, to] = [dragged(), cellOf(event)];
    setHovered(borderAt(event));
    if (!drag || to === undefined || to === drag.to) return;
    hasDragged = true;
    setDragged({ ...drag, to });
  }

  function onPointerUp() {
    const moved = previewed();
    setDragged(undefined);
    if (hasDragged) props.onEdit(moved);
  }

  function onClick(event: GridEvent) {
    if (hasDragged) return;
    const wall = borderAt(event);
    const cell = cellOf(event);
    if (wall) editWall(wall);
    else if (cell !== undefined) activate(cell);
  }

  const describe = (cell: Cell) => [
    ...describeCell(props.draft, cell),
    ...(cell === anchor() ? ['selected'] : []),
  ];

  return (
    <BoardFrame size={props.draft} maxHeight="var(--board-height)" smallestCell={SMALLEST_CELL_PX}>
      <Board size={props.draft}>
        <Highlight size={props.draft} cells={[anchor()].filter((cell) => cell !== undefined)} />
        <path
          class="pending-wall"
          d={bordersOf(
            props.draft,
            [hovered()].filter((edge) => edge !== undefined),
          )}
        />
        <Clues draft={previewed()} />
        <Show when={dragged()?.from === dragged()?.to}>{props.children}</Show>
      </Board>
      <CellGrid
        size={props.draft}
        label="Board"
        describe={describe}
        onActivate={activate}
        onKey={onKey}
        handlers={{
          onClick,
          onPointerDown,
          onPointerMove,
          onPointerUp,
          onPointerCancel: () => setDragged(undefined),
          onPointerLeave: () => setHovered(undefined),
        }}
      />
    </BoardFrame>
  );
}
