import browser from 'webextension-polyfill';
import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { isOrphaned, listen, type PageReport } from '../../platform/messages';
import type { Reading } from './reader/read-board';
import { describeStructure } from './reader/structure';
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
    switch (request.type) {
      case 'read':
        return reportOf(session.read(), session.pictured.sighting() !== undefined);
      case 'describe':
        return describeStructure(browser.runtime.getManifest().version);
      case 'mark-view':
        session.close();
        session.pictured.markView();
        return nextPaint();
      case 'pin':
        session.pictured.pin(request.puzzle, request.box);
        return session.show();
      default:
        return session[request.type]();
    }
  });
});

const nextPaint = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** A reading without its elements, so that it can be sent. */
function reportOf(reading: Reading, isPictured: boolean): PageReport {
  if (reading.state === 'absent') return reading;
  if (reading.state === 'board')
    return { state: 'board', puzzle: reading.puzzle, trace: reading.trace, isPictured };
  const { code, message, draft, trace } = reading;
  return { state: 'doubt', code, message, draft, trace };
}
