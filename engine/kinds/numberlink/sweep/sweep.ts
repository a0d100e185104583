/**
 * The sweep: given a linkage that fills the board, is there any other, even with empty cells?
 * It is a depth-first search over the cells, row by row, that caches its failures.
 *
 * Terms. A "linkage" joins every pair, and may leave cells empty. A cell's "tile" is the set of sides
 * by which a path leaves it. A "U-turn" is a path along three sides of a unit square, as in ┌┐.
 *
 * Canonical linkages. Two steps turn a linkage into another:
 *
 * - A shortcut: if two cells of one path are not joined directly, but lie in a row or column with
 *   only empty cells (or none) between them, replace that stretch of path by the straight line.
 * - A flip: if a turn opens downwards (┌ or ┐) and the cell diagonally inside it is empty, take
 *   the path through that cell instead.
 *
 * A linkage is canonical if neither applies. Repeating them must end, since a shortcut shortens a
 * path, and a flip keeps its length and moves a cell down. Either step leaves a cell empty, so its
 * result is never the known linkage. Hence if any other linkage exists, another canonical one does,
 * and the search may skip all the rest.
 *
 * A canonical linkage has no U-turn, and no path faces itself across empty cells. The cell inside
 * a downward turn is not empty, and joining either arm of the turn would make a U-turn, so it holds
 * a number or makes the same turn. So that turn repeats along its diagonal as far as a number.
 *
 * Hence the diagonals of a ┌ and of a ┐ to its east cannot meet before one of them reaches a number
 * (`mayTurnDown`). They close in by two columns a row, so they would either share a cell, which
 * cannot make both turns, or come side by side as ┌┐, which is a U-turn.
 *
 * State. The frontier (`ends`) names the loose end that points down from each column. An end that
 * leads back to a number is named by that pair. A piece of line with no number yet is an "arch",
 * and its two loose ends, its "feet", share a name.
 *
 * Invariant. In the cells drawn so far, each number has one line, each other cell has none or two,
 * no line joins different pairs, and there is no loop. No line may leave the board, so a drawing
 * that reaches the last cell is a linkage. That is why a reported `other` is always real.
 *
 * Why none is missed. Every tile is tried in every cell, and a branch is dropped in only three cases:
 *
 * 1. It breaks the invariant, or one of the facts above about canonical linkages.
 * 2. A frontier test shows that the undrawn rows are too narrow for the lines that must cross them
 *    (`pruning.ts`, `lookahead.ts`).
 * 3. Its key is in the failure cache. A frontier that failed once would fail again, as the next
 *    paragraph shows. The cache is used only after the drawing differs from the known linkage: until
 *    then, a completion might be that linkage, which does not count as a success.
 *
 * So a search that ends with work to spare and has found nothing proves `isOnly`.
 *
 * The key (`writeKey`) names the row and the rotation. The rows below read just three things from
 * the rows above, and it holds each of them:
 *
 * - The loose ends, for joins and frontier tests. It has each one's pair, or whether it is an arch's
 *   west or east foot. Arches cannot cross, so feet match like brackets and need no names.
 * - Which tiles of the last row are ┌ or ┐, for the tests of U-turns and flips in `visit`. Such a tile
 *   always has a loose end, which gets 1 or 2 added.
 * - Whether only empty cells lie between two loose ends in the last row, for `closesEmptyU`. The
 *   eastern end gets 4 added. Ends that both have a pair need no such flag: different pairs can
 *   never join, and if they are the same pair, the frontier is dropped as a shortcut.
 *
 * Every other test reads only its own row and the numbers.
 *
 * The generator accepts a board by how much work this takes, so any change to the order of the
 * search or to its default pruning changes seeds. The solver's `lookahead` can be tuned freely.
 */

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

/** If `isOnly` is false and there is no `other`, the work ran out and nothing is known. */
export interface SweepResult {
  /** Another linkage, which may leave cells empty. */
  other?: Linkage;
  isOnly: boolean;
  /** How many cells were visited. */
  spent: number;
}

/** Stands for a number in the row below the board, which no line may enter. */
const OFF_BOARD = 4095;
/** A loose end's name is its pair's number or, from here up, the arch that it is a foot of. */
export const FIRST_ARCH = 4096;
/** With less work than this, finding the cuts takes longer than they save. */
const WORK_WORTH_CUTS = 15_000;

/**
 * How many cells the generator lets a proof visit. A board that needs more is rejected even if it
 * may be unique, which keeps the boards that grow from it cheap to prove too.
 */
export function workFor({ rows, cols }: Size): number {
  let work = 4000;
  for (let sum = 20; sum < rows + cols; sum++) work = Math.floor((work * 126) / 100);
  return work + 2000;
}

/**
 * Searches for a linkage other than `known`, which must fill the board. The board is first given
 * `rotation` quarter turns. `failures` may be shared by sweeps of the same board, and `testFor`
 * makes the test that drops hopeless frontiers.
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
  // Cells are numbered with a spare row above and below and a spare column, so that every neighbour
  // has an index.
  const stride = cols + 1;
  const cellFor = (plain: Cell) => plain + ((plain / cols) | 0) + stride + 1;
  const pastLast = cellFor(rows * cols);
  const bytes = () => new Uint8Array(pastLast + stride);
  const [knownTiles, tiles] = [bytes(), bytes()];
  /**
   * By cell: how many times a downward turn there would repeat along its diagonal to reach a
   * number, or 0 if it cannot reach one.
   */
  const [eastRays, westRays] = [bytes(), bytes()];
  const numbers = new Uint16Array(tiles.length);
  const keys = new Uint16Array(tiles.length);
  /** By column: the loose end that points down, or 0. */
  const ends = new Int32Array(stride);
  const archesOver = new Uint8Array(stride);
  const openArches: number[] = [];
  /** The first cell of the highest row that differs from `known`, or `pastLast` if none does. */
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
   * Tries each tile for one cell. Returns true to stop: a linkage was found, or the work ran out.
   * `west` names the line that enters from the west. If none does, `last` names the nearest line on
   * that side, across empty cells. The known tile is tried first, since another linkage usually
   * differs from the known one in few cells.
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
        // Send the line down. With no line, leave the cell empty.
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
        // Send the line east. With no line, start a new arch.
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

  /**
   * Joins two loose ends, unless that links different pairs or closes a loop. If one is a foot of
   * an arch, the arch's other foot takes the name of the other end.
   */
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

  /**
   * Whether a turn upwards here would finish a U with only empty cells inside, which has a
   * shortcut.
   */
  function closesEmptyU(corner: Cell): boolean {
    let cell = corner - 1;
    while (tiles[cell] === (EAST | WEST) && !tiles[cell - stride]) cell--;
    return tiles[cell] === (NORTH | EAST);
  }

  /**
   * Whether a line from the west may turn down. Its diagonal must reach a number before it meets
   * the diagonal of an opposite turn in this row.
   */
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
   * Writes the frontier's key. For each loose end it holds the pair, or which foot of an arch it
   * is; whether only empty cells lie between it and an end that it might join; and whether it has
   * just turned. Returns false if two ends of one path face each other, which is a shortcut.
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
