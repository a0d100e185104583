import { areEdges, tidyEdges } from '../core/geometry';
import type { Edge } from '../core/puzzle';
import type { Reason } from '../core/reason';
import { boardReason } from '../core/reasons';
import { validateSize } from '../core/validate';
import { isKind, KIND_NAMES, kindOf, type Puzzle } from '../kinds/light';

/**
 * Why a puzzle is malformed, if it is. Every field is checked, since puzzles arrive as plain JSON.
 */
export function validate(puzzle: Puzzle): Reason | undefined {
  if (typeof puzzle !== 'object' || puzzle === null || !isKind(puzzle.kind))
    return boardReason('unknown-kind', { kinds: [...KIND_NAMES] });
  return validateSize(kindOf(puzzle), puzzle) ?? kindOf(puzzle).validate(puzzle);
}

/**
 * The rules that a drawing breaks: none, if it solves the puzzle.
 * It shares no logic with the search, so each can be trusted to catch the other's faults.
 */
export function check(puzzle: Puzzle, lines: Edge[]): Reason[] {
  const invalid = validate(puzzle);
  if (invalid) return [invalid];
  if (!areEdges(puzzle, lines)) return [boardReason('bad-line/line')];
  return kindOf(puzzle).check(puzzle, tidyEdges(lines));
}
