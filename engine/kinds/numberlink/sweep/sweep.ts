import type { Cell, Size } from '../../../core/puzzle';
import {
  EAST,
  NORTH,
  pathsOf,
  SOUTH,
  SOUTH_EAST,
  SOUTH_WEST,
  rotated,
  WEST,
  type Linkage,
} from '../linkage';
import { rimCutTest, type FailureCache } from './pruning';

/** With neither `other` nor `isOnly`, the work ran out. */
export interface SweepResult {
  /** Another linkage, which may leave cells empty. */
  other?: Linkage;
  isOnly: boolean;
  /** How many cells were visited. */
  spent: number;
}

/** Stands for a number in the row below the board, which no line may enter. */
const OFF_BOARD = 4095;
/** A loose end is named by its pair's number or, from here up, by the arch that it is a foot of. */
export const FIRST_ARCH = 4096;
/** A shorter proof is over before the cuts would pay for finding them. */
const WORK_WORTH_CUTS = 15_000;

/**
 * The cells that the generator's proof may visit. A dearer board is passed over even if it may be
 * unique, and that keeps the boards that grow from it cheap to prove too.
 */
export function workFor({ rows, cols }: Size): number {
  let work = 4000;
  for (let sum = 20; sum < rows + cols; sum++) work = Math.floor((work * 126) / 100);
  return work + 2000;
}

/**
 * Looks, row by row, for a second way to join a cover's pairs, with empty cells allowed.
 *
 * Any linkage becomes taut by taking shortcuts and flipping turns downwards into empty cells, and
 * either step leaves a cell empty. So if no taut linkage differs from the cover, none does at all.
 * In a taut one, no path doubles back or faces itself across empty cells, and a turn that opens
 * downwards repeats along its diagonal as far as a number.
 *
 * What may be drawn below a row rests only on that row's key, so a dead end is explored just once,
 * even by a later sweep of the same cover. `rotation` is how many quarter turns to give the board
 * first: one way up is often far cheaper than another. `testFor` makes the test by which
 * hopeless rows are dropped.
 */
export function sweep(
  known: Linkage,
  rotation: number,
  failures: FailureCache,
  mostWork: number,
  testFor = mostWork > WORK_WORTH_CUTS ? rimCutTest : undefined,
): SweepResult {
  const board = rotated(known, rotation);
  const { rows, cols } = board;
  // Cells here count a spare row above and below, and a spare column.
  const stride = cols + 1;
  const cellFor = (plain: Cell) => plain + ((plain / cols) | 0) + stride + 1;
  const pastLast = cellFor(rows * cols);
  const bytes = () => new Uint8Array(pastLast + stride);
  const [knownTiles, tiles] = [bytes(), bytes()];
  /** How often a turn would repeat, down its diagonal, to reach a number; 0 if it cannot. */
  const [eastRays, westRays] = [bytes(), bytes()];
  const numbers = new Uint16Array(tiles.length);
  const keys = new Uint16Array(tiles.length);
  /** By column: the loose end that points down, or 0. */
  const ends = new Int32Array(stride);
  const archesOver = new Uint8Array(stride);
  const openArches: number[] = [];
  /** The first cell of the highest row that is not drawn as in the cover, while there is one. */
  let strayedAt = pastLast;
  let work = mostWork;

  function rayFrom(rays: Uint8Array, cell: Cell, step: number): number {
    const beside = numbers[cell + step];
    const below = numbers[cell + stride];
    const inner = cell + stride + step;
    if (beside && below && beside !== below) return 0;
    return numbers[inner] ? 1 : rays[inner]! && rays[inner]! + 1;
  }

  pathsOf(board).forEach((path, index) => {
    numbers[cellFor(path[0]!)] = numbers[cellFor(path.at(-1)!)] = index + 1;
  });
  for (let plain = rows * cols - 1; plain >= 0; plain--) {
    const cell = cellFor(plain);
    knownTiles[cell] = board.tiles[plain]!;
    eastRays[cell] = rayFrom(eastRays, cell, 1);
    westRays[cell] = rayFrom(westRays, cell, -1);
  }
  const isHopeless = testFor?.(board, numbers);
  numbers.fill(OFF_BOARD, pastLast);

  /**
   * Gives whether to stop. `west` is the loose end that enters from the west; with none, `last`
   * names the nearest line on that side. The cover's own way is tried first, as another linkage is
   * mostly like it.
   */
  function visit(cell: Cell, col: number, west: number, last: number): boolean {
    if (col === cols) return startRow(cell + 1);
    if (--work < 0) return true;
    const north = ends[col]!;
    const number = numbers[cell]!;
    if (last && (north === last || number === last)) return false;
    if (north && west)
      return !number && !closesEmptyU(cell) && join(cell, col, north, west, NORTH | WEST);
    const given = north ? NORTH : west && WEST;
    if (given && number) return join(cell, col, north + west, number, given);

    const name = north + west + number;
    const below = numbers[cell + stride]!;
    // These three would each make a U-turn.
    const isBarredSouth = tiles[cell - 1] === SOUTH_EAST;
    const isCrook = tiles[cell - stride + 1] === SOUTH_WEST;
    const isBarredEast = isCrook || tiles[cell - stride] === SOUTH_EAST || (north && ends[col + 1]);
    for (let choice = 0; choice < 2; choice++) {
      if (choice === (knownTiles[cell]! & EAST)) {
        // Down; or, with no line to carry on, empty.
        if (
          name
            ? isBarredSouth ||
              below === OFF_BOARD ||
              (below && name < FIRST_ARCH && name !== below) ||
              (west && !mayTurnDown(cell, col))
            : isCrook || tiles[cell - stride - 1] === SOUTH_EAST
        )
          continue;
        tiles[cell] = name && given | SOUTH;
        ends[col] = name;
        if (visit(cell + 1, col + 1, 0, name || last)) return true;
      } else {
        // Across; or, with no line to carry on, a new arch.
        if (
          isBarredEast ||
          col + 1 === cols ||
          (name ? name === below : isBarredSouth || !eastRays[cell])
        )
          continue;
        tiles[cell] = name ? given | EAST : SOUTH_EAST;
        ends[col] = name ? 0 : FIRST_ARCH + cell;
        if (visit(cell + 1, col + 1, name || FIRST_ARCH + cell, 0)) return true;
      }
    }
    ends[col] = north;
    return false;
  }

  /** Two loose ends meet. Where one is a foot of an arch, the other foot takes the other's name. */
  function join(cell: Cell, col: number, first: number, second: number, tile: number): boolean {
    const high = Math.max(first, second);
    const low = Math.min(first, second);
    if (high < FIRST_ARCH ? high !== low : high === low) return false;
    const north = ends[col]!;
    ends[col] = 0;
    let foot = 0;
    if (high !== low) {
      while (ends[foot] !== high) foot++;
      ends[foot] = low;
    }
    tiles[cell] = tile;
    if (visit(cell + 1, col + 1, 0, low)) return true;
    if (high !== low) ends[foot] = high;
    ends[col] = north;
    return false;
  }

  /** Whether a turn upwards here would finish a U round nothing but empty cells. */
  function closesEmptyU(corner: Cell): boolean {
    let cell = corner - 1;
    while (tiles[cell] === (EAST | WEST) && !tiles[cell - stride]) cell--;
    return tiles[cell] === (NORTH | EAST);
  }

  /** A turn down from the west must reach a number before it runs into one from the other side. */
  function mayTurnDown(cell: Cell, col: number): boolean {
    const length = westRays[cell]!;
    for (let gap = 1; gap <= col && gap < 2 * length; gap++)
      if (tiles[cell - gap] === SOUTH_EAST && gap < 2 * eastRays[cell - gap]!) return false;
    return length > 0;
  }

  function startRow(first: Cell): boolean {
    const start = first - stride;
    if (strayedAt >= start) {
      strayedAt = pastLast;
      for (let cell = start; cell < first; cell++)
        if (tiles[cell] !== knownTiles[cell]) strayedAt = start;
    }
    if (first === pastLast) return strayedAt < first;
    if (strayedAt > first) return visit(first, 0, 0, 0);
    if (!writeKey(start)) return false;
    keys[first - 1] = first * 4 + rotation;
    const slot = failures.slotFor(keys, start, first);
    if (slot < 0) return false;
    if (!isHopeless?.(first, ends, archesOver) && visit(first, 0, 0, 0)) return true;
    failures.add(slot, keys, start, first);
    return false;
  }

  /**
   * For each loose end: its number, or which foot of an arch it is; whether only empty cells part it
   * from an end that it might join; and whether it has just turned. Gives false if the row is not taut.
   */
  function writeKey(start: Cell): boolean {
    for (let col = 0, depth = 0, last = 0; col < cols; col++) {
      const end = ends[col]!;
      const tile = tiles[start + col]!;
      let key = 0;
      archesOver[col] = depth;
      if (end) {
        if (end === last) return false;
        if (end < FIRST_ARCH) key = 8 * (end + 2);
        else if (depth && openArches[depth - 1] === end) {
          key = 8;
          archesOver[col] = --depth;
        } else {
          key = 16;
          openArches[depth++] = end;
        }
        if (last && Math.max(last, end) >= FIRST_ARCH) key += 4;
        key += tile === SOUTH_EAST ? 1 : tile === SOUTH_WEST ? 2 : 0;
      }
      if (tile) last = end;
      keys[start + col] = key;
    }
    return true;
  }

  const isOnly = !visit(cellFor(0), 0, 0, 0);
  const result = { isOnly, spent: mostWork - work };
  if (isOnly || work < 0) return result;
  const found = board.tiles.map((_, plain) => tiles[cellFor(plain)]!);
  return { ...result, other: rotated({ rows, cols, tiles: found }, -rotation & 3) };
}
