import browser from 'webextension-polyfill';
import { formatPrintLink } from '../shared/print-link';
import { memoryArea } from '../shared/storage/area';
import { formatBackup, parseBackup } from '../shared/storage/backup';
import { openLibrary } from '../shared/storage/slots';
import { openStores } from '../shared/storage/stores';
import { areaInPage, localArea, settingsStore } from './areas';
import { ask, askToReadImage, warmUp } from './engine-client';
import { openPanel } from './panel';
import { editShortcuts, listShortcuts } from './shortcuts';
import { dropSitePermission, hasSitePermission, requestSitePermission } from './site-permission';
import { activeTab, connectToTab, openInTab } from './tabs';

/** What each of the extension's pages gives its screens. The page script's is in `frame.ts`. */

const services = {
  ask,
  readImage: askToReadImage,
  addresses: { editor: '/popup.html?tab', practice: '/sidepanel.html', print: formatPrintLink },
  openInTab,
  listShortcuts,
  editShortcuts,
};

export const welcomeHost = {
  ...services,
  stores: { settings: settingsStore },
  browserName: import.meta.env.FIREFOX ? ('firefox' as const) : ('chrome' as const),
};

export async function popupHost() {
  warmUp();
  const active = await activeTab();
  const tab = connectToTab(active);
  const page = areaInPage(tab.sendIfAble);
  return {
    ...services,
    tab,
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
  const boards = (await browser.windows.getCurrent()).incognito ? page : localArea;
  return {
    ...services,
    stores: openStores({ settings: localArea, boards, page }),
    ...openLibrary(boards),
    formatBackup,
    parseBackup,
  };
}
