import { dropSitePermission, hasSitePermission, requestSitePermission } from './browser/offer';
import { openPanel } from './browser/panel';
import { listShortcuts } from './browser/shortcuts';
import { activeTab, connectToTab, openInTab } from './browser/tabs';
import { formatPrintLink } from './print-link';
import {
  correctionStore,
  doubtedReadingsStore,
  editorStore,
  settingsStore,
} from './storage/daily-stores';
import {
  bestTimesStore,
  clockStores,
  gameStores,
  preferencesStore,
} from './storage/practice-stores';
import { ask, askToReadImage } from './workers/client';

/** The extension's Host, short of the tab or frame that a screen is about. */
export const extensionHost = {
  ask,
  readImage: askToReadImage,
  stores: {
    settings: settingsStore,
    editor: editorStore,
    correction: correctionStore,
    doubtedReadings: doubtedReadingsStore,
    preferences: preferencesStore,
    bestTimes: bestTimesStore,
    games: gameStores,
    clocks: clockStores,
  },
  browserName: import.meta.env.FIREFOX ? ('firefox' as const) : ('chrome' as const),
  addresses: { editor: '/popup.html?tab', practice: '/sidepanel.html', print: formatPrintLink },
  openInTab,
  listShortcuts,
  sitePermission: {
    has: hasSitePermission,
    request: requestSitePermission,
    drop: dropSitePermission,
  },
};

export async function popupHost() {
  const tab = await activeTab();
  return { ...extensionHost, tab: connectToTab(tab), openPractice: () => openPanel(tab) };
}
