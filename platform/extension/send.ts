import * as v from 'valibot';
import browser from 'webextension-polyfill';
import type { Context, RequestTo } from './messages';

const reply = v.union([
  v.object({ error: v.string() }),
  v.object({ value: v.optional(v.unknown()) }),
]);

/** The receiver got the request and failed, so sending it again would not help. */
class RequestFailed extends Error {}

export async function send<To extends Exclude<Context, 'page'>>(to: To, request: RequestTo<To>) {
  return unwrap(await browser.runtime.sendMessage({ to, request }));
}

export async function sendToFrame(tabId: number, frameId: number, request: RequestTo<'page'>) {
  return unwrap(await browser.tabs.sendMessage(tabId, { to: 'page', request }, { frameId }));
}

function unwrap(response: unknown): unknown {
  const parsed = v.safeParse(reply, response);
  if (!parsed.success) throw new Error('Nothing answered the request.');
  if ('error' in parsed.output) throw new RequestFailed(parsed.output.error);
  return parsed.output.value;
}

/** A context can be stopped at any moment, and the next request starts it afresh. */
export async function retryOnce<Value>(
  attempt: () => Promise<Value>,
  retry = attempt,
): Promise<Value> {
  try {
    return await attempt();
  } catch (error) {
    if (error instanceof RequestFailed) throw error;
    return retry();
  }
}

/** After the extension is updated or removed, its scripts in open pages live on without it. */
export const isOrphaned = () => !browser.runtime?.id;
