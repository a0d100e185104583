import type { Cell } from '../../../core/puzzle';
import { DEGREES, EAST, NORTH, pathsOf, SOUTH, WEST, type Linkage } from '../linkage';

/** What a board should look like. Each is the most that it may have, unless it says otherwise. */
export interface Style {
  /** The fewest cells in a path, and how many paths may have fewer. */
  shortest: number;
  shortPaths: number;
  /** Paths that lie wholly on the rim. */
  rimPaths: number;
  /** The fewest moves for every hundred between the pairs' ends. */
  winding: number;
  /** Numbers on the rim, and places where two numbers are side by side. */
  rimEnds: number;
  couples: number;
  /** The fewest turns in a hundred cells. */
  turns: number;
  /** The least that it leaves in doubt. */
  undecided: number;
}

// The first three are seen at a glance. The others give a board away only beside a setter's.
const [SHORT_PATH, RIM_PATH, WINDING] = [60, 40, 3];
const [RIM_END, COUPLE, TURN, UNDECIDED] = [6, 4, 3, 2];
/** Smaller boards are hard too seldom for it to steer them. */
const FEWEST_CELLS_FOR_UNDECIDED = 64;

/** Paths that wind still more are coiled round one another, which makes a board easy. */
const WINDING_RANGE = 20;

const excess = (count: number, most: number) => Math.max(0, count - most);

/** How far a cover is from a style; -1 if further than `most`, or if it has a loop or a path that touches itself. */
export function costOf(linkage: Linkage, style: Style, most: number): number {
  const { cols, tiles } = linkage;
  const cellCount = tiles.length;
  const isOnRim = (cell: Cell) => cell < cols || cell + cols >= cellCount || (cell + 1) % cols < 2;
  const owners = new Uint8Array(cellCount);
  let [owner, distance, shortPaths, rimPaths, longest] = [0, 0, 0, 0, 0];
  for (const path of pathsOf(linkage)) {
    if (path.length < 3) return -1;
    owner++;
    for (const cell of path) owners[cell] = owner;
    const [first, last] = [path[0]!, path.at(-1)!];
    distance +=
      Math.abs((first % cols) - (last % cols)) + ((last / cols) | 0) - ((first / cols) | 0);
    longest = Math.max(longest, path.length);
    if (path.length < style.shortest) shortPaths++;
    if (path.every(isOnRim)) rimPaths++;
  }

  let [turns, rimEnds, couples] = [0, 0, 0];
  for (let cell = 0, col = 1; cell < cellCount; cell++, col = col === cols ? 1 : col + 1) {
    const tile = tiles[cell]!;
    const hasEast = col < cols;
    const hasSouth = cell + cols < cellCount;
    if (
      owners[cell] === 0 ||
      (hasEast && !(tile & EAST) && owners[cell + 1] === owners[cell]) ||
      (hasSouth && !(tile & SOUTH) && owners[cell + cols] === owners[cell])
    )
      return -1;
    if (tile & (EAST | WEST) && tile & (NORTH | SOUTH)) turns++;
    if (DEGREES[tile] !== 1) continue;
    if (isOnRim(cell)) rimEnds++;
    if (hasEast && DEGREES[tiles[cell + 1]!] === 1) couples++;
    if (hasSouth && DEGREES[tiles[cell + cols]!] === 1) couples++;
  }
  const winding = Math.floor((100 * (cellCount - owner)) / distance);
  let cost =
    SHORT_PATH * excess(shortPaths, style.shortPaths) +
    RIM_PATH * excess(rimPaths, style.rimPaths) +
    WINDING * excess(style.winding, winding) +
    excess(winding, style.winding + WINDING_RANGE) +
    RIM_END * excess(rimEnds, style.rimEnds) +
    COUPLE * excess(couples, style.couples) +
    TURN * excess(style.turns, Math.floor((100 * turns) / cellCount)) +
    (excess(longest, Math.floor((2 * cellCount) / owner)) >> 1);
  if (cost <= most && style.undecided && cellCount >= FEWEST_CELLS_FOR_UNDECIDED)
    cost += UNDECIDED * excess(style.undecided, undecidedShare(linkage, owners));
  return cost > most ? -1 : cost;
}

/** The tiles of an end, then the four turns clockwise, then the two straights. */
const SHAPES = [1, 2, 4, 8, 3, 6, 12, 9, 5, 10];
const ALL = 15;

/**
 * How many sides in a hundred the local lessons leave in doubt, roughly. It only steers towards
 * harder boards, at a small part of a walk's cost. `owners` gives each cell's path, from 1.
 */
export function undecidedShare({ cols, tiles }: Linkage, owners: Uint8Array): number {
  const count = tiles.length;
  const steps = [1, cols, -1, -cols, 1];
  /** By cell: the sides that are known to have a line or to have none; and its path, once known. */
  const sure = tiles.map(
    (_, cell) =>
      ((cell + 1) % cols ? 0 : 1) |
      (cell + cols < count ? 0 : 2) |
      (cell % cols ? 0 : 4) |
      (cell < cols ? 8 : 0),
  );
  const names = owners.map((owner, cell) => (DEGREES[tiles[cell]!] === 1 ? owner : 0));

  /** A turn must also repeat along its diagonal, and no shape may join two paths. */
  function isPossible(cell: number, index: number): boolean {
    const shape = SHAPES[index]!;
    for (let at = cell; ; at += steps[index - 4]! + steps[index - 3]!) {
      if (at !== cell && DEGREES[tiles[at]!] === 1) {
        if (tiles[at]! & sure[at]! & ~shape) return false;
        break;
      }
      if ((shape ^ tiles[at]!) & sure[at]!) return false;
      if (index >> 2 !== 1) break;
    }
    for (let side = 0, name = names[cell]!; side < 4; side++) {
      const other = shape & (1 << side) && names[cell + steps[side]!]!;
      if (other && name && other !== name) return false;
      name ||= other;
    }
    return true;
  }

  let undecided = -1;
  for (let pass = 0, before = -2; undecided !== before; pass++) {
    before = undecided;
    undecided = 0;
    for (let place = 0; place < count; place++) {
      const cell = pass % 2 ? count - 1 - place : place;
      if (sure[cell] === ALL && names[cell]) continue;
      const tile = tiles[cell]!;
      const isEnd = DEGREES[tile] === 1;
      let agreed = ALL;
      for (let index = isEnd ? 0 : 4; index < (isEnd ? 4 : 10); index++)
        if ((SHAPES[index]! ^ tile) & agreed && isPossible(cell, index))
          agreed &= ~(SHAPES[index]! ^ tile);
      sure[cell] = agreed;
      for (let side = 0; side < 4; side++) {
        const next = cell + steps[side]!;
        if (!(agreed & (1 << side))) undecided++;
        else if (next >= 0 && next < count) sure[next]! |= 1 << (side ^ 2);
        if (agreed & tile & (1 << side)) names[cell]! ||= names[next]!;
      }
      const turn = SHAPES.indexOf(tile) - 4;
      if (agreed === ALL && turn >> 2 === 0)
        sure[cell + steps[turn]! + steps[turn + 1]!]! |= ALL ^ tile;
    }
  }
  return Math.floor((25 * undecided) / count);
}
