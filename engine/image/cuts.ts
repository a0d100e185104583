import { range } from '../core/geometry';
import type { Edge } from '../core/puzzle';
import { blend, gapFromBlend, type Colour } from './colour';
import type { FoundGrid } from './grid';
import { pointOn, type Side } from './lattice';
import { sum, type Plane } from './plane';
import type { Ruling } from './ruling';

/** A colour this far from the expected ones is not noise. */
export const NEW_COLOUR = 42;

export interface Cut {
  /** How far its strangest colour is from any on a plain side. */
  novelty: number;
  /** Contrast summed over pixels, which blur does not change. */
  mass: number;
  /** How far anything stands out from its two ends. */
  ridge: number;
  boldest: Colour;
}

/** Measures what lies across a side at one place, against how a plain side looks. */
export function cutAcross(
  plane: Plane,
  { lattice }: FoundGrid,
  { paper, papers, line, middle, reach, depths }: Ruling,
  edge: Edge,
  side: Side,
  along: number,
): Cut {
  const [before, after] = [papers[edge[0]]!, papers[edge[1]]!];
  const [back, forward] = [depths[edge[0]]!, depths[edge[1]]!];
  const count = Math.max(2, Math.min(24, Math.ceil(back + forward)));
  const step = (back + forward) / count;
  const colours = range(count + 1).map((index) =>
    plane.colour(pointOn(lattice, side, along, (index * step - back) / lattice.pitch)),
  );
  // A hairline is bolder where it falls on a whole pixel than the median shows.
  const fullLine = reach < 1.5 ? blend(paper, line, 1.5) : line;
  const noveltyOf = (colour: Colour) =>
    Math.min(
      gapFromBlend(colour, before, after),
      gapFromBlend(colour, before, fullLine),
      gapFromBlend(colour, after, fullLine),
      gapFromBlend(colour, middle, fullLine),
    );
  const novelties = colours.map(noveltyOf);
  const novelty = Math.max(...novelties);
  return {
    novelty,
    mass: step * sum(colours.map((colour) => gapFromBlend(colour, before, after))),
    ridge: Math.max(...colours.map((colour) => gapFromBlend(colour, colours[0]!, colours.at(-1)!))),
    boldest: novelty > NEW_COLOUR ? colours[novelties.indexOf(novelty)]! : line,
  };
}
