import { allCells, shadeOf } from '../../core/geometry';
import type { Cell } from '../../core/puzzle';
import type { Reason } from '../../core/reason';
import { placeOf } from '../../core/words';
import { flood } from '../../search/connectivity';
import { gridOf, SIDES, type EdgeId, type Grid } from '../../search/grid';
import { UNNAMED, type RuleSet } from '../../search/rules';
import { Budget, findSolutions, type Question, type Solutions } from '../../search/search';
import { fixedEnds, type ZipPuzzle } from './puzzle';
import { zipReason } from './reasons';
import { zipRules } from './rules';

const FIRST_SHARE = 200;
const SHARE_GROWTH = 6;

export function findPaths(puzzle: ZipPuzzle, budget: Budget, question?: Question): Solutions {
  return puzzle.openEnd
    ? tryEachEnd(puzzle, budget, question)
    : findSolutions(zipRules(puzzle), budget, { ...question, onFound: budget.startProof });
}

/** How many paths a board has, up to two. Gives nothing if the budget runs out first. */
export function countPaths(puzzle: ZipPuzzle, budget: Budget): number | undefined {
  if (precheckZip(puzzle)) return 0;
  const { found, cutShort } = findPaths(puzzle, budget);
  return cutShort ? undefined : found.length;
}

/** The cells where an open end could lie. Each move changes colour, so they are all of one. */
function possibleEnds(puzzle: ZipPuzzle): Cell[] {
  const shade = (shadeOf(puzzle, puzzle.numbers[0]!) + puzzle.rows * puzzle.cols - 1) % 2;
  const passed = new Set(puzzle.numbers.slice(0, -1));
  return allCells(puzzle).filter((cell) => shadeOf(puzzle, cell) === shade && !passed.has(cell));
}

/**
 * An open end is one more number in an unknown cell, and the search is far stronger when it knows
 * both ends. The cells take turns, so that a hard one cannot use up the budget before an easy one.
 */
function tryEachEnd(puzzle: ZipPuzzle, budget: Budget, question: Question = {}): Solutions {
  const { wanted = 2 } = question;
  const foundByEnd = new Map<Cell, EdgeId[][]>();
  const found = () => [...foundByEnd.values()].flat().slice(0, wanted);
  const unsettled = new Set(possibleEnds(puzzle));

  for (let share = FIRST_SHARE; unsettled.size > 0; share *= SHARE_GROWTH) {
    for (const end of unsettled) {
      const closed = {
        ...puzzle,
        openEnd: undefined,
        numbers: [...new Set([...puzzle.numbers, end])],
      };
      if (precheckZip(closed)) {
        unsettled.delete(end);
        continue;
      }
      const turn = new Budget(Math.min(share, budget.left), budget.proofLimit);
      const outcome = findSolutions(zipRules(closed), turn, {
        ...question,
        onFound: turn.startProof,
      });
      budget.spent += turn.spent;
      if (outcome.found.length > 0) {
        foundByEnd.set(end, outcome.found);
        budget.startProof();
      }
      if (found().length === wanted) return { found: found(), cutShort: false };
      if (!outcome.cutShort) unsettled.delete(end);
      else if (budget.spent >= budget.limit) return { found: found(), cutShort: true };
    }
  }
  return { found: found(), cutShort: false, failure: foundByEnd.size > 0 ? undefined : UNNAMED };
}

/**
 * The rules while the end is unknown: any cell of the right checkerboard colour may take one line
 * or two. Counting the colours shows that exactly one of them takes one, so that needs no rule.
 */
export function openEndRules(puzzle: ZipPuzzle): RuleSet {
  const rules = zipRules(puzzle);
  const mayEnd = new Uint8Array(rules.grid.cellCount);
  for (const cell of possibleEnds(puzzle)) mayEnd[cell] = 1;
  rules.degrees[puzzle.numbers.at(-1)!] = 2;
  return { ...rules, mayEnd, checks: [], roughSolution: undefined };
}

export function precheckZip(puzzle: ZipPuzzle): Reason | undefined {
  const grid = gridOf(puzzle);
  const closed = new Uint8Array(grid.edgeCount + 1);
  closed[grid.rim] = 1;
  for (const wall of puzzle.walls) closed[grid.idOf(wall)] = 1;
  return tooFewWays(puzzle, grid, closed) ?? walledOff(puzzle, grid, closed) ?? wrongShades(puzzle);
}

function tooFewWays(puzzle: ZipPuzzle, grid: Grid, closed: Uint8Array): Reason | undefined {
  const ends = fixedEnds(puzzle);
  let spareEnds = 2 - ends.length;
  for (let cell = 0; cell < grid.cellCount; cell++) {
    let ways = SIDES;
    for (let side = 0; side < SIDES; side++) ways -= closed[grid.edge(cell, side)]!;
    if (ways >= 2 || (ways === 1 && (ends.includes(cell) || spareEnds-- > 0))) continue;
    return zipReason('dead-end', { place: placeOf(puzzle, cell), ways, cells: [cell] });
  }
  return undefined;
}

function walledOff(puzzle: ZipPuzzle, grid: Grid, closed: Uint8Array): Reason | undefined {
  if (puzzle.walls.length === 0) return undefined;
  const region = flood(grid, [puzzle.numbers[0]!], (edge) => !closed[edge]);
  if (region.length === grid.cellCount) return undefined;
  const reached = new Set(region);
  const cells = allCells(puzzle).filter((cell) => !reached.has(cell));
  return zipReason('walled-off', { count: cells.length, cells });
}

/** Each move changes colour on a checkerboard, so the cell count fixes the colours of the ends. */
function wrongShades(puzzle: ZipPuzzle): Reason | undefined {
  const { numbers, rows, cols } = puzzle;
  const ends = fixedEnds(puzzle);
  const offCorners = ends.filter((cell) => shadeOf(puzzle, cell) === 1);
  const odd = (rows * cols) % 2 === 1;
  if (puzzle.openEnd)
    return odd && offCorners.length > 0
      ? zipReason('checkerboard/open-end', { cellCount: rows * cols, cells: ends })
      : undefined;
  if (offCorners.length === (odd ? 0 : 1)) return undefined;
  return zipReason('checkerboard', {
    cellCount: rows * cols,
    last: numbers.length,
    cells: odd ? offCorners : ends,
  });
}
