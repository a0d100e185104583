import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { createSession } from '../components/overlay/controller';
import { isOrphaned, send } from '../platform/extension/send';
import { createFrame, serveFrame } from '../platform/extension/frame';
import { overlayStores } from '../platform/shared/storage/daily-stores';
import { ask } from '../platform/extension/engine-client';

declare global {
  /** Set in the extension's own world, which the page cannot see. */
  var throughlineIsAlive: (() => boolean) | undefined;
}

/**
 * The content script. It is injected on demand and listed nowhere in the manifest. WXT's content
 * script wrapper is left out because it announces the extension's ID to the page.
 */
export default defineUnlistedScript(() => {
  if (globalThis.throughlineIsAlive?.()) return;
  globalThis.throughlineIsAlive = () => !isOrphaned();

  const frame = createFrame();
  const session = createSession({
    ask,
    frame,
    stores: overlayStores(),
    openPractice: () => send('background', { type: 'practice' }),
  });
  serveFrame(frame, session);
});
