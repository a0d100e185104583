import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { isOrphaned, listen, type PageReport } from '../../platform/messages';
import { readBoard, type Reading } from './reader/read-board';
import { createSession } from './session';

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

  const session = createSession();
  listen('page', (request) => {
    if (request.type === 'read') return reportOf(readBoard());
    return request.type === 'toggle' && session.isOpen() ? session.close() : session.open();
  });
});

function reportOf(reading: Reading): PageReport {
  if (reading.state === 'board') return { state: 'board', puzzle: reading.puzzle };
  if (reading.state === 'doubt')
    return { state: 'doubt', code: reading.code, message: reading.message };
  return reading;
}
