import { DEGREES, type Cover } from './cover';

/** The tiles of an end, then the four turns clockwise, then the two straights. */
const SHAPES = [1, 2, 4, 8, 3, 6, 12, 9, 5, 10];
const ALL = 15;

/**
 * How many sides in a hundred the local lessons leave in doubt, roughly. It only steers towards
 * harder boards, at a small part of a walk's cost. `owners` gives each cell's path, from 1.
 */
export function doubtOf({ cols, tiles }: Cover, owners: Uint8Array): number {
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

  let doubt = -1;
  for (let pass = 0, before = -2; doubt !== before; pass++) {
    before = doubt;
    doubt = 0;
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
        if (!(agreed & (1 << side))) doubt++;
        else if (next >= 0 && next < count) sure[next]! |= 1 << (side ^ 2);
        if (agreed & tile & (1 << side)) names[cell]! ||= names[next]!;
      }
      const turn = SHAPES.indexOf(tile) - 4;
      if (agreed === ALL && turn >> 2 === 0)
        sure[cell + steps[turn]! + steps[turn + 1]!]! |= ALL ^ tile;
    }
  }
  return Math.floor((25 * doubt) / count);
}
