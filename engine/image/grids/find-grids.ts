/** The one way that a grid is found in a picture, whatever is on it: each is grown at every scale, and the best are kept. */
import { isSamePlace, type Box } from '../../core/box';
import type { Pixels } from '../plane';
import { pyramidOf, type Level } from '../pyramid';
import { DOTTED } from './dotted';
import { growAll, type GridPlace } from './growth';
import type { Landmark } from './landmarks';
import { RULED } from './ruled';

const MOST_GRIDS = 6;
/** A part of a grid that is missing counts against it this many times. */
const MISSING_COST = 5;
/** The most contrast that a JPEG's ripple has: from 0 to 255, and as a share of the grid's. */
const RIPPLE = { contrast: 12, share: 0.25 };
/** Another version of a grid has at least this share of its score, and cells within this share of its width. */
const VERSION = { score: 0.7, pitch: 0.05 };

interface Found {
  places: GridPlace[];
  score: number;
  contrast: number;
}

/** The largest come first. */
export function findGrids(pixels: Pixels, longestSide: number): GridPlace[] {
  const found: Found[] = [];
  // The ripples of a JPEG cross too, inside the cells of a far bolder grid.
  const isRipple = ({ x, y, strength }: Landmark, { scale }: Level) =>
    found.some(
      ({ contrast, places }) =>
        strength < RIPPLE.share * contrast &&
        strength < RIPPLE.contrast &&
        holds(places[0]!.box, x * scale, y * scale),
    );
  for (const level of [...pyramidOf(pixels)].reverse())
    for (const style of [RULED, DOTTED])
      for (const growth of growAll(level, style, longestSide, isRipple)) {
        const parts = style.parts(growth);
        // Half of a grid's cells, with the player's lines between them, can make a finer grid with holes.
        const score = parts.length - MISSING_COST * parts.filter((isThere) => !isThere).length;
        // By length, or the fine ripples of a JPEG would outweigh the grid that they lie on.
        if (score > 0)
          found.push({
            contrast: growth.contrast,
            places: style.places(growth),
            score: style.weight * score * growth.pitch.x * level.scale,
          });
      }
  return bestOf(found)
    .flatMap(({ places }) => places)
    .filter(({ rows, cols }) => Math.max(rows, cols) <= longestSide)
    .sort((a, b) => b.box.width * b.box.height - a.box.width * a.box.height)
    .slice(0, MOST_GRIDS);
}

/**
 * The best grid in each place. Where levels differ over a row at its edge, each version is kept, for
 * the kinds to choose from. `found` has the finest level last, and that places a grid best.
 */
function bestOf(found: Found[]): Found[] {
  const placeIn = ({ places }: Found) => places[0]!;
  const pitchOf = (each: Found) => placeIn(each).box.width / placeIn(each).cols;
  const kept: Found[] = [];
  for (const best of found.toSorted((a, b) => b.score - a.score)) {
    const overlaps = (other: Found) => isSamePlace(placeIn(other).box, placeIn(best).box);
    if (kept.some(overlaps)) continue;
    const versions = found.filter(
      (each) =>
        overlaps(each) &&
        each.score > VERSION.score * best.score &&
        Math.abs(pitchOf(each) / pitchOf(best) - 1) < VERSION.pitch,
    );
    kept.push(
      ...new Map(
        versions.map((each) => [`${placeIn(each).rows} ${placeIn(each).cols}`, each]),
      ).values(),
    );
  }
  return kept;
}

const holds = ({ left, top, width, height }: Box, x: number, y: number) =>
  x > left && x < left + width && y > top && y < top + height;
