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
  listen('page', ({ type }) => (type === 'read' ? reportOf(readBoard()) : session[type]()));
});

/** A reading without its elements, so that it can be sent. */
function reportOf(reading: Reading): PageReport {
  if (reading.state === 'absent') return reading;
  if (reading.state === 'board')
    return { state: 'board', puzzle: reading.puzzle, trace: reading.trace };
  const { code, message, draft, trace } = reading;
  return { state: 'doubt', code, message, draft, trace };
}
