import type { NumberlinkPuzzle } from '../puzzle';
import { gridOf } from '../search/grid';
import type { JoinJudge, RuleSet } from '../search/rule-set';
import { bottleneckSteps } from '../surveys/bottleneck';
import { checkerboardSteps, findImbalance } from '../surveys/checkerboard';
import { pocketSteps } from '../surveys/pocket';
import { findCutOff } from '../surveys/reach';
import { findCrossing } from './crossing';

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
    judge,
    checks: [findCrossing, (deducer) => findCutOff(deducer, puzzle.pairs), findImbalance],
    surveys: [pocketSteps, bottleneckSteps, checkerboardSteps],
    restartUnit: 100,
  };
}

const judge: JoinJudge = ({ mate, tag }, end, other) => {
  if (mate[end] === other) return 'loop';
  return tag[end] && tag[other] && tag[end] !== tag[other] ? 'mismatch' : undefined;
};
