import * as v from 'valibot';
import { areEdges, isCell } from '../engine/geometry';
import { LIMITS } from '../engine/limits';
import { DIFFICULTIES, type Puzzle } from '../engine/puzzle';
import { validate } from '../engine/validate';

/** The shapes of engine values, for all that arrives by message or from storage. */

export const cell = v.pipe(v.number(), v.integer(), v.minValue(0));
export const edge = v.strictTuple([cell, cell]);

const side = ({ min, max }: { min: number; max: number }) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const zipSize = { rows: side(LIMITS.side.zip), cols: side(LIMITS.side.zip) };

export const puzzle = v.custom<Puzzle>((value) => validate(value as Puzzle) === undefined);
export const solution = v.array(v.array(cell));

export const zipPuzzle = v.object({
  kind: v.literal('zip'),
  ...zipSize,
  numbers: v.array(cell),
  walls: v.array(edge),
});

export const draft = v.pipe(
  v.object({ ...zipSize, numbers: v.array(v.nullable(cell)), walls: v.array(edge) }),
  v.check((board) => board.numbers.every((each) => each === null || isCell(board, each))),
  v.check((board) => areEdges(board, board.walls)),
);

export const trace = v.object({ filled: v.array(cell), links: v.array(edge) });

export const historyOf = <Schema extends v.GenericSchema>(value: Schema) =>
  v.object({ past: v.array(value), present: value, future: v.array(value) });

export const kindName = v.picklist(['zip', 'numberlink', 'pearl']);
export const difficulty = v.picklist(DIFFICULTIES);
export const marks = v.object({ lines: v.array(edge), crosses: v.array(edge) });

/** A kind's options for generating, without the seed. */
export const choice = v.object({
  kind: kindName,
  rows: v.number(),
  cols: v.number(),
  difficulty: v.optional(difficulty),
  pairs: v.optional(v.number()),
  loop: v.optional(v.picklist(['short', 'long'])),
  walls: v.optional(v.boolean()),
});
export const generateOptions = v.object({ ...choice.entries, seed: v.string() });
