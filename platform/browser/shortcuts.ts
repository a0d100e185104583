import browser from 'webextension-polyfill';
import { settingsStore } from '../storage/daily-stores';
import { openPanel } from './panel';
import { activeTab, forbidsOverlays, linkToPage, type Tab } from './tabs';

/** The shortcuts as they are now: the user can change them, and another extension can take them. */
export async function listShortcuts() {
  const commands = await browser.commands.getAll();
  return commands.flatMap(({ description, shortcut }) =>
    description ? [{ description, keys: shortcut || 'Not set' }] : [],
  );
}

/** In the background: carries out a shortcut. Where it cannot act on the page, the popup opens to say why. */
export async function runShortcut(command: string, focused: Tab | undefined) {
  if (command === 'practice') return openPanel(focused);
  const tab = focused ?? (await activeTab());
  const awaitsNotice = forbidsOverlays(tab) && !(await settingsStore.load()).noticeAccepted;
  const page = awaitsNotice ? undefined : await linkToPage(tab);
  if (page?.expectsBoard) await page.send({ type: command === 'hint' ? 'hint' : 'toggle' });
  else await browser.action.openPopup();
}
