import browser from 'webextension-polyfill';
import { openPanel } from './panel';
import { editShortcuts, listShortcuts } from './shortcuts';
import { dropSitePermission, hasSitePermission, requestSitePermission } from './site-permission';
import { activeTab, connectToTab, openInTab } from './tabs';
import { formatPrintLink } from '../shared/print-link';
import { memoryArea } from '../shared/storage/area';
import { formatBackup, parseBackup } from '../shared/storage/backup';
import {
  cardStore,
  correctionStore,
  doubtedReadingsStore,
  editorStore,
  handoverStore,
  helpedFormat,
  hintsStore,
  provedFormat,
} from '../shared/storage/daily-stores';
import { settingsStore } from '../shared/storage/settings-store';
import { Library } from '../shared/storage/library';
import { localArea } from './areas';
import {
  bestTimesStore,
  learntStore,
  pageSetupStore,
  preferencesStore,
  sketchesStore,
} from '../shared/storage/stores';
import { keptByPage, memoryStore } from '../shared/storage/private-stores';
import { emptySlotsInto } from '../shared/storage/slots';
import type { DefinedStore } from '../shared/storage/store';
import { ask, askToReadImage, warmUp } from './engine-client';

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
