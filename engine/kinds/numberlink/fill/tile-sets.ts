/** The local rules of `fill.ts`, as tables. A set of tiles has a bit for each tile. */

import { DEGREES, EAST, NORTH, SOUTH, SOUTH_EAST, SOUTH_WEST, WEST } from '../linkage';

const tilesWhere = (test: (tile: number) => boolean) =>
  DEGREES.reduce((set, _, tile) => (test(tile) ? set | (1 << tile) : set), 0);

const isEnd = (tile: number) => DEGREES[tile] === 1;

export const ENDS = tilesWhere(isEnd);
export const STRAIGHTS = (1 << (EAST | WEST)) | (1 << (NORTH | SOUTH));
export const NOT_EAST = tilesWhere((tile) => !(tile & EAST));
export const NOT_SOUTH = tilesWhere((tile) => !(tile & SOUTH));

const tableOf = (fits: (theirs: number, own: number) => boolean) =>
  Uint16Array.from(DEGREES, (_, theirs) => tilesWhere((own) => fits(theirs, own)));

/** Two cells agree about the line between them, and do not both turn off it to one side, in a U. */
const joined = (out: number, back: number) =>
  tableOf((theirs, own) => {
    if (!(theirs & out)) return !(own & back);
    return !!(own & back) && (isEnd(own) || (theirs ^ out) !== (own ^ back));
  });

/** A turn that opens towards a diagonal neighbour finds a number there, or the same turn. */
const nested = (theirTurn: number, ownTurn: number) =>
  tableOf(
    (theirs, own) =>
      (theirs !== theirTurn || own === theirTurn || isEnd(own)) &&
      (own !== ownTurn || theirs === ownTurn || isEnd(theirs)),
  );

/** By the tile of the neighbour on that side: the tiles that a cell may have. */
export const BY_WEST = joined(EAST, WEST);
export const BY_NORTH = joined(SOUTH, NORTH);
export const BY_NORTH_WEST = nested(SOUTH_EAST, NORTH | WEST);
export const BY_NORTH_EAST = nested(SOUTH_WEST, NORTH | EAST);
