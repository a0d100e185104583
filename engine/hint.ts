import { judgeMarks } from './deduce/mistakes';
import { nextStep } from './deduce/next-step';
import { deduction, mistake, reveal, type Hint } from './deduce/present';
import { areEdges, edgesOfPath, edgesOfSolution, tidyEdges } from './geometry';
import { kindOf } from './kinds';
import { reason, type Marks, type Puzzle, type Reason } from './puzzle';
import { gridOf } from './search/grid';
import { cross, line } from './search/literal';
import { solve, type SolveResult } from './solve';
import { validate } from './validate';

export type { Hint };

/** The simplest next step that a person could find. Wrong marks come first. */
export function hint(puzzle: Puzzle, marks: Marks): Hint {
  const fault = validate(puzzle) ?? validateMarks(puzzle, marks);
  if (fault) return { type: 'mistake', lines: [], crosses: [], reason: fault };
  const solved = solveRemembered(puzzle);
  if (!solved.solutions[0])
    return { type: 'mistake', lines: [], crosses: [], reason: solved.reason! };

  const kind = kindOf(puzzle);
  const grid = gridOf(puzzle);
  const rules = kind.rules(puzzle);
  const lead = kind.lead?.(puzzle, tidyEdges(marks.lines)) ?? [];
  // The player's own line goes first, so that the first wrong turn is the one blamed.
  const drawn = [...edgesOfPath(lead), ...marks.lines].map((edge) => line(grid.idOf(edge)));
  const known = [...new Set([...drawn, ...marks.crosses.map((edge) => cross(grid.idOf(edge)))])];
  const solution = edgesOfSolution(puzzle, solved.solutions[0]).map((edge) => grid.idOf(edge));
  const judgement = judgeMarks(rules, known, solution, solved.status === 'unique');
  if (judgement.wrong.length > 0) return mistake(puzzle, lead, judgement);

  const isDrawn = new Set(drawn);
  const missing = [...judgement.answer].map(line).filter((each) => !isDrawn.has(each));
  if (missing.length === 0)
    return {
      type: 'done',
      lines: [],
      crosses: [],
      reason: reason('done', 'The puzzle is solved.'),
    };
  const head = lead.at(-1);
  const step = nextStep(rules, known, head);
  return step
    ? deduction(puzzle, step, head)
    : reveal(puzzle, missing, head ?? marks.lines.at(-1)?.[1]);
}

function validateMarks(puzzle: Puzzle, marks: Marks): Reason | undefined {
  if (areEdges(puzzle, marks?.lines) && areEdges(puzzle, marks.crosses)) return undefined;
  return reason('bad-line', 'Every mark must lie between two neighbouring cells of the board.');
}

let remembered: { key: string; result: SolveResult } | undefined;

/** A player asks for many hints on one puzzle. */
function solveRemembered(puzzle: Puzzle): SolveResult {
  const key = JSON.stringify(puzzle);
  if (remembered?.key !== key) remembered = { key, result: solve(puzzle) };
  return remembered.result;
}
