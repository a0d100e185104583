import polyfill from 'webextension-polyfill';
import { browser } from 'wxt/browser';
import { openInTab, type Tab } from './tabs';

/**
 * Opens the side panel, or failing that a tab. Call it with no await since the user's gesture.
 * Firefox never counts a click in the overlay as one.
 */
export async function openPanel(tab: Tab | undefined) {
  try {
    if (import.meta.env.FIREFOX) await polyfill.sidebarAction.open();
    else
      await browser.sidePanel.open({
        windowId: tab?.windowId ?? browser.windows.WINDOW_ID_CURRENT,
      });
  } catch {
    await openInTab('/sidepanel.html');
  }
}
