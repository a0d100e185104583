/** The door to what every board has: cells, edges, marks and the words for them. */

export * from '../core/batches';
export * from '../core/box';
export * from '../core/colour';
export * from '../core/digits';
export {
  closeGaps,
  clueCells,
  cluesFrom,
  clueTyped,
  emptyDraft,
  hasGap,
  labelOf,
  moveClue,
  toggleWall,
} from '../core/draft';
export * from '../core/drawing';
export * from '../core/geometry';
export * from '../core/limits';
export * from '../core/puzzle';
export {
  defineReasons,
  messageOf,
  orRefusal,
  orThrow,
  refuse,
  type Reason,
  type Refusal,
} from '../core/reason';
export * from '../core/seen-grid';
export * from '../core/words';
export { isConvex, projectionOnto, type Corners } from '../image/straighten';
export { seeWholeBoard } from '../image/drawing';
