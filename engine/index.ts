export { check } from './check';
export { generate } from './generate';
export { choicesFor, type Choices } from './generator/choices';
export type { GenerateOptions, Generated } from './generator/generator';
export { grade } from './grade';
export { hint, type Hint } from './hint';
export type { Pixels } from './image/plane';
export { readImage, type Doubts, type ImageReading } from './image/read-image';
export { LIMITS } from './limits';
export type {
  Cell,
  Difficulty,
  Edge,
  KindName,
  Marks,
  NumberlinkPuzzle,
  PearlPuzzle,
  Puzzle,
  Reason,
  Refusal,
  Size,
  Solution,
  ZipPuzzle,
} from './puzzle';
export { solve, type SolveResult } from './solve';
export { formatPuzzle } from './text/format';
export { parsePuzzle } from './text/parse';
export { formatPuzzLink } from './text/puzz-link';
export { formatTathamId } from './text/tatham';
