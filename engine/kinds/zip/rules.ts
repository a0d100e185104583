import { edgesOfPath } from '../../core/geometry';
import type { Cell, Edge } from '../../core/puzzle';
import { findImbalance } from '../../search/checkerboard';
import { findCutOff, findPocket } from '../../search/connectivity';
import { gridOf, NO_CELL, SIDES, type EdgeId } from '../../search/grid';
import type { Propagator } from '../../search/propagator';
import { routeLegs } from '../../search/routing';
import {
  NO_LOOP,
  type Failures,
  type JoinJudge,
  type JoinRule,
  type RuleSet,
} from '../../search/rules';
import { numberAt, type ZipPuzzle } from './puzzle';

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
      (propagator) => findPocket(propagator, ends),
      (propagator) => findCutOff(propagator, edgesOfPath(numbers)),
      findImbalance,
    ],
    roughSolution: (propagator, attempt) => roughPath(propagator, numbers, attempt),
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

/**
 * A rough solution for the search to start from, or nothing if none came easily.
 *
 * With few numbers on a large board, the hard part is which way the legs pass each other, and a
 * search over edges is slow to see that. So route the legs alone, as a circuit router would, and
 * then bulge them out into the empty cells.
 */
function roughPath(propagator: Propagator, numbers: Cell[], attempt: number): EdgeId[] | undefined {
  const legs = routeLegs(propagator, edgesOfPath(numbers), attempt);
  if (!legs) return undefined;
  const path = [numbers[0]!, ...legs.flat()];
  bulge(propagator, path);
  return edgesOfPath(path).map((edge) => propagator.grid.idOf(edge));
}

/** Wherever two empty cells lie beside an edge of the path, sends the path round through them. */
function bulge({ grid, trail }: Propagator, path: Cell[]) {
  const used = new Set(path);
  const isFree = (cell: Cell, side: number) =>
    grid.beside(cell, side) !== NO_CELL &&
    !used.has(grid.beside(cell, side)) &&
    !trail.hasCross(grid.edge(cell, side));
  for (let index = 1; index < path.length; index++) {
    const [from, to] = [path[index - 1]!, path[index]!];
    for (let side = 0; side < SIDES; side++) {
      if (!isFree(from, side) || !isFree(to, side)) continue;
      const detour: [Cell, Cell] = [grid.beside(from, side), grid.beside(to, side)];
      if (trail.hasCross(grid.idOf(detour))) continue;
      path.splice(index--, 0, ...detour);
      detour.forEach((cell) => used.add(cell));
      break;
    }
  }
}
