import { pathsOf, type Cover } from '../generator/cover';
import { countWindings } from './count';
import type { Point } from './gates';
import type { Fuel } from './wind';

const touchesItself = (path: Point[]) =>
  path.some((a, index) =>
    path.slice(index + 2).some((b) => (a.x - b.x) ** 2 + (a.y - b.y) ** 2 < 2),
  );

/**
 * Whether the cover is the only linkage, by there being no other way to wind; nothing if unknown.
 *
 * That takes a cover in which no path touches itself. Each of its turns then nests round a number
 * with no cell to spare, so any other lines that wound the same way would need more cells than
 * the board has.
 */
export function isOnlyWinding(cover: Cover, fuel: Fuel): boolean | undefined {
  const { cols } = cover;
  const paths = pathsOf(cover).map((path, index) =>
    path.map((cell) => ({ x: cell % cols, y: (cell / cols) | 0, pair: index + 1 })),
  );
  if (paths.some(touchesItself)) return false;
  const pegs = paths.flatMap((path) => [path[0]!, path.at(-1)!]);
  const count = countWindings(cover, pegs, fuel);
  return count ? count === 1 : undefined;
}
