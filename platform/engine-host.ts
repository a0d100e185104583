import { browser } from 'wxt/browser';
import { retryOnce, send, type RequestTo } from './messages';

let opening: Promise<void> | undefined;

/** Hands a request from the background to wherever the workers run. */
export function forwardToWorkers(request: RequestTo<'offscreen'>): Promise<unknown> {
  return retryOnce(async () => {
    // One promise covers the check too: a new document is listed before it is listening.
    await (opening ??= openOffscreen().finally(() => (opening = undefined)));
    return send('offscreen', request);
  });
}

async function openOffscreen() {
  const open = await browser.runtime.getContexts({ contextTypes: ['OFFSCREEN_DOCUMENT'] });
  if (open.length > 0) return;
  await browser.offscreen.createDocument({
    url: '/offscreen.html',
    reasons: ['WORKERS'],
    justification: 'Solves puzzles in a worker, so that pages stay responsive.',
  });
}
