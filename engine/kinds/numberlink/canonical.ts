/**
 * Restricted rules for the clause-learning search. `sweep/sweep.ts` defines a canonical linkage, and
 * shows why searching only those is enough.
 */

import type { Cell } from '../../core/puzzle';
import {
  cross,
  DOWN,
  LEFT,
  line,
  NO_CELL,
  RIGHT,
  UP,
  type EdgeId,
  type Grid,
  type Literal,
} from '../../search/grid';
import { UNNAMED, type ClauseSet, type Require, type RuleSet } from '../../search/rules';
import type { NumberlinkPuzzle } from './puzzle';
import { findCrossing, numberlinkRules } from './rules';

/** Wider U-bends are not forbidden. They are rare, so allowing them adds little to the search. */
const WIDEST_BEND = 8;

/**
 * Linkages that fill the board with no U-turn. Nearly every published answer is one, and they are
 * quick to find.
 */
export function noUTurnRules(puzzle: NumberlinkPuzzle): RuleSet {
  const rules = numberlinkRules({ ...puzzle, emptyCells: undefined });
  const write = (require: Require) => {
    forbidUTurns(rules.grid, require);
    nestCorners(rules, [DOWN, UP], require);
  };
  return { ...rules, clauses: [write], checks: [] };
}

/**
 * Linkages that may leave cells empty, less most of those that are not canonical. With `otherThan`,
 * the linkage must lack one of those lines.
 */
export function canonicalLinkageRules(puzzle: NumberlinkPuzzle, otherThan?: EdgeId[]): RuleSet {
  const rules = numberlinkRules({ ...puzzle, emptyCells: true });
  const write = (require: Require) => {
    forbidUTurns(rules.grid, require);
    nestCorners(rules, [DOWN], require);
    forbidEmptyBends(rules, require);
  };
  return {
    ...rules,
    clauses: [write, ...(otherThan ? [differFrom(otherThan)] : [])],
    checks: [findCrossing],
    // A routed linkage is seldom canonical, so it would mislead the search.
    roughSolution: undefined,
  };
}

export const differFrom =
  (lines: EdgeId[]): ClauseSet =>
  (require) =>
    require(UNNAMED, ...lines.map(cross));

function forbidUTurns(grid: Grid, require: Require) {
  for (let cell = 0; cell < grid.cellCount; cell++) {
    const opposite = grid.beside(grid.beside(cell, RIGHT), DOWN);
    if (opposite === NO_CELL) continue;
    const [top, left] = [cross(grid.edge(cell, RIGHT)), cross(grid.edge(cell, DOWN))];
    const [bottom, right] = [cross(grid.edge(opposite, LEFT)), cross(grid.edge(opposite, UP))];
    require(UNNAMED, top, left, bottom);
    require(UNNAMED, top, right, bottom);
    require(UNNAMED, left, top, right);
    require(UNNAMED, left, bottom, right);
  }
}

/**
 * The cell diagonally inside a turn holds a number, or makes the same turn. `uprights` says whether
 * this holds for turns that open downwards, upwards or both.
 */
function nestCorners({ grid, tags }: RuleSet, uprights: number[], require: Require) {
  for (let cell = 0; cell < grid.cellCount; cell++) {
    for (const upright of uprights) {
      for (const sideways of [RIGHT, LEFT]) {
        const inner = grid.beside(grid.beside(cell, upright), sideways);
        if (inner === NO_CELL || tags[cell] || tags[inner]) continue;
        const [first, second] = [cross(grid.edge(cell, upright)), cross(grid.edge(cell, sideways))];
        require(UNNAMED, first, second, line(grid.edge(inner, upright)));
        require(UNNAMED, first, second, line(grid.edge(inner, sideways)));
      }
    }
  }
}

/**
 * A wide U that opens upwards has a shortcut unless something lies inside it. So a cell just above
 * its floor holds a number, or a line that leaves upwards.
 */
function forbidEmptyBends({ grid, tags }: RuleSet, require: Require) {
  const isPlain = (cell: Cell) => cell !== NO_CELL && !tags[cell];
  for (let corner = grid.cols; corner < grid.cellCount; corner++) {
    if (tags[corner]) continue;
    const escapes: Literal[] = [cross(grid.edge(corner, UP)), cross(grid.edge(corner, RIGHT))];
    for (
      let floor = grid.beside(corner, RIGHT);
      isPlain(floor) && floor - corner < WIDEST_BEND;
      floor++
    ) {
      const [above, next] = [grid.beside(floor, UP), grid.beside(floor, RIGHT)];
      if (!isPlain(above) || !isPlain(next)) break;
      escapes.push(cross(grid.edge(floor, RIGHT)), line(grid.edge(above, UP)));
      require(UNNAMED, ...escapes, cross(grid.edge(next, UP)));
    }
  }
}
