/** The door for the screens and readers of the daily Zip. */

export type { Doubts } from '../core/seen-grid';
export * from '../kinds/zip/arrows';
export * from '../kinds/zip/draft';
export { EXAMPLE, ZIP_SIZING, type ZipPuzzle } from '../kinds/zip/puzzle';
export type { PicturedReading } from '../api/read-image';
export type { Fix } from '../kinds/zip/slips';
export * from '../kinds/zip/trace';
