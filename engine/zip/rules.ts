import { edgesOfPath } from '../geometry';
import type { Edge, ZipPuzzle } from '../puzzle';
import { gridOf } from '../search/grid';
import type { JoinJudge, RuleSet } from '../search/rule-set';
import { bottleneckSteps } from '../surveys/bottleneck';
import { checkerboardSteps, findImbalance } from '../surveys/checkerboard';
import { findPocket } from '../surveys/connectivity';
import { pocketSteps } from '../surveys/pocket';
import { findCutOff } from '../surveys/reach';
import { sketchPath } from './sketch';

export function zipRules(puzzle: ZipPuzzle): RuleSet {
  const grid = gridOf(puzzle);
  const { numbers } = puzzle;
  const ends: Edge = [numbers[0]!, numbers.at(-1)!];
  const degrees = new Uint8Array(grid.cellCount).fill(2);
  for (const end of ends) degrees[end] = 1;
  const tags = new Int32Array(grid.cellCount);
  numbers.forEach((cell, index) => (tags[cell] = index + 1));
  return {
    grid,
    degrees,
    required: new Uint8Array(grid.cellCount).fill(1),
    tags,
    walls: puzzle.walls.map((wall) => grid.idOf(wall)),
    judge,
    checks: [
      (deducer) => findPocket(deducer, ends),
      (deducer) => findCutOff(deducer, edgesOfPath(numbers)),
      findImbalance,
    ],
    surveys: [pocketSteps, bottleneckSteps, checkerboardSteps],
    sketch: (deducer, attempt) => sketchPath(deducer, numbers, attempt),
    restartUnit: 30,
  };
}

/**
 * Numbers that are next to each other along the line must differ by one. That alone keeps them
 * in order, as each number appears once, so fragments need no direction.
 */
const judge: JoinJudge = ({ mate, tag, weight, totalWeight, rules }, end, other) => {
  if (mate[end] === other) return 'loop';
  if (tag[end] === 0 || tag[other] === 0) return undefined;
  if (Math.abs(tag[end]! - tag[other]!) !== 1) return 'order';
  const finishes = rules.degrees[mate[end]!] === 1 && rules.degrees[mate[other]!] === 1;
  return finishes && weight[end]! + weight[other]! < totalWeight ? 'early-finish' : undefined;
};
