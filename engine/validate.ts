import { isKind, KINDS, kindOf } from './kinds';
import { isWithin, LIMITS } from './limits';
import { reason, type Puzzle, type Reason } from './puzzle';

/** Why a puzzle is malformed. It takes nothing on trust, as puzzles arrive as plain JSON. */
export function validate(puzzle: Puzzle): Reason | undefined {
  if (typeof puzzle !== 'object' || puzzle === null || !isKind(puzzle.kind)) {
    return reason('unknown-kind', `A puzzle's kind is one of: ${Object.keys(KINDS).join(', ')}.`);
  }
  return validateSize(puzzle.kind, puzzle.rows, puzzle.cols) ?? kindOf(puzzle).validate(puzzle);
}

export function validateSize(kind: Puzzle['kind'], rows: number, cols: number): Reason | undefined {
  const { min, max } = LIMITS.side[kind];
  if (isWithin(rows, { min, max }) && isWithin(cols, { min, max })) return undefined;
  if (typeof rows !== 'number' || typeof cols !== 'number')
    return reason('size', 'A board’s rows and columns must be numbers.');
  return reason(
    'size',
    `A ${KINDS[kind].name} board has ${min} to ${max} cells a side, but this one is ${rows} by ${cols}.`,
  );
}
