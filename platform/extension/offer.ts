import browser, { type Runtime } from 'webextension-polyfill';
import { settingsStore } from './areas';
import { sendToFrame } from './send';
import { SITE } from './site';
import { finishNotedRequest, hasSitePermission } from './site-permission';

/** The automatic offer: the one part that runs on a page unasked, and so needs a host permission. */

const SCRIPT = { id: 'offer', js: ['offer.js'], matches: SITE.origins, allFrames: true };

/** In the background: keeps the script registered just while it is both wanted and allowed. */
export function manageOffer() {
  let syncing = Promise.resolve();
  const resync = () => void (syncing = syncing.then(sync).catch(console.warn));
  settingsStore.watch(resync);
  browser.runtime.onInstalled.addListener(resync);
  browser.runtime.onStartup.addListener(resync);
  browser.permissions.onAdded.addListener(resync);
  if (import.meta.env.FIREFOX) browser.permissions.onAdded.addListener(finishNotedRequest);
  browser.permissions.onRemoved.addListener(async () => {
    // Scripts already in open tabs watch the setting, as they cannot see permissions.
    if (!(await hasSitePermission()))
      await settingsStore.update((settings) => ({ ...settings, offer: false }));
    resync();
  });
}

const isOfferOn = async () => (await settingsStore.load()).offer && hasSitePermission();

async function sync() {
  const wanted = await isOfferOn();
  const registered = (await browser.scripting.getRegisteredContentScripts()).length > 0;
  if (wanted === registered) return;
  if (!wanted) return browser.scripting.unregisterContentScripts();
  await browser.scripting.registerContentScripts([SCRIPT]);
  const tabs = await browser.tabs.query({ url: SITE.origins });
  await Promise.allSettled(
    tabs.map(({ id }) =>
      browser.scripting.executeScript({
        target: { tabId: id!, allFrames: true },
        files: ['/offer.js'],
      }),
    ),
  );
}

/** A frame has seen a board: gives it the full page script, and has that show the chip. */
export async function offerTo({ tab, frameId = 0 }: Runtime.MessageSender) {
  if (tab?.id === undefined || !(await isOfferOn())) return;
  await browser.scripting.executeScript({
    target: { tabId: tab.id, frameIds: [frameId] },
    files: ['/page.js'],
  });
  await sendToFrame(tab.id, frameId, { type: 'offer' });
}
