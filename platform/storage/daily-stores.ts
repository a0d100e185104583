import * as v from 'valibot';
import { emptyDraft } from '../../engine/doors/daily';
import { cell, draft, edge, historyOf } from '../schemas';
import { defineStore } from './store';

const settings = v.object({
  noticeAccepted: v.boolean(),
  /** How much of an answer to show. */
  reveal: v.picklist(['path', 'next', 'hints']),
  /** Whether the user wants the automatic offer. It also needs the host permission. */
  offer: v.boolean(),
});
export type Settings = v.InferOutput<typeof settings>;

export const settingsStore = defineStore<Settings>({
  key: 'settings',
  schema: settings,
  initial: { noticeAccepted: false, reveal: 'path', offer: false },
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
