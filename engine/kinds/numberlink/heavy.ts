import { Drawing } from '../../core/drawing';
import type { HeavyKind } from '../kind';
import { numberlinkGenerator } from './generator/generate';
import { renamePairs } from './names';
import type { NumberlinkOptions, NumberlinkPuzzle } from './puzzle';
import { numberlinkReader } from './reader';
import { numberlinkFailures, numberlinkRules } from './rules';
import { findLinkages, precheckNumberlink } from './solve';
import { numberlinkTeaching } from './teaching';

export const heavyNumberlink: HeavyKind<NumberlinkPuzzle, NumberlinkOptions> = {
  precheck: precheckNumberlink,
  rules: numberlinkRules,
  findSolutions: findLinkages,
  solutionOf(puzzle, lines) {
    const drawing = new Drawing(puzzle, lines);
    return puzzle.pairs.map(([start]) => drawing.follow(start));
  },
  failures: numberlinkFailures,
  rename: renamePairs,
  teaching: numberlinkTeaching,
  generator: numberlinkGenerator,
  reader: numberlinkReader,
};
