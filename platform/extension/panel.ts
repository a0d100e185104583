import polyfill from 'webextension-polyfill';
import { browser } from 'wxt/browser';
import { openInTab, type BrowserTab } from './tabs';

const PATIENCE_MS = 3000;
const POLL_MS = 50;

/**
 * Opens the side panel, or failing that a tab. Call it with no await since the user's gesture.
 * Firefox never counts a click in the overlay as one.
 */
export async function openPanel(tab: BrowserTab | undefined) {
  if (!(await showPanel(tab).catch(() => false))) await openInTab('/sidepanel.html');
}

async function showPanel(tab: BrowserTab | undefined) {
  if (import.meta.env.FIREFOX) return polyfill.sidebarAction.open().then(() => true);
  await browser.sidePanel.open({ windowId: tab?.windowId ?? browser.windows.WINDOW_ID_CURRENT });
  // Arc reports success and shows nothing.
  for (let waited = 0; waited < PATIENCE_MS; waited += POLL_MS) {
    const panels = await browser.runtime.getContexts({ contextTypes: ['SIDE_PANEL'] });
    if (panels.length > 0) return true;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  return false;
}
