/**
 * Whether a canvas still shows the board that it showed before, though the player may have drawn on
 * it. Play paints over cells and recolours them, but it never changes the shape of a clue, and never
 * changes an edge without marking a cell beside it. Another board does one or the other.
 */
import {
  allCells,
  allEdges,
  colOf,
  contrast,
  hasEdge,
  isAlike,
  neighbours,
  range,
  rowOf,
  type Cell,
  type Colour,
  type Size,
} from '../../../engine/doors/core';
import { median } from '../by-look/rect';

/** A board's pixels, scaled so that each cell is this many across. */
export const CELL_PX = 48;

export interface BoardPixels extends Size {
  data: Uint8ClampedArray;
}

type Spot = [x: number, y: number];

/** In cells: the part of a cell where its clue is written. It lies inside any disc. */
const CLUE = { across: 0.25, down: 0.21 };
/** Contrasts, from 0 to 1. */
const FAINTEST_CLUE = 0.12;
const CHANGE = { atEdge: 0.065, inCell: 0.025 };
/** A pixel is of a colour if it is within this share of the way from ink to ground. */
const NEAR = 0.3;
/** As a share of a clue's ink: how many pixels may be out of place, at the same size and at a new one. */
const MOST_ASTRAY = { same: 0.05, resized: 0.2 };
/** Text that is set at a new size lands on other pixels. */
const NUDGES = [0, -1, 1].flatMap((x) => [0, -1, 1].map((y): Spot => [x, y]));

const spotsWhere = (isWanted: (x: number, y: number) => boolean): Spot[] =>
  range(CELL_PX ** 2)
    .map((index): Spot => [index % CELL_PX, Math.floor(index / CELL_PX)])
    .filter(([x, y]) => isWanted((x + 0.5) / CELL_PX - 0.5, (y + 0.5) / CELL_PX - 0.5));

const clueSpots = () => spotsWhere((x, y) => Math.hypot(x / CLUE.across, y / CLUE.down) < 1);

function coloursAt(board: BoardPixels, cell: Cell, spots: Spot[]): Colour[] {
  const [left, top] = [colOf(board, cell) * CELL_PX, rowOf(board, cell) * CELL_PX];
  const { data, cols } = board;
  return spots.map(([x, y]) => {
    const at = 4 * ((top + y) * cols * CELL_PX + left + x);
    return [data[at]! / 255, data[at + 1]! / 255, data[at + 2]! / 255, 1];
  });
}

const byChannel = (colours: Colour[], merge: (values: number[]) => number) =>
  range(4).map((channel) => merge(colours.map((colour) => colour[channel]!))) as Colour;
const medianOf = (colours: Colour[]) => byChannel(colours, median);
const meanOf = (colours: Colour[]) =>
  byChannel(colours, (values) => values.reduce((sum, value) => sum + value) / values.length);

/**
 * Gives a test of later pixels, or nothing if `before` does not show a clue in each of the `clued`
 * cells. Those come in the order in which the player reaches them. A canvas that `isResized` has
 * redrawn its lines and text, so then the test is looser, and later ones go by those pixels.
 */
export function sameBoardAs(before: BoardPixels, clued: Cell[]) {
  const spots = clueSpots();
  const plain = allCells(before).filter((cell) => !clued.includes(cell));
  const paper = medianOf(plain.map((cell) => medianOf(coloursAt(before, cell, spots))));
  const clues = clued.flatMap((cell) => clueIn(coloursAt(before, cell, spots)) ?? []);
  if (clues.length < clued.length) return undefined;
  let wereEdgesKept = sameEdgesAs(before);

  /** Whether a cell has the ink and the ground of the last clue, and so is one more. */
  function looksClued(board: BoardPixels, cell: Cell): boolean {
    const [seen, model] = [clueIn(coloursAt(board, cell, spots)), clues.at(-1)!];
    const isNear = (a: Colour, b: Colour) => contrast(a, b) < NEAR * model.contrast;
    const isOnDisc = !isAlike(model.ground, paper);
    return !!seen && isOnDisc && isNear(seen.ink, model.ink) && isNear(seen.ground, model.ground);
  }
  const blank = plain.filter((cell) => !looksClued(before, cell));

  function stateAfterResize(now: BoardPixels, at: number): ClueState {
    const states = NUDGES.map(([across, down]) => {
      const nudged = spots.map(([x, y]): Spot => [x + across, y + down]);
      return stateOf(clues[at]!, coloursAt(now, clued[at]!, nudged), paper, MOST_ASTRAY.resized);
    });
    return (['shown', 'hidden'] as const).find((state) => states.includes(state)) ?? 'changed';
  }

  return (now: BoardPixels, isResized = false): boolean => {
    const pixels = clued.map((cell) => coloursAt(now, cell, spots));
    const states = clues.map((clue, at) =>
      isResized ? stateAfterResize(now, at) : stateOf(clue, pixels[at]!, paper, MOST_ASTRAY.same),
    );
    const hidden = [...states.keys()].filter((at) => states[at] === 'hidden');
    // A line hides the clue at its head, or all that it has passed. It never hides the last and goes on.
    const mayBeUnderLine = hidden.length === 1 || hidden.every((at, count) => at === count);
    if (states.includes('changed') || !mayBeUnderLine || hidden.length === clues.length)
      return false;
    if (blank.some((cell) => looksClued(now, cell))) return false;
    if (!isResized) return wereEdgesKept(now);

    wereEdgesKept = sameEdgesAs(now);
    for (const [at, state] of states.entries())
      if (state === 'shown') clues[at] = clueIn(pixels[at]!) ?? clues[at]!;
    return true;
  };
}

type ClueState = 'shown' | 'hidden' | 'changed';

interface Clue {
  ink: Colour;
  ground: Colour;
  contrast: number;
  /** Among the pixels of its part of the cell: those that are clearly each. */
  inked: number[];
  bare: number[];
}

function clueIn(pixels: Colour[]): Clue | undefined {
  const ground = medianOf(pixels);
  const strengths = pixels.map((pixel) => contrast(ground, pixel));
  const strongest = Math.max(...strengths);
  if (strongest < FAINTEST_CLUE) return undefined;
  const inked = [...pixels.keys()].filter((at) => strengths[at]! > 0.7 * strongest);
  const bare = [...pixels.keys()].filter((at) => strengths[at]! < 0.15 * strongest);
  const ink = medianOf(inked.map((at) => pixels[at]!));
  return { ink, ground, contrast: contrast(ink, ground), inked, bare };
}

/** A clue is shown if it has its shape, in any two colours. It is hidden if other paint lies over it. */
function stateOf(clue: Clue, pixels: Colour[], paper: Colour, mostAstray: number): ClueState {
  const [inked, bare] = [clue.inked.map((at) => pixels[at]!), clue.bare.map((at) => pixels[at]!)];
  function keepsShape(ink: Colour, grounds: Colour[]): boolean {
    const reach = NEAR * contrast(ink, grounds[0]!);
    const isInk = (pixel: Colour) => contrast(ink, pixel) < reach;
    const isGround = (pixel: Colour) =>
      !isInk(pixel) && grounds.some((ground) => contrast(ground, pixel) < reach);
    return inked.filter(isGround).length + bare.filter(isInk).length <= mostAstray * inked.length;
  }
  const [ink, ground] = [medianOf(inked), medianOf(bare)];
  const stands = contrast(ink, ground) >= Math.max(FAINTEST_CLUE / 2, clue.contrast / 4);
  if (stands && keepsShape(ink, [ground])) return 'shown';
  return keepsShape(clue.ink, [clue.ground, paper]) ? 'hidden' : 'changed';
}

/** Gives a test of whether every edge that has changed lies beside a cell that the player has marked. */
function sameEdgesAs(before: BoardPixels) {
  // A line or a dot changes the middle of a cell, and a tint all four corners. A wall does neither.
  const middle = spotsWhere((x, y) => Math.max(Math.abs(x), Math.abs(y)) < 0.24);
  const corners = [-0.34, 0.34].flatMap((across) =>
    [-0.34, 0.34].map((down) => spotsWhere((x, y) => Math.hypot(x - across, y - down) < 0.05)),
  );
  // An edge is sampled towards its two ends, which a wall reaches and a line across it does not.
  const ends = [-0.37, 0.37].map((along) => {
    const strip = spotsWhere((x, y) => Math.abs(x) < 0.1 && Math.abs(y - along) < 0.035);
    const right = strip.map(([x, y]): Spot => [x + CELL_PX / 2, y]);
    return { right, down: right.map(([x, y]): Spot => [y, x]) };
  });
  const edges = allEdges(before);
  const measure = (board: BoardPixels) => ({
    cells: allCells(board).map((cell) =>
      [middle, ...corners].map((spots) => meanOf(coloursAt(board, cell, spots))),
    ),
    edges: edges.map(([cell, other]) =>
      ends.map(({ right, down }) =>
        meanOf(coloursAt(board, cell, other === cell + 1 ? right : down)),
      ),
    ),
  });
  const then = measure(before);

  return (board: BoardPixels): boolean => {
    const now = measure(board);
    const changed = edges.filter((_, at) =>
      now.edges[at]!.every((end, which) => contrast(then.edges[at]![which]!, end) > CHANGE.atEdge),
    );
    const isRinged = (cell: Cell) =>
      neighbours(board, cell).every((other) => hasEdge(changed, [cell, other]));
    function isMarked(cell: Cell): boolean {
      const [inMiddle, ...inCorners] = now.cells[cell]!.map(
        (colour, at) => contrast(then.cells[cell]![at]!, colour) > CHANGE.inCell,
      );
      return inMiddle || inCorners.every(Boolean) || isRinged(cell);
    }
    return changed.every((edge) => edge.some(isMarked));
  };
}
