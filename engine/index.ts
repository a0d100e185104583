export { check } from './check';
export { LIMITS } from './limits';
export type { Cell, Edge, Puzzle, Reason, Refusal, Solution, ZipPuzzle } from './puzzle';
export { solve, type SolveResult } from './solve';
