import { edgesOfPath } from '../../core/geometry';
import { clamp } from '../../core/limits';
import type { Deducer } from '../../search/deducer';
import type { Failures } from '../../search/failure';
import { gridOf } from '../../search/grid';
import type { JoinJudge } from '../../search/local-rules';
import { findImbalance } from '../../search/regions/checkerboard';
import { findCutOff } from '../../search/regions/reach';
import { routeLegs } from '../../search/routing';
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
    required: degrees.map((degree) => Number(degree === 1 || !puzzle.emptyCells)),
    tags,
    walls: [],
    joinRules: [NO_LOOP, MISMATCH],
    judge,
    clauses: [],
    checks: [
      findCrossing,
      (deducer) => findCutOff(deducer, puzzle.pairs),
      ...(puzzle.emptyCells ? [] : [findImbalance]),
    ],

    roughSolution: puzzle.emptyCells && ((deducer, attempt) => routed(puzzle, deducer, attempt)),
    restartUnit: 100,
  };
}

/** Cells times pairs times rounds. A large, dense board cannot be routed, and should not wait to learn that. */
const ROUTING_WORK = 3e6;

/** A linkage that leaves cells empty, if one comes easily. */
function routed({ pairs }: NumberlinkPuzzle, deducer: Deducer, attempt: number) {
  const { grid } = deducer;
  const rounds = clamp(ROUTING_WORK / (grid.cellCount * pairs.length), { min: 4, max: 60 });
  return routeLegs(deducer, pairs, attempt, rounds)
    ?.flatMap((leg, index) => edgesOfPath([pairs[index]![0], ...leg]))
    .map((edge) => grid.idOf(edge));
}

const judge: JoinJudge = ({ mate, tag }, end, other) => {
  if (mate[end] === other) return NO_LOOP;
  return tag[end] && tag[other] && tag[end] !== tag[other] ? MISMATCH : undefined;
};

export const numberlinkFailures = (puzzle: NumberlinkPuzzle): Failures => ({
  mismatch: (cells) => `join ${cells.map((cell) => numberAt(puzzle, cell)).join(' to ')}`,
});
