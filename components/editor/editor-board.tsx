import { createComputed, createMemo, createSignal, on, type ParentProps } from 'solid-js';
import { distance, type Cell, type Edge } from '../../engine/doors/core';
import { describeZipCell, toggleNumber, toggleWall, type Draft } from '../../engine/doors/daily';
import { Board, BoardFrame, Highlight } from '../board/board';
import { CellGrid, cellUnder, edgeNear, pointOf } from '../board/cell-grid';
import { bordersOf } from '../board/shapes';
import { ZipClues } from '../kinds/zip/view';

export type Tool = 'numbers' | 'walls';

/** How near a grid line a tap must be to mean the line, in cells. */
const BORDER_REACH = 0.2;

interface EditorBoardProps {
  draft: Draft;
  tool: Tool;
  onEdit: (draft: Draft) => void;
}

/** The board being entered. Children draw on top of its clues. */
export function EditorBoard(props: ParentProps<EditorBoardProps>) {
  /** The first of the two cells that a wall will lie between. */
  const [anchor, setAnchor] = createSignal<Cell>();
  const [hovered, setHovered] = createSignal<Edge>();
  const tool = createMemo(() => props.tool);
  createComputed(on([tool, () => props.draft], () => setAnchor(undefined)));

  function activate(cell: Cell) {
    const first = anchor();
    if (tool() === 'numbers') props.onEdit(toggleNumber(props.draft, cell));
    else if (first !== undefined && distance(props.draft, first, cell) === 1)
      props.onEdit(toggleWall(props.draft, [first, cell]));
    else setAnchor(cell === first ? undefined : cell);
  }

  const borderAt = (event: MouseEvent & { currentTarget: Element }) =>
    tool() === 'walls'
      ? edgeNear(props.draft, pointOf(props.draft, event), BORDER_REACH)
      : undefined;

  function onClick(event: MouseEvent & { currentTarget: Element }) {
    const wall = borderAt(event);
    const cell = cellUnder(props.draft, pointOf(props.draft, event));
    if (wall) props.onEdit(toggleWall(props.draft, wall));
    else if (cell !== undefined) activate(cell);
  }

  const describe = (cell: Cell) => [
    ...describeZipCell(props.draft, cell),
    ...(cell === anchor() ? ['selected'] : []),
  ];

  return (
    <BoardFrame size={props.draft} maxHeight="var(--board-height)">
      <Board size={props.draft}>
        <Highlight size={props.draft} cells={[anchor()].filter((cell) => cell !== undefined)} />
        <path
          class="pending-wall"
          d={bordersOf(
            props.draft,
            [hovered()].filter((edge) => edge !== undefined),
          )}
        />
        <ZipClues board={props.draft} />
        {props.children}
      </Board>
      <CellGrid
        size={props.draft}
        label="Board"
        describe={describe}
        onActivate={activate}
        handlers={{
          onClick,
          onPointerMove: (event) => setHovered(borderAt(event)),
          onPointerLeave: () => setHovered(undefined),
        }}
      />
    </BoardFrame>
  );
}
