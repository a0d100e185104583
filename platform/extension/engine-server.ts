import { browser } from 'wxt/browser';
import { createPool } from '../shared/workers/pool';
import { listen, type RequestTo } from './messages';
import { retryOnce, send } from './send';

const WAKE_MS = 1000;

const spawn = () => new Worker('/engine-worker.js');

/** In the offscreen document. It closes itself, as the service worker may be asleep by the time it is idle. */
export const serveEngine = () =>
  listen(
    'offscreen',
    createPool(spawn, () => window.close()),
  );

/** For the background: gives the way to hand a request to wherever the workers run. */
export function connectToWorkers(): (request: RequestTo<'offscreen'>) => Promise<unknown> {
  // Firefox's background is a page, which can start workers itself and is unloaded when idle.
  if (import.meta.env.FIREFOX) return stayingAwake(createPool(spawn));

  let opening: Promise<void> | undefined;
  return async (request) => {
    // One promise covers the check too: a new document is listed before it is listening.
    const reopen = () => (opening ??= openOffscreen().finally(() => (opening = undefined)));
    await opening;
    // Asking first whether it is open would cost every request a round trip.
    return retryOnce(
      () => send('offscreen', request),
      () => retryOnce(() => reopen().then(() => send('offscreen', request))),
    );
  };
}

/** Firefox unloads a background page that has called no extension API for a while, busy workers or not. */
function stayingAwake(serve: ReturnType<typeof createPool>): typeof serve {
  return (request) => {
    const timer = setInterval(() => void browser.runtime.getPlatformInfo(), WAKE_MS);
    return serve(request).finally(() => clearInterval(timer));
  };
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
