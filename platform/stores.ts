import * as v from 'valibot';
import { emptyDraft } from '../engine/zip/draft';
import { draft } from './schemas';
import { defineStore } from './store';

const settings = v.object({ noticeAccepted: v.boolean() });
export type Settings = v.InferOutput<typeof settings>;

export const settingsStore = defineStore({
  key: 'settings',
  schema: settings,
  initial: { noticeAccepted: false },
});

/** The editor's board, with its undo history. */
export const editorStore = defineStore({
  key: 'editor',
  schema: v.object({ past: v.array(draft), present: draft, future: v.array(draft) }),
  initial: { past: [], present: emptyDraft({ rows: 6, cols: 6 }), future: [] },
});
