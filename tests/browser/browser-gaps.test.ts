import { expect, onTestFinished, test } from 'vitest';
import { standInPage } from '../../demo/page';
import { ONE_PATH } from '../support/boards';
import { axeViolations, GAME_URL, readClipboard, until } from '../support/extension';
import { button, countOf, textOf, useExtension } from '../support/suite';

const extension = useExtension();
const board = { markup: 'hashed', puzzle: ONE_PATH };
const practiceViews = () =>
  extension.inWorker(async () => {
    const views = await chrome.runtime.getContexts({});
    return views.flatMap(({ contextType, documentUrl }) =>
      documentUrl?.includes('sidepanel.html') ? contextType : [],
    );
  });

test('Options opens Settings in a tab', async () => {
  const popup = await extension.openPopup(await extension.open(board));
  await button(popup, 'Options and tips').click();
  await button(popup, 'Settings and shortcuts').click();
  await expect.poll(practiceViews).toEqual(['TAB']);
});

test('Practice opens in a tab when the panel reports success and never appears', async () => {
  await extension.inWorker(() => {
    globalThis.openPanel = chrome.sidePanel.open;
    chrome.sidePanel.open = async () => {};
  });
  onTestFinished(() => extension.inWorker(() => void (chrome.sidePanel.open = openPanel)));
  await extension.pressShortcut('practice');
  await expect.poll(practiceViews).toEqual(['TAB']);
});

test('a panel that does appear gets no tab beside it', async () => {
  const welcome = await extension.context.newPage();
  await welcome.goto(extension.urlOf('welcome.html'));
  // The reply comes only once the background has decided whether a tab is needed.
  await welcome.evaluate(() =>
    chrome.runtime.sendMessage({ to: 'background', request: { type: 'practice' } }),
  );
  expect(await practiceViews()).toEqual(['SIDE_PANEL']);
});

test.each(['lacks', 'refuses'])(
  'a shortcut marks the toolbar button where the browser %s openPopup',
  async (fault) => {
    await extension.open('<p>No board', 'https://example.test/');
    await extension.inWorker((fault) => {
      globalThis.openPopup = chrome.action.openPopup;
      chrome.action.openPopup = fault === 'lacks' ? undefined : () => Promise.reject(new Error());
    }, fault);
    onTestFinished(() => extension.inWorker(() => void (chrome.action.openPopup = openPopup)));
    const badge = () =>
      extension.inWorker(async () => {
        const [{ id }] = await chrome.tabs.query({ active: true, currentWindow: true });
        return chrome.action.getBadgeText({ tabId: id });
      });
    await extension.pressShortcut('hint');
    await expect.poll(badge).toBe('Click');
    if (fault === 'lacks') await expect.poll(badge).toBe('');
  },
);

test('Settings shows the keys that are really set, and says when one is not', async () => {
  const settings = await extension.context.newPage();
  await settings.goto(extension.urlOf('sidepanel.html#/settings'));
  await countOf(settings.locator('kbd')).toBe(3);
  expect(await settings.getByText('left unset').count()).toBe(0);

  await button(settings, 'Change the shortcuts').click();
  const manager = await until(
    () => extension.context.pages().find((page) => page.url().endsWith('extensions/shortcuts')),
    'the browser’s page of shortcuts',
  );
  await manager.evaluate(async (extensionId) => {
    const set = (commandName, keybinding) =>
      chrome.developerPrivate.updateExtensionCommand({ extensionId, commandName, keybinding });
    await set('hint', '');
    await set('practice', 'Alt+Shift+K');
  }, extension.id);
  // Playwright keeps every page focused, so coming back to the tab would fire nothing.
  await settings.evaluate(() => dispatchEvent(new Event('focus')));
  await textOf(settings.getByRole('main')).toMatch(/hint on the pageNot set.*Shift.?K.*left unset/);
  expect(await axeViolations(settings)).toEqual([]);
});

test('where a page forbids the clipboard, Copy shows its text, selected', async () => {
  const page = await extension.context.newPage();
  await page.route(GAME_URL, (route) =>
    route.fulfill({
      contentType: 'text/html; charset=utf-8',
      headers: { 'Permissions-Policy': 'clipboard-write=()' },
      body: standInPage(board),
    }),
  );
  await page.goto(GAME_URL);
  const overlay = await extension.showOverlay(page);
  await button(overlay, 'Copy solution').click();
  const field = overlay.getByLabel('Text to copy');
  const text = await field.inputValue();
  expect(text).toContain('→→↓←←↓→→');
  expect(await axeViolations(page, 'throughline-overlay')).toEqual([]);
  await page.keyboard.press('ControlOrMeta+c');
  expect(await readClipboard(extension, page)).toBe(text);
  await button(overlay, 'Hide the text').click();
  await countOf(field).toBe(0);
});
