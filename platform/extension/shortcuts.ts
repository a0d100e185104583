import browser from 'webextension-polyfill';
import { settingsStore } from './areas';
import { openPanel } from './panel';
import { isLinkedIn } from './site';
import { activeTab, linkToPage, openInTab, type BrowserTab } from './tabs';

const BADGE_MS = 10_000;

/** The shortcuts as they are now: the user can change them, and another extension can take them. */
export async function listShortcuts() {
  const commands = await browser.commands.getAll();
  return commands.flatMap(({ description, shortcut }) =>
    description ? [{ description, keys: shortcut || undefined }] : [],
  );
}

export const editShortcuts = () =>
  import.meta.env.FIREFOX
    ? browser.commands.openShortcutSettings()
    : openInTab('chrome://extensions/shortcuts');

/** In the background: carries out a shortcut. Where it cannot act on the page, the popup opens to say why. */
export async function runShortcut(command: string, focused: BrowserTab | undefined) {
  if (command === 'practice') return openPanel(focused);
  const tab = focused ?? (await activeTab());
  const awaitsNotice = isLinkedIn(tab.url) && !(await settingsStore.load()).noticeAccepted;
  const page = awaitsNotice ? undefined : await linkToPage(tab);
  const type = command === 'hint' ? 'hint' : 'toggle';
  if (!page?.expectsBoard || !(await page.send({ type }))) await openPopup(tab);
}

/**
 * Firefox before 149 refuses to open the popup once anything has been
 * awaited. There the toolbar button asks to be clicked instead.
 */
async function openPopup({ id: tabId }: BrowserTab) {
  try {
    await browser.action.openPopup();
  } catch {
    await browser.action.setBadgeText({ tabId, text: 'Click' });
    // By then the tab may have closed, and its badge with it.
    const clear = () => browser.action.setBadgeText({ tabId, text: '' }).catch(() => {});
    setTimeout(clear, BADGE_MS);
  }
}
