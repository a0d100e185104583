/** The door for other programs. All that it exports is promised to keep working. */

export { check } from './api/check';
export {
  choicesFor,
  LIMITS,
  type Choices,
  type Generated,
  type GenerateOptions,
} from './api/choices';
export { formatCode } from './api/code';
export { formatSvg } from './api/draw';
export { formatPuzzle, formatPuzzLink } from './api/format';
export { generate, grade } from './api/generate';
export { hint, TECHNIQUES, type HintOptions } from './api/hint';
export { parsePuzzle, parsePuzzles } from './api/parse';
export { readImage, type ImageReading } from './api/read-image';
export { solve, type SolveResult } from './api/solve';
export type { Cell, Difficulty, Edge, Marks, Size, Solution } from './core/puzzle';
export type { Reason, Refusal } from './core/reason';
export type { Doubts } from './core/seen-grid';
export type { Pixels } from './image/plane';
export type { KindName, Puzzle } from './kinds/light';
export type { NumberlinkPuzzle } from './kinds/numberlink/puzzle';
export type { PearlPuzzle } from './kinds/pearl/puzzle';
export { formatTathamId } from './kinds/pearl/tatham';
export type { ZipPuzzle } from './kinds/zip/puzzle';
export type { Step } from './techniques/steps';
export type { Hint } from './techniques/teacher';
