import { areEdges, edgesOfPath, joinMarks, tidyEdges, withoutEdges } from '../core/geometry';
import type { Marks } from '../core/puzzle';
import type { Reason } from '../core/reason';
import { boardReason } from '../core/reasons';
import { heavyKindOf } from '../kinds/heavy';
import { kindOf, type Puzzle } from '../kinds/light';
import { gridOf } from '../search/grid';
import { cross, line } from '../search/literal';
import { judgeMarks } from '../techniques/mistakes';
import { nextStep } from '../techniques/next-step';
import { deduction, mistake, reveal, type Hint } from '../techniques/present';
import { hintReason } from '../techniques/reasons';
import { validate } from './check';
import { edgesOfSolution } from './game';
import { solveOnce, wordingOf } from './solve';

const unmarked = (type: Hint['type'], reason: Reason): Hint => ({
  type,
  lines: [],
  crosses: [],
  reason,
});

/** The simplest next step that a person could find. Wrong marks come first. */
export function hint(puzzle: Puzzle, marks: Marks): Hint {
  const fault = validate(puzzle) ?? validateMarks(puzzle, marks);
  if (fault) return unmarked('mistake', fault);
  const solved = solveOnce(puzzle);
  if (!solved.solutions[0]) return unmarked('mistake', solved.reason!);

  const kind = heavyKindOf(puzzle);
  const grid = gridOf(puzzle);
  const rules = kind.rules(puzzle);
  const wording = wordingOf(puzzle);
  const path = kindOf(puzzle).playerPath?.(puzzle, tidyEdges(marks.lines)) ?? [];
  // The player's own path goes first, so that the first wrong turn is the one blamed.
  const drawn = [...edgesOfPath(path), ...marks.lines].map((edge) => line(grid.idOf(edge)));
  const known = [...new Set([...drawn, ...marks.crosses.map((edge) => cross(grid.idOf(edge)))])];
  const solution = edgesOfSolution(puzzle, solved.solutions[0]).map((edge) => grid.idOf(edge));
  const judgement = judgeMarks(rules, known, solution, solved.status === 'unique');
  if (judgement.wrong.length > 0) return mistake(wording, path, judgement);

  const isDrawn = new Set(drawn);
  const missing = [...judgement.solution].map(line).filter((each) => !isDrawn.has(each));
  if (missing.length === 0) return unmarked('done', hintReason('done/solved'));
  const head = path.at(-1);
  const step = nextStep(rules, kind.teaching.ruleList(puzzle), known, head);
  return step
    ? deduction(wording, step, head)
    : reveal(wording, missing, head ?? marks.lines.at(-1)?.[1]);
}

/** A hint for a player who has been shown the `proved` marks, but has not drawn them all. */
export function hintBeyond(puzzle: Puzzle, own: Marks, proved: Marks): Hint {
  const further = hint(puzzle, joinMarks(own, proved));
  const isAhead = withoutEdges(proved.lines, own.lines).length > 0;
  // A wrong turn is measured along the player's own path, not along the pieces that it has met.
  if (further.type === 'mistake' && proved.lines.length > 0) return hint(puzzle, own);
  return further.type === 'done' && isAhead ? unmarked('done', hintReason('done/shown')) : further;
}

function validateMarks(puzzle: Puzzle, marks: Marks): Reason | undefined {
  if (areEdges(puzzle, marks?.lines) && areEdges(puzzle, marks.crosses)) return undefined;
  return boardReason('bad-line/mark');
}
