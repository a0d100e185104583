import browser from 'webextension-polyfill';
import { settingsStore } from './areas';
import { openPanel } from './panel';
import { isLinkedIn } from './site';
import { activeTab, linkToPage, openInTab, type BrowserTab } from './tabs';

const BADGE_MS = 10_000;
const POPUP = '/popup.html';
const FOR_HINT = '#hint';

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
  if (!page?.expectsBoard || !(await page.send({ type }))) await openPopup(tab, type === 'hint');
}

/**
 * Firefox before 149 refuses to open the popup once anything has been
 * awaited. There the toolbar button asks to be clicked instead.
 */
async function openPopup({ id: tabId }: BrowserTab, isForHint: boolean) {
  // The popup may go on to find the board, and must then know not to show its answer.
  if (isForHint) await browser.action.setPopup({ tabId, popup: POPUP + FOR_HINT });
  try {
    await browser.action.openPopup();
  } catch {
    await browser.action.setBadgeText({ tabId, text: 'Click' });
    setTimeout(() => resetButton(tabId), BADGE_MS);
  }
}

/** This never fails, as the tab may have closed by now. */
const resetButton = (tabId: number | undefined) =>
  Promise.allSettled([
    browser.action.setPopup({ tabId, popup: POPUP }),
    browser.action.setBadgeText({ tabId, text: '' }),
  ]);

/** In the popup: whether the Hint shortcut opened it. That holds for this opening only. */
export function takeHintRequest({ id }: BrowserTab): boolean {
  const isForHint = location.hash === FOR_HINT;
  if (isForHint) void resetButton(id);
  return isForHint;
}
