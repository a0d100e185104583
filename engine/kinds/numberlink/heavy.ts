import { Drawing } from '../../core/drawing';
import type { HeavyKind } from '../kind';
import { numberlinkEdition1 } from './edition-1/edition';
import { numberlinkEdition2 } from './edition-2/edition';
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
  teaching: numberlinkTeaching,
  editions: { 1: numberlinkEdition1, 2: numberlinkEdition2 },
  reader: numberlinkReader,
};
