import browser from 'webextension-polyfill';
import { parsePrintLink, type PrintRequest } from '../shared/print-link';
import { memoryArea } from '../shared/storage/area';
import { formatBackup, parseBackup } from '../shared/storage/backup';
import { openLibrary } from '../shared/storage/slots';
import { openStores } from '../shared/storage/stores';
import { areaInPage, localArea } from './areas';
import { ask, askToReadImage } from './engine-client';
import { openPanel } from './panel';
import { linkOfThisTab, openPrintTab } from './print-tab';
import { editShortcuts, listShortcuts, takeHintRequest } from './shortcuts';
import { dropSitePermission, hasSitePermission, requestSitePermission } from './site-permission';
import { activeTab, connectToTab, openInTab } from './tabs';

/** What each of the extension's pages gives its screens. The page script's is in `frame.ts`. */

const services = {
  ask,
  readImage: askToReadImage,
  addresses: { editor: '/popup.html?tab', app: '/sidepanel.html' },
  openInTab,
  listShortcuts,
  editShortcuts,
};

export const welcomeHost = {
  ...services,
  stores: openStores({ settings: localArea, boards: localArea, page: memoryArea() }),
  browserName: import.meta.env.FIREFOX ? ('firefox' as const) : ('chrome' as const),
};

export async function popupHost() {
  const active = await activeTab();
  const tab = connectToTab(active);
  const page = areaInPage(tab.sendIfAble);
  return {
    ...services,
    tab,
    isForHint: takeHintRequest(active),
    stores: openStores({ settings: localArea, boards: tab.isPrivate ? page : localArea, page }),
    openPractice: () => openPanel(active),
    sitePermission: {
      has: hasSitePermission,
      request: requestSitePermission,
      drop: dropSitePermission,
    },
  };
}

export async function panelHost() {
  const page = memoryArea();
  const isPrivate = (await browser.windows.getCurrent()).incognito;
  const boards = isPrivate ? page : localArea;
  return {
    ...services,
    stores: openStores({ settings: localArea, boards, page }),
    ...openLibrary(boards),
    site: import.meta.env.WXT_SITE as string | undefined,
    formatBackup,
    parseBackup,
    openPrint: (request: PrintRequest) => openPrintTab(request, isPrivate),
  };
}

export async function printHost() {
  const [host, { hash, isPrivate, keep }] = await Promise.all([panelHost(), linkOfThisTab()]);
  const page = memoryArea();
  const request = parsePrintLink(hash);
  return {
    ...host,
    ...(isPrivate && { stores: openStores({ settings: localArea, boards: page, page }) }),
    isPrivate,
    request,
    isLinkDamaged: !request && hash.length > 1,
    keepRequest: keep,
  };
}
