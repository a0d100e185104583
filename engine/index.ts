export { check } from './check';
export { grade } from './grade';
export { hint, type Hint } from './hint';
export { LIMITS } from './limits';
export type {
  Cell,
  Difficulty,
  Edge,
  Marks,
  Puzzle,
  Reason,
  Refusal,
  Solution,
  ZipPuzzle,
} from './puzzle';
export { solve, type SolveResult } from './solve';
export { formatPuzzle } from './text/format';
export { parsePuzzle } from './text/parse';
