import { colOf, rowOf, type Size } from '../../../engine/doors/core';
import { ZIP_SIZING } from '../../../engine/doors/kinds';
import { doubt } from '../doubt';
import { CELL_INDEX } from './names';

export interface Layout extends Size {
  /** In the order seen on screen, left to right, so that arrows mean what the player sees. */
  cells: Element[];
  /** Whether the page numbers each row from the right. */
  mirrored: boolean;
}

const { min, max } = ZIP_SIZING.sides;
/** How far a cell may sit from its place in an even grid, in cells. */
const SLACK = 0.15;

export function readLayout(grid: HTMLElement): Layout {
  const indexed = cellsByIndex(grid);
  const boxes = indexed.map((cell) => cell.getBoundingClientRect());
  const first = boxes[0]!;
  const cols = boxes.filter((box) => Math.abs(box.top - first.top) < first.height / 2).length;
  const size = { rows: indexed.length / cols, cols };
  if (!Number.isInteger(size.rows) || Math.min(size.rows, cols) < min || !isEven(size, boxes)) {
    throw doubt('not-laid-out');
  }
  if (Math.max(size.rows, cols) > max) throw doubt('too-large', { max });
  if (!agreesWithDeclaredSize(grid, size)) {
    throw doubt('size', size);
  }
  const mirrored = boxes[1]!.left < first.left;
  const flip = (index: number) => rowOf(size, index) * cols + cols - 1 - colOf(size, index);
  return {
    ...size,
    mirrored,
    cells: mirrored ? indexed.map((_, index) => indexed[flip(index)]!) : indexed,
  };
}

function cellsByIndex(grid: HTMLElement): Element[] {
  const found = grid.querySelectorAll(`:scope > [${CELL_INDEX}]`);
  if (found.length > max * max) throw doubt('too-large', { max });
  const byIndex = new Map([...found].map((cell) => [cell.getAttribute(CELL_INDEX), cell]));
  return Array.from(found, (_, index) => {
    const cell = byIndex.get(String(index));
    if (!cell) throw doubt('cells');
    return cell;
  });
}

function isEven(size: Size, boxes: DOMRect[]): boolean {
  const [first, last] = [boxes[0]!, boxes.at(-1)!];
  const across = (last.left - first.left) / (size.cols - 1);
  const down = (last.top - first.top) / (size.rows - 1);
  return boxes.every(
    (box, index) =>
      box.width > 0 &&
      Math.abs(box.left - first.left - colOf(size, index) * across) < Math.abs(across) * SLACK &&
      Math.abs(box.top - first.top - rowOf(size, index) * down) < down * SLACK,
  );
}

/** The grid gives its size in one or two variables, under any name. With none, it is square. */
function agreesWithDeclaredSize({ style }: HTMLElement, { rows, cols }: Size): boolean {
  const declared = Array.from(style)
    .filter((name) => name.startsWith('--'))
    .map((name) => style.getPropertyValue(name).trim())
    .filter((value) => /^\d+$/.test(value))
    .map(Number);
  return declared.length === 0 ? rows === cols : declared.includes(rows) && declared.includes(cols);
}
