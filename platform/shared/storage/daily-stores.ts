import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { emptyDraft } from '../../../engine/doors/daily';
import { cell, draft, edge, historyOf, puzzle } from '../schemas';
import { pageGames } from './page-games';
import { keptInPage } from './private-stores';
import { settingsStore } from './settings-store';
import { defineStore } from './store';

const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

/** Where the user has put the overlay's card, and whether it is folded. */
export const cardStore = defineStore({
  key: 'card',
  schema: v.object({
    isFolded: v.boolean(),
    spot: v.optional(v.object({ across: share, down: share, isOverBoard: v.boolean() })),
  }),
  initial: { isFolded: false },
});

/** The editor's board, with its undo history. */
export const editorStore = defineStore({
  key: 'editor',
  schema: historyOf(draft),
  initial: { past: [], present: emptyDraft({ rows: 6, cols: 6 }), future: [] },
});

/** The user's changes to a board that was misread from a page. They apply while it reads as `of`. */
export const correctionStore = defineStore({
  key: 'correction',
  schema: v.nullable(v.object({ of: draft, history: historyOf(draft) })),
  initial: null,
});

/** What was doubtful in the screenshots that the editor has read, oldest first, until each is confirmed. */
export const doubtedReadingsStore = defineStore({
  key: 'reviews',
  schema: v.array(
    v.object({
      of: draft,
      picture: v.pipe(v.string(), v.startsWith('data:image/')),
      doubts: v.object({ cells: v.array(cell), walls: v.array(edge), notes: v.array(v.string()) }),
    }),
  ),
  initial: [],
});

export const hintsStore = defineStore({
  key: 'hints',
  schema: v.object({ startsAtWhy: v.boolean(), showsLabels: v.boolean() }),
  initial: { startsAtWhy: false, showsLabels: false },
});

/** The lines that hints have shown. Only the page holds them, for as long as it lives. */
export const provedFormat = {
  key: 'proved',
  schema: v.array(v.object({ board: v.string(), lines: v.array(edge) })),
  initial: [],
};

/** The boards on which a hint or the path has been shown, held in the same way. */
export const helpedFormat = { key: 'helped', schema: v.array(v.string()), initial: [] };

/** What the popup or the overlay asks the panel to show, until it has. */
export const handoverStore = defineStore({
  key: 'handover',
  schema: v.nullable(
    v.variant('to', [
      v.object({ to: v.literal('review'), id: v.string() }),
      v.object({ to: v.literal('play'), id: v.string(), puzzle, helped: v.boolean() }),
    ]),
  ),
  initial: null,
  isFleeting: true,
});

/** What the page script stores. In a private window, a board stays in the page. */
export function overlayStores() {
  const { key, initial } = correctionStore.format;
  const isPrivate = browser.extension.inIncognitoContext;
  const correction = isPrivate ? keptInPage(key, initial) : correctionStore;
  return {
    settings: settingsStore,
    card: cardStore,
    hints: hintsStore,
    correction,
    handover: handoverStore,
    pageGames: isPrivate ? undefined : pageGames,
    proved: keptInPage<v.InferOutput<typeof provedFormat.schema>>(
      provedFormat.key,
      provedFormat.initial,
    ),
    helped: keptInPage<string[]>(helpedFormat.key, helpedFormat.initial),
  };
}
