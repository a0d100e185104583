import * as v from 'valibot';
import browser, { type Runtime } from 'webextension-polyfill';
import { messageOf } from '../../engine/doors/core';
import { draft, marks, puzzle, trace } from '../shared/schemas';

const engineRequests = [
  // The engine checks a job's input itself, and can say better what is wrong with it.
  v.object({ type: v.literal('run'), id: v.string(), name: v.string(), input: v.looseObject({}) }),
  v.object({ type: v.literal('cancel'), id: v.string() }),
  v.object({ type: v.literal('progress'), id: v.string() }),
] as const;

/** A board in a picture of the tab. Its box is in shares of the picture. */
export const picturedBoard = v.object({
  puzzle,
  marks: v.optional(marks),
  box: v.object({ left: v.number(), top: v.number(), width: v.number(), height: v.number() }),
});

/** What each context accepts. */
const REQUESTS = {
  background: v.variant('type', [
    ...engineRequests,
    v.object({ type: v.literal('offer') }),
    v.object({ type: v.literal('practice') }),
    v.object({ type: v.literal('request-site') }),
  ]),
  offscreen: v.variant('type', engineRequests),
  page: v.variant('type', [
    v.object({
      type: v.picklist([
        'read',
        'read-afresh',
        'describe',
        'show-if-sure',
        'clear-view',
        'toggle',
        'hint',
        'offer',
        'mark-view',
        'ignore-cover',
      ]),
    }),
    v.object({ type: v.literal('get-items'), keys: v.nullable(v.array(v.string())) }),
    v.object({ type: v.literal('set-items'), items: v.record(v.string(), v.unknown()) }),
    v.object({ type: v.literal('show'), withHint: v.boolean() }),
    v.object({ type: v.literal('pin'), ...picturedBoard.entries, withHint: v.boolean() }),
  ]),
};

export type Context = keyof typeof REQUESTS;
export type RequestTo<To extends Context> = v.InferOutput<(typeof REQUESTS)[To]>;

/** What a frame found when it looked for a board. */
export const pageReport = v.variant('state', [
  v.object({
    state: v.literal('board'),
    puzzle,
    trace: v.optional(trace),
    /** Read from a picture of the tab, so it does not follow the page. */
    isPictured: v.optional(v.boolean()),
    isByLook: v.optional(v.boolean()),
  }),
  v.object({
    state: v.literal('doubt'),
    code: v.string(),
    message: v.string(),
    draft: v.optional(draft),
    trace: v.optional(trace),
    isByLook: v.optional(v.boolean()),
  }),
  v.object({
    state: v.literal('absent'),
    onGamePage: v.boolean(),
    hasSquareCanvas: v.optional(v.boolean()),
    reason: v.optional(v.string()),
  }),
]);
export type PageReport = v.InferOutput<typeof pageReport>;

/** Answers the requests addressed to one context. Call it as the context starts, not after an await. */
export function listen<To extends Context>(
  to: To,
  handle: (request: RequestTo<To>, sender: Runtime.MessageSender) => unknown,
) {
  const address = v.object({ to: v.literal(to), request: v.unknown() });
  const answer = async (request: unknown, sender: Runtime.MessageSender) => {
    const parsed = v.safeParse(REQUESTS[to], request);
    if (!parsed.success) return { error: `Malformed message: ${parsed.issues[0].message}` };
    try {
      return { value: await handle(parsed.output, sender) };
    } catch (error) {
      return { error: messageOf(error) };
    }
  };
  // Every context hears every message, and the first reply wins: stay silent unless addressed.
  browser.runtime.onMessage.addListener((message: unknown, sender: Runtime.MessageSender) =>
    v.is(address, message) ? answer(message.request, sender) : undefined,
  );
}
