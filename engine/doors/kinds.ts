/** The door to the light part of every kind, and to the types of what a worker sends back. */

export * from '../api/answer';
export * from '../api/booklet';
export * from '../api/captions';
export * from '../api/check';
export * from '../api/choices';
export * from '../api/draft';
export type { Exercise } from '../api/lessons';
export * from '../api/finish';
export * from '../api/format';
export * from '../api/game';
export type { Ask, JobInput, JobOutput, OnProgress } from '../api/jobs';
export type { ShownLesson } from '../api/lessons';
export * from '../api/practice';
export * from '../api/read-grid';
export type { PicturedReading } from '../api/read-image';
export type { Moment, Review, ReviewOptions } from '../api/review';
export type { SolveResult } from '../api/solve';
export type { Variety } from '../generation/generator';
export * from '../generation/seeds';
export * from '../kinds/light';
export { EXAMPLE, ZIP_SIZING, type ZipPuzzle } from '../kinds/zip/puzzle';
export * from '../play/log';
export * from '../play/progress';
export * from '../play/stroke';
export { isProofDue } from '../search/reasons';
export type { Step } from '../techniques/steps';
export type { Hint } from '../techniques/teacher';
