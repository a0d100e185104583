import { edgesOfPath } from '../../core/geometry';
import type { Edge } from '../../core/puzzle';
import type { Failures } from '../../search/failure';
import { gridOf } from '../../search/grid';
import type { JoinJudge } from '../../search/local-rules';
import { findImbalance } from '../../search/regions/checkerboard';
import { findPocket } from '../../search/regions/connectivity';
import { findCutOff } from '../../search/regions/reach';
import { NO_LOOP, type JoinRule } from '../../search/rule';
import type { RuleSet } from '../../search/rule-set';
import { numberAt, type ZipPuzzle } from './puzzle';
import { roughPath } from './rough-path';

const ORDER: JoinRule = { code: 'order', isAboutNumbers: true };
const EARLY_FINISH: JoinRule = { code: 'early-finish' };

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
    joinRules: [NO_LOOP, ORDER, EARLY_FINISH],
    judge,
    clauses: [],
    checks: [
      (deducer) => findPocket(deducer, ends),
      (deducer) => findCutOff(deducer, edgesOfPath(numbers)),
      findImbalance,
    ],
    roughSolution: (deducer, attempt) => roughPath(deducer, numbers, attempt),
    restartUnit: 30,
  };
}

/**
 * Numbers that are next to each other along the path must differ by one. That alone keeps them
 * in order, as each number appears once, so fragments need no direction.
 */
const judge: JoinJudge = ({ mate, tag, weight, totalWeight, rules }, end, other) => {
  if (mate[end] === other) return NO_LOOP;
  if (tag[end] === 0 || tag[other] === 0) return undefined;
  if (Math.abs(tag[end]! - tag[other]!) !== 1) return ORDER;
  const finishes = rules.degrees[mate[end]!] === 1 && rules.degrees[mate[other]!] === 1;
  return finishes && weight[end]! + weight[other]! < totalWeight ? EARLY_FINISH : undefined;
};

export const zipFailures = (puzzle: ZipPuzzle): Failures => ({
  order: (cells) => `join ${cells.map((cell) => numberAt(puzzle, cell)).join(' to ')} out of order`,
  'early-finish': () => 'finish the line before every cell is filled',
});
