import browser from 'webextension-polyfill';
import { openPanel } from './browser/panel';
import { editShortcuts, listShortcuts } from './browser/shortcuts';
import {
  dropSitePermission,
  hasSitePermission,
  requestSitePermission,
} from './browser/site-permission';
import { activeTab, connectToTab, openInTab } from './browser/tabs';
import { formatPrintLink } from './print-link';
import { memoryArea } from './storage/area';
import { formatBackup, parseBackup } from './storage/backup';
import {
  cardStore,
  correctionStore,
  doubtedReadingsStore,
  editorStore,
  handoverStore,
  helpedFormat,
  hintsStore,
  provedFormat,
} from './storage/daily-stores';
import { settingsStore } from './storage/settings-store';
import { Library } from './storage/library';
import { localArea } from './storage/local-area';
import {
  bestTimesStore,
  learntStore,
  pageSetupStore,
  preferencesStore,
  sketchesStore,
} from './storage/practice-stores';
import { keptByPage, memoryStore } from './storage/private-stores';
import { emptySlotsInto } from './storage/slots';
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
    learnt: learntStore,
    sketches: sketchesStore,
    pageSetup: pageSetupStore,
    handover: handoverStore,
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
    helped: keptByPage(helpedFormat, connected.sendIfAble),
    editor: kept(editorStore),
    correction: kept(correctionStore),
    doubtedReadings: kept(doubtedReadingsStore),
  };
  return { ...extensionHost, stores, tab: connected, openPractice: () => openPanel(tab) };
}

export async function panelHost() {
  const isPrivate = (await browser.windows.getCurrent()).incognito;
  const kept = <Value>(store: DefinedStore<Value>) =>
    isPrivate ? memoryStore(store.format.initial) : store;
  const stores = {
    ...extensionHost.stores,
    bestTimes: kept(bestTimesStore),
    learnt: kept(learntStore),
    sketches: kept(sketchesStore),
    handover: kept(handoverStore),
  };
  const library = new Library(isPrivate ? memoryArea() : localArea);
  async function loadLibrary() {
    await library.load();
    return { foundUnreadable: !isPrivate && (await emptySlotsInto(library)) };
  }
  return { ...extensionHost, stores, library, loadLibrary, formatBackup, parseBackup };
}
