import * as v from 'valibot';
import { reveal } from '../schemas';
import { defineFormat } from './store';

const settings = v.object({
  noticeAccepted: v.boolean(),
  /** Fields with a default are newer than the first data of this version. */
  hereOnly: v.optional(v.boolean(), false),
  showsBeads: v.optional(v.boolean(), false),
  reveal,
  /** Whether the user wants the automatic offer. It also needs the host permission. */
  offer: v.boolean(),
});

export const settingsFormat = defineFormat({
  key: 'settings',
  schema: settings,
  initial: {
    noticeAccepted: false,
    hereOnly: false,
    showsBeads: false,
    reveal: 'path',
    offer: false,
  },
});
