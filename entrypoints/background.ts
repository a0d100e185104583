import browser from 'webextension-polyfill';
import { defineBackground } from 'wxt/utils/define-background';
import { manageOffer, offerTo } from '../platform/browser/offer';
import { openPanel } from '../platform/browser/panel';
import { runShortcut } from '../platform/browser/shortcuts';
import { askForSite } from '../platform/browser/site-permission';
import { openInTab } from '../platform/browser/tabs';
import { listen } from '../platform/messaging/messages';
import { connectToWorkers } from '../platform/workers/connect';

function main() {
  const forwardToWorkers = connectToWorkers();
  listen('background', (request, sender) => {
    if (request.type === 'practice') return openPanel(sender.tab);
    if (request.type === 'request-site') return askForSite();
    return request.type === 'offer' ? offerTo(sender) : forwardToWorkers(request);
  });
  manageOffer();
  browser.runtime.onInstalled.addListener(
    ({ reason }) => reason === 'install' && openInTab('/welcome.html'),
  );
  browser.commands.onCommand.addListener(runShortcut);
}

export default defineBackground(main);
