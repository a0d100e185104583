import * as v from 'valibot';
import { byKind, nearestOffered, starterOf } from '../../../engine/doors/kinds';
import {
  bestTimes,
  choice,
  days,
  edge,
  kindName,
  learnt,
  marks,
  pageSetup,
  puzzle,
  reveal,
} from '../schemas';
import type { Area } from './area';
import { correctionFormat, editorFormat } from './editor-formats';
import { settingsFormat } from './settings-format';
import { defineFormat, openStore } from './store';

const bestTimesFormat = defineFormat({ key: 'best-times', schema: bestTimes, initial: {} });

const learntFormat = defineFormat({ key: 'learnt', schema: learnt, initial: [] });

const solvedDaysFormat = defineFormat({ key: 'solved-days', schema: days, initial: [] });

/** How the last booklet was laid out. */
const pageSetupFormat = defineFormat({
  key: 'page-setup',
  schema: pageSetup,
  initial: { perPage: 4, nameLines: false, answers: 'back', isLandscape: false, isLarge: false },
});

const preferences = v.object({
  kind: kindName,
  showsBrokenRules: v.boolean(),
  drawsFreely: v.optional(v.boolean(), false),
  finishesByCrosses: v.optional(v.boolean(), false),
  coloursPieces: v.optional(v.boolean(), false),
  reveal: v.optional(reveal, 'hints'),
  filters: v.optional(
    v.object({
      kind: v.optional(kindName),
      state: v.optional(v.picklist(['unfinished', 'solved'])),
      times: v.optional(v.string()),
    }),
    {},
  ),
  safariTold: v.optional(v.boolean()),
  site: v.optional(v.string()),
  damageTold: v.optional(v.string()),
  // A kind that is newer than the saved preferences starts as it would for a new player.
  choices: v.object(byKind((kind) => v.optional(choice, starterOf(kind)))),
});

const withChoices = v.looseObject({ choices: v.record(v.string(), choice) });

/** Version 1 could hold a choice of edition 1, whose sizes and pair counts were not today's. */
function withOfferedChoices(old: unknown) {
  const saved = v.parse(withChoices, old);
  const choices = Object.entries(saved.choices).map(([kind, each]) => [kind, nearestOffered(each)]);
  return { ...saved, choices: Object.fromEntries(choices) };
}

const preferencesFormat = defineFormat({
  key: 'practice',
  schema: preferences,
  migrations: [withOfferedChoices],
  initial: {
    kind: 'zip',
    showsBrokenRules: true,
    drawsFreely: false,
    finishesByCrosses: false,
    coloursPieces: false,
    reveal: 'hints',
    filters: {},
    choices: byKind(starterOf),
  },
});

const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

const cardFormat = defineFormat({
  key: 'card',
  schema: v.object({
    isFolded: v.boolean(),
    spot: v.optional(v.object({ across: share, down: share, isOverBoard: v.boolean() })),
  }),
  initial: { isFolded: false },
});

const hintsFormat = defineFormat({
  key: 'hints',
  schema: v.object({ startsAtWhy: v.boolean(), showsLabels: v.boolean() }),
  initial: { startsAtWhy: false, showsLabels: false },
});

const provedFormat = defineFormat({
  key: 'proved',
  schema: v.array(v.object({ board: v.string(), lines: v.array(edge) })),
  initial: [],
});

const helpedFormat = defineFormat({ key: 'helped', schema: v.array(v.string()), initial: [] });

const playedFormat = { ...helpedFormat, key: 'played' };

const handoverFormat = defineFormat({
  key: 'handover',
  schema: v.nullable(
    v.variant('to', [
      v.object({ to: v.literal('review'), id: v.string() }),
      v.object({ to: v.literal('play'), id: v.string(), puzzle, marks: v.optional(marks) }),
    ]),
  ),
  initial: null,
  overwritesUnread: true,
});

interface Areas {
  settings: Area;
  /** For all that holds a board or tells of one. In a private window it must not be a lasting area. */
  boards: Area;
  /** For what lasts only as long as the page that it is about. */
  page: Area;
}

/** Every store. `components/host/stores.ts` says what each value means. */
export const openStores = ({ settings, boards, page }: Areas) => ({
  settings: openStore(settings, settingsFormat),
  preferences: openStore(settings, preferencesFormat),
  hints: openStore(settings, hintsFormat),
  card: openStore(settings, cardFormat),
  pageSetup: openStore(settings, pageSetupFormat),
  editor: openStore(boards, editorFormat),
  correction: openStore(boards, correctionFormat),
  helped: openStore(boards, helpedFormat),
  played: openStore(boards, playedFormat),
  bestTimes: openStore(boards, bestTimesFormat),
  learnt: openStore(boards, learntFormat),
  solvedDays: openStore(boards, solvedDaysFormat),
  handover: openStore(boards, handoverFormat),
  proved: openStore(page, provedFormat),
});
