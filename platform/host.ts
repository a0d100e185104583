import browser from 'webextension-polyfill';
import { byKind } from '../engine/doors/kinds';
import { openPanel } from './browser/panel';
import { editShortcuts, listShortcuts } from './browser/shortcuts';
import {
  dropSitePermission,
  hasSitePermission,
  requestSitePermission,
} from './browser/site-permission';
import { activeTab, connectToTab, openInTab } from './browser/tabs';
import { formatPrintLink } from './print-link';
import {
  cardStore,
  correctionStore,
  doubtedReadingsStore,
  editorStore,
  hintsStore,
  provedFormat,
  settingsStore,
} from './storage/daily-stores';
import {
  bestTimesStore,
  clockStores,
  gameStores,
  preferencesStore,
} from './storage/practice-stores';
import { keptByPage, memoryStore } from './storage/private-stores';
import type { DefinedStore } from './storage/store';
import { ask, askToReadImage, warmUp } from './workers/client';

/** The extension's Host, short of the tab or frame that a screen is about. */
export const extensionHost = {
  ask,
  readImage: askToReadImage,
  stores: {
    settings: settingsStore,
    card: cardStore,
    hints: hintsStore,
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
  editShortcuts,
  sitePermission: {
    has: hasSitePermission,
    request: requestSitePermission,
    drop: dropSitePermission,
  },
};

export async function popupHost() {
  warmUp();
  const tab = await activeTab();
  const connected = connectToTab(tab);
  const kept = <Value>(store: DefinedStore<Value>) =>
    tab.incognito ? keptByPage(store.format, connected.sendIfAble) : store;
  const stores = {
    ...extensionHost.stores,
    proved: keptByPage(provedFormat, connected.sendIfAble),
    editor: kept(editorStore),
    correction: kept(correctionStore),
    doubtedReadings: kept(doubtedReadingsStore),
  };
  return { ...extensionHost, stores, tab: connected, openPractice: () => openPanel(tab) };
}

export async function panelHost() {
  if (!(await browser.windows.getCurrent()).incognito) return extensionHost;
  const forgetful = <Value>({ format }: DefinedStore<Value>) => memoryStore(format.initial);
  const stores = {
    ...extensionHost.stores,
    bestTimes: forgetful(bestTimesStore),
    games: byKind((kind) => forgetful(gameStores[kind])),
    clocks: byKind((kind) => forgetful(clockStores[kind])),
  };
  return { ...extensionHost, stores };
}
