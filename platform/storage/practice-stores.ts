import * as v from 'valibot';
import { areEdges, isCell } from '../../engine/doors/core';
import {
  byKind,
  nearestOffered,
  NEWEST_EDITION,
  starterOf,
  type Choice,
  type Game,
} from '../../engine/doors/kinds';
import { choice, difficulty, generateOptions, kindName, marks, puzzle, solution } from '../schemas';
import { defineStore } from './store';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const game: v.GenericSchema<unknown, Game> = v.pipe(
  v.object({
    id: v.string(),
    puzzle,
    solution: v.optional(solution),
    difficulty: v.optional(difficulty),
    options: v.optional(generateOptions),
    notice: v.optional(v.string()),
    moves: v.array(v.object({ added: marks, removed: marks })),
    played: count,
    helped: v.boolean(),
    finishedIn: v.optional(count),
  }),
  v.check((saved) => {
    const edges = saved.moves.flatMap(({ added }) => [...added.lines, ...added.crosses]);
    const cells = saved.solution?.flat() ?? [];
    return (
      saved.played <= saved.moves.length &&
      areEdges(saved.puzzle, edges) &&
      cells.every((each) => isCell(saved.puzzle, each))
    );
  }),
);

/** Each kind's game, and the half-played one that it replaced. */
export const gameStores = byKind((kind) =>
  defineStore({
    key: `game:${kind}`,
    schema: v.object({
      current: v.optional(game),
      replaced: v.optional(v.object({ game, seconds: count })),
    }),
    initial: {},
  }),
);

/** Apart from the game, so that a clock ticking in one window never overwrites a move in another. */
export const clockStores = byKind((kind) =>
  defineStore({
    key: `clock:${kind}`,
    schema: v.object({ game: v.string(), seconds: count }),
    initial: { game: '', seconds: 0 },
  }),
);

/** Seconds, by kind, size and level. */
export const bestTimesStore = defineStore({
  key: 'best-times',
  schema: v.record(v.string(), count),
  initial: {},
});

/** A choice that was saved before there were editions was not a choice of edition 1. */
const preferredChoice = v.pipe(
  choice,
  v.transform((saved): Choice =>
    saved.edition ? saved : nearestOffered({ ...saved, edition: NEWEST_EDITION }),
  ),
);

const preferences = v.object({
  kind: kindName,
  showsBrokenRules: v.boolean(),
  // A kind that is newer than the saved preferences starts as it would for a new player.
  choices: v.object(byKind((kind) => v.optional(preferredChoice, starterOf(kind)))),
});
export type Preferences = v.InferOutput<typeof preferences>;

export const preferencesStore = defineStore<Preferences>({
  key: 'practice',
  schema: preferences,
  initial: {
    kind: 'zip',
    showsBrokenRules: true,
    choices: byKind(starterOf),
  },
});
