import { Drawing } from '../../core/drawing';
import { distance } from '../../core/geometry';
import type { HeavyKind, Reduction } from '../kind';
import { numberlinkGenerator } from './generator/generate';
import { renamePairs } from './names';
import type { NumberlinkOptions, NumberlinkPuzzle } from './puzzle';
import { numberlinkReader } from './reader';
import { numberlinkFailures, numberlinkRules } from './rules';
import { findLinkages, precheckNumberlink } from './solve';
import { numberlinkTeaching } from './teaching';

/** No pair can go without its path. But where two paths end side by side, those two ends can, and the paths become one. */
function* reductions(puzzle: NumberlinkPuzzle): Generator<Reduction<NumberlinkPuzzle>> {
  const ends = puzzle.pairs.flatMap((pair) =>
    pair.map((cell, side) => ({ pair, cell, far: pair[1 - side]! })),
  );
  for (const one of ends)
    for (const other of ends) {
      if (one.cell > other.cell || one.pair === other.pair) continue;
      if (distance(puzzle, one.cell, other.cell) !== 1) continue;
      const pairs = puzzle.pairs.filter((pair) => pair !== one.pair && pair !== other.pair);
      pairs.push([one.far, other.far]);
      const joined = { ...puzzle, pairs, colours: undefined, labels: undefined };
      yield { puzzle: joined, cells: [one.cell, other.cell] };
    }
}

export const heavyNumberlink: HeavyKind<NumberlinkPuzzle, NumberlinkOptions> = {
  precheck: precheckNumberlink,
  rules: numberlinkRules,
  findSolutions: findLinkages,
  solutionOf(puzzle, lines) {
    const drawing = new Drawing(puzzle, lines);
    return puzzle.pairs.map(([start]) => drawing.follow(start));
  },
  failures: numberlinkFailures,
  reductions,
  rename: renamePairs,
  teaching: numberlinkTeaching,
  generator: numberlinkGenerator,
  reader: numberlinkReader,
};
