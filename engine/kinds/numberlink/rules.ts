import type { Failures } from '../../search/failure';
import { gridOf } from '../../search/grid';
import type { JoinJudge } from '../../search/local-rules';
import { findImbalance } from '../../search/regions/checkerboard';
import { findCutOff } from '../../search/regions/reach';
import { NO_LOOP, type JoinRule } from '../../search/rule';
import type { RuleSet } from '../../search/rule-set';
import { findCrossing } from './crossing';
import { numberAt, type NumberlinkPuzzle } from './puzzle';

const MISMATCH: JoinRule = { code: 'mismatch', isAboutNumbers: true };

export function numberlinkRules(puzzle: NumberlinkPuzzle): RuleSet {
  const grid = gridOf(puzzle);
  const degrees = new Uint8Array(grid.cellCount).fill(2);
  const tags = new Int32Array(grid.cellCount);
  puzzle.pairs.forEach((pair, index) => {
    for (const cell of pair) [degrees[cell], tags[cell]] = [1, index + 1];
  });
  return {
    grid,
    degrees,
    required: new Uint8Array(grid.cellCount).fill(1),
    tags,
    walls: [],
    joinRules: [NO_LOOP, MISMATCH],
    judge,
    clauses: [],
    checks: [findCrossing, (deducer) => findCutOff(deducer, puzzle.pairs), findImbalance],

    restartUnit: 100,
  };
}

const judge: JoinJudge = ({ mate, tag }, end, other) => {
  if (mate[end] === other) return NO_LOOP;
  return tag[end] && tag[other] && tag[end] !== tag[other] ? MISMATCH : undefined;
};

export const numberlinkFailures = (puzzle: NumberlinkPuzzle): Failures => ({
  mismatch: (cells) => `join ${cells.map((cell) => numberAt(puzzle, cell)).join(' to ')}`,
});
