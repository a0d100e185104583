import { range } from '../../core/geometry';
import type { Cell } from '../../core/puzzle';
import { findPocket } from '../../search/connectivity';
import {
  ALL_SIDES,
  cross,
  DOWN,
  gridOf,
  LEFT,
  line,
  NO_CELL,
  RIGHT,
  UP,
  type Grid,
} from '../../search/grid';
import type { Failures, JoinJudge, JoinRule, Require, RuleSet, RuleUse } from '../../search/rules';
import type { PearlPuzzle } from './puzzle';

const SHORT_LOOP: JoinRule = { code: 'short-loop' };

const AXES = [
  [RIGHT, LEFT],
  [DOWN, UP],
] as const;

export function pearlRules(puzzle: PearlPuzzle): RuleSet {
  const grid = gridOf(puzzle);
  const { white, black } = puzzle;
  const required = new Uint8Array(grid.cellCount);
  const isWhite = new Uint8Array(grid.cellCount);
  for (const cell of white) required[cell] = isWhite[cell] = 1;
  for (const cell of black) required[cell] = 1;
  function write(require: Require) {
    for (const cell of white) whiteClauses(grid, cell, isWhite, require);
    for (const cell of black)
      blackClauses(grid, cell, (other) => required[other] === 1 && !isWhite[other], require);
    if (white.length + black.length === 0)
      require({ rule: 'no-loop', cells: [] }, ...range(grid.edgeCount).map(line));
  }
  return {
    grid,
    degrees: new Uint8Array(grid.cellCount).fill(2),
    required,
    tags: new Int32Array(grid.cellCount),
    walls: [],
    joinRules: [SHORT_LOOP],
    judge,
    clauses: [write],
    probesFirst: true,
    checks: [(propagator) => findPocket(propagator)],

    restartUnit: 100,
  };
}

const judge: JoinJudge = ({ mate, weight, totalWeight }, end, other) =>
  mate[end] === other && weight[end]! < totalWeight ? SHORT_LOOP : undefined;

function whiteClauses(grid: Grid, cell: Cell, isWhite: Uint8Array, require: Require) {
  const straight: RuleUse = { rule: 'white-straight', cells: [cell] };
  const turn: RuleUse = { rule: 'white-turn', cells: [cell] };
  for (const [ahead, behind] of AXES) {
    const [front, back] = [grid.edge(cell, ahead), grid.edge(cell, behind)];
    const [next, previous] = [grid.beside(cell, ahead), grid.beside(cell, behind)];
    require(straight, cross(front), line(back));
    require(straight, line(front), cross(back));
    // The loop cannot turn on a white neighbour. Leaving that case out of the clause lets
    // propagation see it without a decision.
    const turns = [cross(front)];
    if (next === NO_CELL || !isWhite[next]) turns.push(cross(grid.edge(next, ahead)));
    if (previous === NO_CELL || !isWhite[previous]) turns.push(cross(grid.edge(previous, behind)));
    require(turn, ...turns);
  }
}

function blackClauses(grid: Grid, cell: Cell, isBlack: (cell: Cell) => boolean, require: Require) {
  const turn: RuleUse = { rule: 'black-turn', cells: [cell] };
  const straight: RuleUse = { rule: 'black-straight', cells: [cell] };
  for (const [ahead, behind] of AXES) {
    require(turn, line(grid.edge(cell, ahead)), line(grid.edge(cell, behind)));
    require(turn, cross(grid.edge(cell, ahead)), cross(grid.edge(cell, behind)));
  }
  for (const side of ALL_SIDES) {
    const noArm = cross(grid.edge(cell, side));
    const next = grid.beside(cell, side);
    if (isBlack(next)) require(straight, noArm);
    require(straight, noArm, line(grid.edge(next, side)));
    for (const sideways of AXES[1 - (side % 2)]!)
      require(straight, noArm, cross(grid.edge(next, sideways)));
  }
}

export const pearlFailures = (): Failures => ({
  'no-loop': () => 'leave no loop at all',
  'short-loop': () => 'close the loop before it has every pearl',
  'loop-done': () => 'close the loop and leave other line outside it',
  'white-straight': () => 'turn the loop on the marked white pearl',
  'black-turn': () => 'take the loop straight through the marked black pearl',
  'black-straight': () => 'turn the loop beside the marked black pearl',
  'white-turn': () => 'leave the marked white pearl with no turn beside it',
});
