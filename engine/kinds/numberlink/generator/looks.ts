import type { Cell } from '../../../core/puzzle';
import { DEGREES, EAST, NORTH, pathsOf, SOUTH, WEST, type Cover } from './cover';
import { doubtOf } from './doubt';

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
  doubt: number;
}

// The first three are seen at a glance. The others give a board away only beside a setter's.
const [SHORT_PATH, RIM_PATH, WINDING] = [60, 40, 3];
const [RIM_END, COUPLE, TURN, DOUBT] = [6, 4, 3, 2];
/** Smaller boards are hard too seldom for it to steer them. */
const FEWEST_CELLS_FOR_DOUBT = 64;

/** Paths that wind still more are coiled round one another, which makes a board easy. */
const WINDING_RANGE = 20;

const excess = (count: number, most: number) => Math.max(0, count - most);

/** How far a cover is from a style; -1 if further than `most`, or if it has a loop or a path that touches itself. */
export function flawsOf(cover: Cover, style: Style, most: number): number {
  const { cols, tiles } = cover;
  const cellCount = tiles.length;
  const isOnRim = (cell: Cell) => cell < cols || cell + cols >= cellCount || (cell + 1) % cols < 2;
  const owners = new Uint8Array(cellCount);
  let [owner, distance, shortPaths, rimPaths, longest] = [0, 0, 0, 0, 0];
  for (const path of pathsOf(cover)) {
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
  let flaws =
    SHORT_PATH * excess(shortPaths, style.shortPaths) +
    RIM_PATH * excess(rimPaths, style.rimPaths) +
    WINDING * excess(style.winding, winding) +
    excess(winding, style.winding + WINDING_RANGE) +
    RIM_END * excess(rimEnds, style.rimEnds) +
    COUPLE * excess(couples, style.couples) +
    TURN * excess(style.turns, Math.floor((100 * turns) / cellCount)) +
    (excess(longest, Math.floor((2 * cellCount) / owner)) >> 1);
  if (flaws <= most && style.doubt && cellCount >= FEWEST_CELLS_FOR_DOUBT)
    flaws += DOUBT * excess(style.doubt, doubtOf(cover, owners));
  return flaws > most ? -1 : flaws;
}
