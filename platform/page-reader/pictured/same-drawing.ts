/**
 * Whether a canvas still shows the same Numberlink or Pearl, and what the player has drawn on it. A
 * line may hide a clue or pass for one, so cells that have a mark may differ a little. No other may.
 */
import {
  allCells,
  colOf,
  rowOf,
  seeWholeBoard,
  type Cell,
  type Marks,
  type Size,
} from '../../../engine/doors/core';
import { CELL_PX, type BoardPixels } from './same-board';

/** As a share of the clues. */
const MOST_HIDDEN = 0.25;
/** From 0 to 255. */
const [SAME_COLOUR, INK] = [60, 110];
/** Writing lies this far inside its cell. It has changed if this many of its pixels have, and this share of them. */
const [MARGIN_PX, FEWEST_PIXELS, MOST_REDRAWN] = [10, 12, 0.5];

const see = ({ rows, cols, data }: BoardPixels) =>
  seeWholeBoard({ width: cols * CELL_PX, height: rows * CELL_PX, data }, { rows, cols });
type Drawing = ReturnType<typeof see>;

const hasClue = ({ disc, isInked }: Drawing['cells'][0]) => !!disc || isInked;

function changedCells(size: Size, then: Drawing, now: Drawing) {
  return allCells(size).filter((cell) => {
    const [a, b] = [then.cells[cell]!, now.cells[cell]!];
    const isRecoloured = a.disc?.middle.some(
      (value, channel) => b.disc && Math.abs(value - b.disc.middle[channel]!) > SAME_COLOUR,
    );
    return hasClue(a) !== hasClue(b) || (isRecoloured && !a.isInked && !b.isInked);
  });
}

/** Whether the writing in a cell has another shape. A tint or a resized canvas changes fewer pixels than that. */
function isRewritten(
  before: BoardPixels,
  after: BoardPixels,
  cell: Cell,
  paper: number[],
): boolean {
  const [left, top] = [colOf(before, cell) * CELL_PX, rowOf(before, cell) * CELL_PX];
  let [inked, changed] = [0, 0];
  for (let y = top + MARGIN_PX; y < top + CELL_PX - MARGIN_PX; y++)
    for (let x = left + MARGIN_PX; x < left + CELL_PX - MARGIN_PX; x++) {
      const at = 4 * (y * before.cols * CELL_PX + x);
      const differsFrom = (colour: ArrayLike<number>, from: number) =>
        [0, 1, 2].some(
          (channel) => Math.abs(before.data[at + channel]! - colour[from + channel]!) > INK,
        );
      inked += Number(differsFrom(paper, 0));
      changed += Number(differsFrom(after.data, at));
    }
  return changed > Math.max(FEWEST_PIXELS, MOST_REDRAWN * inked);
}

/** Gives a test of later pixels, which gives their marks if they pass. There is none if `before` shows no clues. */
export function sameDrawingAs(before: BoardPixels) {
  const then = see(before);
  const clueCount = then.cells.filter(hasClue).length;
  if (clueCount === 0) return undefined;
  return (pixels: BoardPixels): Marks | undefined => {
    const now = see(pixels);
    const marked = new Set(
      [then, now].flatMap(({ lines, crosses }) => [...lines, ...crosses].flat()),
    );
    const rewritten = allCells(before).filter((cell) => {
      const { isInked, disc, paper } = then.cells[cell]!;
      return isInked && !marked.has(cell) && isRewritten(before, pixels, cell, disc?.rim ?? paper);
    });
    const differing = [...changedCells(before, then, now), ...rewritten];
    const isSame =
      differing.every((cell) => marked.has(cell)) && differing.length <= MOST_HIDDEN * clueCount;
    return isSame ? { lines: now.lines, crosses: now.crosses } : undefined;
  };
}
