import browser from 'webextension-polyfill';
import { defineBackground } from 'wxt/utils/define-background';
import { forwardToWorkers } from '../platform/engine-host';
import { listen } from '../platform/messages';
import { settingsStore } from '../platform/stores';
import { activeTab, linkToPage, mayHoldBoard, needsNotice, type Tab } from '../platform/tabs';

export default defineBackground(() => {
  listen('background', forwardToWorkers);
  browser.commands.onCommand.addListener(async (command, tab) => {
    if (command === 'toggle-overlay') await commandPage(tab ?? (await activeTab()), 'toggle');
  });
});

/** Where a shortcut cannot act on the page, the popup opens to say why. */
async function commandPage(tab: Tab, type: 'toggle') {
  const page = needsNotice(tab, await settingsStore.load()) ? undefined : await linkToPage(tab);
  if (page && mayHoldBoard(page.report)) await page.send({ type });
  else await browser.action.openPopup();
}
