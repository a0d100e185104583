import { browser } from 'wxt/browser';
import type { Tab } from './tabs';

export const openInTab = (path: string) => browser.tabs.create({ url: path });

/** Opens the side panel, or failing that a tab. Call it with no await since the user's gesture. */
export async function openPanel(tab: Tab | undefined) {
  try {
    await browser.sidePanel.open({ windowId: tab?.windowId ?? browser.windows.WINDOW_ID_CURRENT });
  } catch {
    await openInTab('/sidepanel.html');
  }
}
