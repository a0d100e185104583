import type { Cell } from '../../../core/puzzle';
import { DEGREES, EAST, NORTH, pathsOf, SOUTH, WEST, type Linkage } from '../linkage';

/** The proportions that a board should have. Each is a maximum unless it says otherwise. */
export interface Style {
  /** The fewest cells in a path, and how many paths may have fewer. */
  shortest: number;
  shortPaths: number;
  /** Paths that lie wholly on the rim. */
  rimPaths: number;
  /** The least total length of the paths, as a percentage of the distances between their ends. */
  winding: number;
  /** Numbers on the rim, and places where two numbers are side by side. */
  rimEnds: number;
  couples: number;
  /** The least percentage of cells in which a path turns. */
  turns: number;
  /** The least that `undecidedShare` may give. */
  undecided: number;
}

// The cost of each departure from the style. The first three are obvious to a player, and the rest
// show only beside a published board.
const [SHORT_PATH, RIM_PATH, WINDING] = [60, 40, 3];
const [RIM_END, COUPLE, TURN, UNDECIDED] = [6, 4, 3, 2];
/**
 * On smaller boards, the undecided share does not lead to hard boards often enough to be worth
 * measuring.
 */
const FEWEST_CELLS_FOR_UNDECIDED = 64;

/**
 * How far above its least the winding may go. Beyond that the paths coil round one another, which
 * makes a board easy.
 */
const WINDING_RANGE = 20;

const excess = (count: number, most: number) => Math.max(0, count - most);

/**
 * How far a linkage is from a style. Returns -1 if that exceeds `most`, or if the linkage has a
 * loop, a path of two cells, or a path that touches itself.
 */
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
 * Roughly what percentage of the cells' sides the easy techniques leave undecided. It costs far
 * less than grading, and is used only to steer towards harder boards. `owners` gives each cell's
 * path, from 1.
 */
function undecidedShare({ cols, tiles }: Linkage, owners: Uint8Array): number {
  const count = tiles.length;
  const steps = [1, cols, -1, -cols, 1];
  /**
   * By cell: the sides that are decided. `names` below holds the cell's path, once that is known.
   */
  const sure = tiles.map(
    (_, cell) =>
      ((cell + 1) % cols ? 0 : 1) |
      (cell + cols < count ? 0 : 2) |
      (cell % cols ? 0 : 4) |
      (cell < cols ? 8 : 0),
  );
  const names = owners.map((owner, cell) => (DEGREES[tiles[cell]!] === 1 ? owner : 0));

  /**
   * Whether a cell could have this shape. It must agree with the decided sides and not join two
   * different paths, and a turn must be able to repeat along its diagonal.
   */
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
