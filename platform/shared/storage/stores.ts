import * as v from 'valibot';
import { byKind, nearestOffered, starterOf } from '../../../engine/doors/kinds';
import { bestTimes, choice, count, historyOf, kindName, learnt, pageSetup } from '../schemas';
import { defineStore } from './store';

export const bestTimesStore = defineStore({ key: 'best-times', schema: bestTimes, initial: {} });

export const learntStore = defineStore({ key: 'learnt', schema: learnt, initial: [] });

/** How the last booklet was laid out. */
export const pageSetupStore = defineStore<v.InferOutput<typeof pageSetup>>({
  key: 'page-setup',
  schema: pageSetup,
  initial: { perPage: 4, nameLines: false, answers: 'back', isLandscape: false, isLarge: false },
});

const sketch = v.pipe(
  v.object({
    rows: count,
    cols: count,
    clues: v.array(count),
    hasVariant: v.optional(v.boolean()),
  }),
  v.check(({ rows, cols, clues }) => clues.length === rows * cols && rows > 1 && cols > 1),
);

/** The boards that the user is setting in the panel, with their undo histories. */
export const sketchesStore = defineStore({
  key: 'sketches',
  schema: v.object(byKind(() => v.optional(historyOf(sketch)))),
  initial: byKind(() => undefined),
});

const preferences = v.object({
  kind: kindName,
  showsBrokenRules: v.boolean(),
  drawsFreely: v.optional(v.boolean(), false),
  finishesByCrosses: v.optional(v.boolean(), false),
  damageTold: v.optional(v.string()),
  // A kind that is newer than the saved preferences starts as it would for a new player.
  choices: v.object(byKind((kind) => v.optional(choice, starterOf(kind)))),
});
export type Preferences = v.InferOutput<typeof preferences>;

const withChoices = v.looseObject({ choices: v.record(v.string(), choice) });

/** Version 1 could hold a choice of edition 1, whose sizes and pair counts were not today's. */
function withOfferedChoices(old: unknown) {
  const saved = v.parse(withChoices, old);
  const choices = Object.entries(saved.choices).map(([kind, each]) => [kind, nearestOffered(each)]);
  return { ...saved, choices: Object.fromEntries(choices) };
}

export const preferencesStore = defineStore<Preferences>({
  key: 'practice',
  schema: preferences,
  migrations: [withOfferedChoices],
  initial: {
    kind: 'zip',
    showsBrokenRules: true,
    drawsFreely: false,
    finishesByCrosses: false,
    choices: byKind(starterOf),
  },
});
