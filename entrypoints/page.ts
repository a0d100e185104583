import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { createController } from '../components/overlay/controller';
import { isOrphaned } from '../platform/extension/send';
import { frameHost, serveFrame } from '../platform/extension/frame';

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

  const host = frameHost();
  serveFrame(host, createController(host));
});
