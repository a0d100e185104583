import { tidyEdges, type Cell, type Size } from '../../../engine/doors/core';
import type { Trace } from '../../../engine/doors/daily';
import type { EdgePaint } from './edges';
import type { Faces } from './faces';
import { contrast, isAlike } from './patch';
import { spread } from './spread';
import { readTintedLine } from './tinted-line';

/** The player's line: by what crosses the edges or, failing that, by the cells that are tinted. */
export function readPaintedTrace(
  size: Size,
  numbers: Cell[],
  edges: EdgePaint[],
  faces: Faces,
): Trace {
  const start = numbers[0]!;
  const shows = (pieces: EdgePaint['bars']) =>
    pieces.some(({ colour }) => contrast(faces.blank, colour) > 0.08);
  // Filled tiles may be joined by filling the gap between them.
  const isBridged = ({ edge, bars }: EdgePaint) =>
    bars.some(
      (bar) =>
        !bar.isRing &&
        shows([bar]) &&
        edge.every((cell) => isAlike(faces.grounds[cell]!, bar.colour)),
    );
  const crossed = edges
    .filter((each) => each.crossings.every(shows) || isBridged(each))
    .map(({ edge }) => edge);
  const linked = spread(start, (cell) => crossed.filter((edge) => edge.includes(cell)).flat());
  const links = crossed.filter(([cell]) => linked.includes(cell));
  // A line never forks or closes on itself, as the rails of a decorated grid would.
  if (links.length > 0 && links.length < linked.length)
    return { filled: linked, links: tidyEdges(links) };
  return { filled: readTintedLine(size, numbers, faces), links: [] };
}
