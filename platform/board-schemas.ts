import * as v from 'valibot';
import { areEdges, isCell, isWithin } from '../engine/doors/core';
import { ZIP_SIZING } from '../engine/doors/daily';

/** The shapes of cells and Zip boards. They are apart from `schemas.ts` so that a click need not load every kind. */

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const cell = count;
export const edge = v.strictTuple([cell, cell]);

const side = v.pipe(
  v.number(),
  v.check((length) => isWithin(length, ZIP_SIZING.sides)),
);
const zipBoard = {
  rows: side,
  cols: side,
  walls: v.array(edge),
  openEnd: v.optional(v.literal(true)),
};

export const zipPuzzle = v.object({
  kind: v.literal('zip'),
  ...zipBoard,
  numbers: v.array(cell),
});

export const draft = v.pipe(
  v.object({ ...zipBoard, numbers: v.array(v.nullable(cell)) }),
  v.check((board) => board.numbers.every((each) => each === null || isCell(board, each))),
  v.check((board) => areEdges(board, board.walls)),
);

export const trace = v.object({ filled: v.array(cell), links: v.array(edge) });
