import browser from 'webextension-polyfill';
import { defineBackground } from 'wxt/utils/define-background';
import { connectToWorkers } from '../platform/engine-host';
import { listen } from '../platform/messages';
import { manageOffer, offerTo } from '../platform/offer';
import { openPanel } from '../platform/panel';
import { settingsStore } from '../platform/stores';
import { activeTab, linkToPage, needsNotice, openInTab, type Tab } from '../platform/tabs';

export default defineBackground(() => {
  const forwardToWorkers = connectToWorkers();
  listen('background', (request, sender) => {
    if (request.type === 'practice') return openPanel(sender.tab);
    return request.type === 'offer' ? offerTo(sender) : forwardToWorkers(request);
  });
  manageOffer();
  browser.runtime.onInstalled.addListener(
    ({ reason }) => reason === 'install' && openInTab('/welcome.html'),
  );
  browser.commands.onCommand.addListener(async (command, tab) => {
    if (command === 'practice') return openPanel(tab);
    await commandPage(tab ?? (await activeTab()), command === 'hint' ? 'hint' : 'toggle');
  });
});

/** Where a shortcut cannot act on the page, the popup opens to say why. */
async function commandPage(tab: Tab, type: 'toggle' | 'hint') {
  const page = needsNotice(tab, await settingsStore.load()) ? undefined : await linkToPage(tab);
  if (page?.expectsBoard) await page.send({ type });
  else await browser.action.openPopup();
}
