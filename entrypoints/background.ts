import browser from 'webextension-polyfill';
import { defineBackground } from 'wxt/utils/define-background';
import { manageOffer, offerTo } from '../platform/extension/offer';
import { openPanel } from '../platform/extension/panel';
import { runShortcut } from '../platform/extension/shortcuts';
import { askForSite } from '../platform/extension/site-permission';
import { openInTab } from '../platform/extension/tabs';
import { listen } from '../platform/extension/messages';
import { connectToWorkers } from '../platform/extension/engine-server';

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
