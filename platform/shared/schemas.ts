import * as v from 'valibot';
import { areEdges, DIFFICULTIES, isWithin } from '../../engine/doors/core';
import {
  KIND_NAMES,
  KINDS,
  PAPERS,
  PER_PAGE,
  TRIMS,
  validate,
  type Puzzle,
} from '../../engine/doors/kinds';

/** The shapes of engine values, for all that arrives by message or from storage. */

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const cell = count;
export const edge = v.strictTuple([cell, cell]);
export const puzzle = v.custom<Puzzle>((value) => validate(value as Puzzle) === undefined);
export const solution = v.array(v.array(cell));

export const historyOf = <Schema extends v.GenericSchema>(value: Schema) =>
  v.object({ past: v.array(value), present: value, future: v.array(value) });

export const kindName = v.picklist(KIND_NAMES);
export const difficulty = v.picklist(DIFFICULTIES);
export const marks = v.object({ lines: v.array(edge), crosses: v.array(edge) });

const repertoires = KIND_NAMES.map((kind) => KINDS[kind].repertoire);
const ownOptions: object = Object.fromEntries([
  ...repertoires
    .flatMap(({ varieties }) => varieties)
    .map(({ key, values }) => [
      key,
      v.optional(v.union(values.map(({ value }) => v.literal(value)))),
    ]),
  ...repertoires
    .flatMap(({ count }) => count ?? [])
    .map(({ key }) => [key, v.optional(v.number())]),
]);

/** A kind's options for generating, without the seed. */
export const choice = v.object({
  ...ownOptions,
  kind: kindName,
  rows: v.number(),
  cols: v.number(),
  difficulty: v.optional(difficulty),
  // What was saved or linked before editions were numbered is edition 1.
  edition: v.optional(v.number(), 1),
  technique: v.optional(v.string()),
});
export const generateOptions = v.object({ ...choice.entries, seed: v.string() });

/** Seconds, by kind, size and level. */
export const bestTimes = v.record(v.string(), count);
/** The lessons whose positions have been solved, each as `kind/technique`. */
export const learnt = v.array(v.string());

export const days = v.array(v.pipe(v.string(), v.isoDate()));
/** How much of an answer to show. */
export const reveal = v.picklist(['path', 'next', 'hints']);

export const pageSetup = v.object({
  perPage: v.pipe(v.number(), v.values([0, ...PER_PAGE])),
  nameLines: v.boolean(),
  answers: v.picklist(['back', 'alone', 'none']),
  isLandscape: v.boolean(),
  isLarge: v.boolean(),
  trim: v.optional(v.picklist(TRIMS)),
  paper: v.optional(v.picklist(PAPERS)),
  showsCodes: v.optional(v.boolean()),
  showsQr: v.optional(v.boolean()),
  showsFooter: v.optional(v.boolean()),
});

export const draft = v.pipe(
  v.object({
    kind: kindName,
    rows: count,
    cols: count,
    clues: v.array(count),
    walls: v.array(edge),
    isVariant: v.optional(v.literal(true)),
    colours: v.optional(v.array(v.pipe(v.string(), v.hexColor()))),
    labels: v.optional(v.array(v.string())),
  }),
  v.check(({ kind, rows, cols }) =>
    [rows, cols].every((side) => isWithin(side, KINDS[kind].sides)),
  ),
  v.check(
    (board) => board.clues.length === board.rows * board.cols && areEdges(board, board.walls),
  ),
);

export const trace = v.object({
  filled: v.array(cell),
  links: v.array(edge),
  crosses: v.optional(v.array(edge)),
});
