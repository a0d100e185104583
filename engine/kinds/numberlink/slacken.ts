import { Random } from '../../core/random';
import type { Budget } from '../../search/search';
import { EAST, NORTH, SOUTH, SOUTH_EAST, SOUTH_WEST, WEST, type Cover } from './edition-2/cover';

/** A round takes about as long as one decision of the search. */
const [MOST_ROUNDS, TRIES_PER_ROUND] = [500, 2000];
/** Without a few shortcuts, the first detours to be drawn would wall the last empty cells in. */
const SHORTCUT_ODDS = 40;

/**
 * Lets a linkage's paths wander into its empty cells, and gives it as full as it ever got.
 * Each step swaps the drawn and undrawn sides of a unit square where one path runs round one, two or
 * three of them and the other corners are empty, so the same pairs stay joined.
 */
export function slackened(linkage: Cover, budget: Budget): Cover {
  const { rows, cols } = linkage;
  const tiles = linkage.tiles.slice();
  const random = new Random('slacken');
  let empty = tiles.filter((tile) => !tile).length;
  let [fullest, fewest] = [linkage, empty];
  for (let round = 0; round < MOST_ROUNDS && fewest && budget.spend(); round++)
    for (let tries = 0; tries < TRIES_PER_ROUND && fewest; tries++) {
      const top = random.below((rows - 1) * cols);
      if (top % cols === cols - 1) continue;
      const bottom = top + cols;
      const sides =
        (tiles[top]! & EAST ? 1 : 0) +
        (tiles[top]! & SOUTH ? 1 : 0) +
        (tiles[bottom + 1]! & WEST ? 1 : 0) +
        (tiles[bottom + 1]! & NORTH ? 1 : 0);
      const holes = +!tiles[top] + +!tiles[top + 1] + +!tiles[bottom] + +!tiles[bottom + 1];
      if (!sides || sides + holes !== 3 || (sides === 3 && random.below(SHORTCUT_ODDS))) continue;
      tiles[top]! ^= SOUTH_EAST;
      tiles[top + 1]! ^= SOUTH_WEST;
      tiles[bottom]! ^= NORTH | EAST;
      tiles[bottom + 1]! ^= NORTH | WEST;
      empty += 2 * (sides - 2);
      if (empty < fewest) [fullest, fewest] = [{ rows, cols, tiles: tiles.slice() }, empty];
    }
  return fullest;
}
