import { range } from '../../core/geometry';
import type { Cell } from '../../core/puzzle';
import { Random } from '../../core/random';
import type { Budget } from '../../search/search';
import { DEGREES, EAST, NORTH, SOUTH_EAST, SOUTH_WEST, WEST, type Cover } from './generator/cover';

/** A round takes about as long as one decision of the search. */
const [MOST_ROUNDS, TRIES_PER_ROUND] = [500, 2000];
/** Without a few shortcuts, the first detours to be drawn would wall the last empty cells in. */
const SHORTCUT_ODDS = 40;

/**
 * How many sides of a unit square one path runs round, if its other corners are empty; else 0.
 * Swapping its drawn and undrawn sides then keeps the same pairs joined.
 */
function swappableSides(tiles: Uint8Array, cols: number, top: Cell): number {
  if (top % cols === cols - 1) return 0;
  const bottom = top + cols;
  const sides = DEGREES[(tiles[top]! & SOUTH_EAST) | (tiles[bottom + 1]! & (WEST | NORTH))]!;
  const holes = +!tiles[top] + +!tiles[top + 1] + +!tiles[bottom] + +!tiles[bottom + 1];
  return sides + holes === 3 ? sides : 0;
}

function swapSides(tiles: Uint8Array, cols: number, top: Cell) {
  tiles[top]! ^= SOUTH_EAST;
  tiles[top + 1]! ^= SOUTH_WEST;
  tiles[top + cols]! ^= NORTH | EAST;
  tiles[top + cols + 1]! ^= NORTH | WEST;
}

/** The linkage with one square swapped, if any can be. */
export function nudge({ rows, cols, tiles }: Cover): Cover | undefined {
  const top = range((rows - 1) * cols).find((cell) => swappableSides(tiles, cols, cell));
  if (top === undefined) return undefined;
  const nudged = tiles.slice();
  swapSides(nudged, cols, top);
  return { rows, cols, tiles: nudged };
}

/** Lets a linkage's paths wander into its empty cells, a square at a time, and gives it as full as it ever got. */
export function slackened(linkage: Cover, budget: Budget): Cover {
  const { rows, cols } = linkage;
  const tiles = linkage.tiles.slice();
  const random = new Random('slacken');
  let empty = tiles.filter((tile) => !tile).length;
  let [fullest, fewest] = [linkage, empty];
  for (let round = 0; round < MOST_ROUNDS && fewest && budget.spend(); round++)
    for (let tries = 0; tries < TRIES_PER_ROUND && fewest; tries++) {
      const top = random.below((rows - 1) * cols);
      const sides = swappableSides(tiles, cols, top);
      if (!sides || (sides === 3 && random.below(SHORTCUT_ODDS))) continue;
      swapSides(tiles, cols, top);
      empty += 2 * (sides - 2);
      if (empty < fewest) [fullest, fewest] = [{ rows, cols, tiles: tiles.slice() }, empty];
    }
  return fullest;
}
