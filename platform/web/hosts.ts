import { formatPrintLink, parsePrintLink, type PrintRequest } from '../shared/print-link';
import { memoryArea } from '../shared/storage/area';
import { formatBackup, parseBackup } from '../shared/storage/backup';
import { openLibrary } from '../shared/storage/slots';
import { openStores } from '../shared/storage/stores';
import { createEngineClient } from '../shared/workers/client';
import { createPool } from '../shared/workers/pool';
import { openIndexedArea } from './area';

/** What the site's pages give their screens. `spawn` starts an engine worker. */
export async function webHost(spawn: () => Worker) {
  if (!isSecureContext) {
    document.body.textContent = 'Throughline must be served over HTTPS, or from localhost.';
    throw new Error(document.body.textContent);
  }
  const lasting = await openIndexedArea().catch(() => undefined);
  const area = lasting ?? memoryArea();
  // A page that was frozen in the history has missed what other tabs wrote.
  addEventListener('pageshow', ({ persisted }) => persisted && lasting && location.reload());
  const library = openLibrary(area);
  const hasUnsaved = () =>
    library.library.hasUnsaved() || (!lasting && library.library.games().length > 0);
  return {
    hasUnsaved,
    ...createEngineClient(createPool(spawn)),
    stores: openStores({ settings: area, boards: area, page: memoryArea() }),
    ...library,
    isStorageRefused: !lasting,
    formatBackup,
    parseBackup,
    site: new URL('.', location.href).href,
    async openPrint(request: PrintRequest) {
      // A new tab may be blocked, so one is used only if leaving this page would lose moves.
      if (!hasUnsaved()) return location.assign(formatPrintLink(request));
      if (!open(formatPrintLink(request))) throw new Error('Allow pop-ups, and press Print again.');
    },
  };
}

export async function webPrintHost(spawn: () => Worker) {
  const request = parsePrintLink(location.hash);
  return {
    ...(await webHost(spawn)),
    addresses: { app: './' },
    isPrivate: false,
    request,
    isLinkDamaged: !request && location.hash.length > 1,
    keepRequest: (kept: PrintRequest) => history.replaceState(null, '', formatPrintLink(kept)),
  };
}
