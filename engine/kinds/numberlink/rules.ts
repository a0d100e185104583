import { edgesOfPath } from '../../core/geometry';
import { clamp } from '../../core/limits';
import type { Cell } from '../../core/puzzle';
import { findImbalance } from '../../search/checkerboard';
import { findCutOff } from '../../search/connectivity';
import { cross, gridOf, SIDES, type Literal } from '../../search/grid';
import type { Propagator } from '../../search/propagator';
import { routeLegs } from '../../search/routing';
import {
  NO_LOOP,
  type Conflict,
  type Failures,
  type JoinJudge,
  type JoinRule,
  type RuleSet,
} from '../../search/rules';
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
      (propagator) => findCutOff(propagator, puzzle.pairs),
      ...(puzzle.emptyCells ? [] : [findImbalance]),
    ],

    roughSolution:
      puzzle.emptyCells && ((propagator, attempt) => routed(puzzle, propagator, attempt)),
    restartUnit: 100,
  };
}

/**
 * A bound on cells times pairs times rounds. Routing fails on a large, dense board, so it must give
 * up early there.
 */
const ROUTING_WORK = 3e6;

/** The lines of a linkage that may leave cells empty, if routing finds one. */
function routed({ pairs }: NumberlinkPuzzle, propagator: Propagator, attempt: number) {
  const { grid } = propagator;
  const rounds = clamp(ROUTING_WORK / (grid.cellCount * pairs.length), { min: 4, max: 60 });
  return routeLegs(propagator, pairs, attempt, rounds)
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

/**
 * Finds two pairs whose paths would have to cross: their ends alternate, A B A B, around one
 * face of the graph of edges that are not crossed out.
 */
export function findCrossing(propagator: Propagator): Conflict | undefined {
  const { grid, trail, rules } = propagator;
  const walked = new Uint8Array(grid.cellCount * SIDES);
  for (let cell = 0; cell < grid.cellCount; cell++) {
    if (!rules.tags[cell]) continue;
    for (let slot = cell * SIDES; slot < (cell + 1) * SIDES; slot++) {
      if (walked[slot] || trail.hasCross(grid.edgeAt[slot]!)) continue;
      const { ends, boundary } = walkFace(propagator, slot, walked);
      const crossing = ends.length >= 4 && alternation(ends, rules.tags);
      if (!crossing) continue;
      return { rule: 'cut-off', cells: crossing, premises: [...new Set(boundary)] };
    }
  }
  return undefined;
}

/**
 * Walks once round a face, always taking the sharpest turn to the same side. Returns the numbers
 * that it met, in order, and the crosses that it passed.
 */
function walkFace({ grid, trail, rules }: Propagator, start: number, walked: Uint8Array) {
  const ends: Cell[] = [];
  const boundary: Literal[] = [];
  for (let slot = start; !walked[slot];) {
    walked[slot] = 1;
    const cell = grid.cellBeside[slot]!;
    if (rules.tags[cell] && !ends.includes(cell)) ends.push(cell);
    let side = (slot + 3) % SIDES;
    for (; trail.hasCross(grid.edge(cell, side)); side = (side + 1) % SIDES)
      boundary.push(cross(grid.edge(cell, side)));
    slot = cell * SIDES + side;
  }
  return { ends, boundary };
}

/**
 * The ends of pairs that do not cross nest like brackets. Returns the first four ends that break
 * this.
 */
function alternation(ends: Cell[], tags: Int32Array): Cell[] | undefined {
  const partnerOf = (end: Cell) => ends.find((other) => other !== end && tags[other] === tags[end]);
  const open: Cell[] = [];
  for (const end of ends) {
    const partner = partnerOf(end);
    if (partner === undefined) continue;
    if (!open.includes(partner)) open.push(end);
    else if (open.at(-1) === partner) open.pop();
    else return [partner, open.at(-1)!, end, partnerOf(open.at(-1)!)!];
  }
  return undefined;
}
