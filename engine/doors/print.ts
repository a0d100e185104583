/** The door to drawing puzzles and laying out pages. It is apart, so that only what prints carries the font's widths. */

export * from '../core/shapes';
export { formatShapes } from '../formats/svg';
export * from '../print/layout';
export * from '../print/setup';
export { fontFileOf, FONTS, runsOf, type FontWidths } from '../print/text';
