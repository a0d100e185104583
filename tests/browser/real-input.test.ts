import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { EXAMPLE } from '../../engine/kinds/zip/puzzle';
import { hasDisplayTools } from '../../scripts/find-browser.mjs';
import { answerTo } from '../support/answers';
import { ONE_PATH } from '../support/boards';
import { startDisplay } from '../support/display';
import { GAME_URL, NO_NETWORK, startExtension, until } from '../support/extension';
import { generateIn, panelOf } from '../support/panel';
import { button, countOf, movesIn, statusIn } from '../support/suite';

const SITE = 'https://www.linkedin.com/*';
/** Chrome would otherwise ignore clicks on a prompt that come quickly after one another. */
const ARGS = [NO_NETWORK, '--disable-input-event-activation-protection'];
/** The prompt's last button lies this far right of the window's middle, at one of these depths. */
const ALLOW = { across: 180, depths: [200, 220, 240, 260, 280, 300, 320] };

describe.skipIf(!hasDisplayTools())('with real keys, in a real window', () => {
  let display, extension, page;
  // Chrome never asks twice for what it once granted, so each test has a new profile.
  beforeEach(async () => {
    display = await startDisplay();
    extension = await startExtension({
      args: ARGS,
      headless: false,
      display: display.name,
      allowsPrivateWindows: true,
    });
    page = await extension.open({ markup: 'hashed', puzzle: ONE_PATH });
    // With no window manager, keys go to the window under the pointer.
    display.xdotool('mousemove', 100, 600);
  });
  afterEach(async () => {
    await extension.context.close().finally(display.close);
    expect(extension.errors).toEqual([]);
  });

  const settings = async () => (await extension.stored()).settings.data;
  const offerBox = (popup) => popup.getByLabel('Offer help automatically');

  /** A new window loses keys until it is on the screen, so this presses one until the page hears it. */
  async function focus(tab) {
    await tab.evaluate(() => {
      window.isHeard = false;
      addEventListener('keyup', () => (window.isHeard = true));
    });
    await until(() => {
      display.click({ x: 100, y: 600 });
      display.press('F9');
      return tab.evaluate(() => window.isHeard);
    }, 'the window to take keys');
  }

  async function openOptions() {
    const popup = await extension.openPopup(page);
    await button(popup, 'Options and tips').click();
    return popup;
  }

  /** Ticks the box, and returns a way to give the browser's prompt its answer. */
  async function ask(popup) {
    // Only listens in, as nothing else shows that a refusal has arrived.
    await extension.inWorker(() => {
      const { request } = chrome.permissions;
      chrome.permissions.request = async (...input) =>
        (globalThis.answer = await request(...input));
    });
    await offerBox(popup).click();
    const { left, top, width } = await extension.inWorker(() => chrome.windows.getCurrent());
    const x = left + width / 2 + ALLOW.across;
    // Allow is disabled at first, and nothing says when the prompt is ready, so this goes on pressing.
    function press(choice) {
      if (choice === 'Deny') display.press('Escape');
      else for (const depth of ALLOW.depths) display.click({ x, y: top + depth });
      return extension.inWorker(() => globalThis.answer);
    }
    return (choice) => expect.poll(() => press(choice)).toBe(choice === 'Allow');
  }

  test('Deny changes nothing, and nor does a later grant that the offer did not ask for', async () => {
    await extension.setSettings({ noticeAccepted: false });
    const before = await extension.stored();
    const popup = await openOptions();
    const answer = await ask(popup);
    await until(() => popup.isClosed(), 'the prompt to close the popup');
    expect(await extension.stored()).toEqual(before);
    await answer('Deny');

    const manager = await extension.context.newPage();
    await manager.goto('chrome://extensions');
    await manager.evaluate(
      ([id, site]) => chrome.developerPrivate.addHostPermission(id, site),
      [extension.id, SITE],
    );
    const isGranted = await extension
      .viewAt('welcome.html')
      .evaluate((site) => chrome.permissions.request({ origins: [site] }), SITE);
    expect(isGranted).toBe(true);
    expect(await offerBox(await openOptions()).isChecked()).toBe(false);
    expect(await extension.stored()).toEqual(before);
  });

  test('Deny clears the box and says why, on a screen that outlives the prompt', async () => {
    await page.goto(extension.urlOf('popup.html?tab'));
    await button(page, 'Options and tips').click();
    const answer = await ask(page);
    await answer('Deny');
    await page.getByText('The offer stays off').waitFor();
    expect(await offerBox(page).isChecked()).toBe(false);
    expect((await extension.stored()).settings).toBeUndefined();
  });

  test('Allow turns the offer on and accepts the notice, though the popup has closed', async () => {
    await extension.setSettings({ noticeAccepted: false });
    const popup = await openOptions();
    const answer = await ask(popup);
    await until(() => popup.isClosed(), 'the prompt to close the popup');
    await answer('Allow');
    await expect.poll(settings).toMatchObject({ offer: true, noticeAccepted: true });
    await button(page.locator('throughline-offer'), 'Solve').waitFor();
  });

  test('each shortcut’s keys reach the extension', async () => {
    await extension.setSettings({});
    const overlay = page.locator('throughline-overlay');
    await focus(page);
    display.press('alt+shift+y');
    await overlay.getByRole('note').waitFor();
    display.press('alt+shift+o');
    await countOf(overlay).toBe(0);
    display.press('alt+shift+u');
    await until(() => extension.viewAt('sidepanel.html'), 'the panel');
  });

  test('a shortcut waits for a page that is late to learn of its permission', async () => {
    await extension.setSettings({});
    await focus(page);
    // Only listens in, as nothing else shows that the first attempt is over.
    await extension.inWorker(() => {
      const { executeScript } = chrome.scripting;
      chrome.scripting.executeScript = (injection) =>
        executeScript(injection).finally(() => (globalThis.hasTried = true));
    });
    // Chromium tells the page of `activeTab` only once its network process has answered.
    const { processInfo } = await extension.session.send('SystemInfo.getProcessInfo');
    const network = processInfo.find(({ type }) => type.endsWith('NetworkService')).id;
    process.kill(network, 'SIGSTOP');
    try {
      display.press('alt+shift+y');
      await until(() => extension.inWorker(() => globalThis.hasTried), 'the first attempt');
    } finally {
      process.kill(network, 'SIGCONT');
    }
    await page.locator('throughline-overlay').getByRole('note').waitFor();
    expect(extension.viewAt('popup.html')).toBeUndefined();
  });

  test('what is read or typed in a private window reaches the overlay, but neither storage nor the history', async () => {
    await extension.setSettings({});
    const before = await extension.stored();
    extension.serve(GAME_URL, {
      markup: 'hashed',
      puzzle: { ...EXAMPLE, numbers: EXAMPLE.numbers.with(7, 1) },
    });
    const opened = extension.context.waitForEvent('page');
    const { id: windowId } = await extension.inWorker(() =>
      chrome.windows.create({ incognito: true, url: 'about:blank' }),
    );
    const secret = await opened;
    await secret.goto(GAME_URL);
    // Chromium crashes if its debugger clicks the toolbar of a private window, so a key grants the tab.
    await focus(secret);
    display.press('alt+shift+o');
    const overlay = secret.locator('throughline-overlay');
    await statusIn(overlay).toMatch(/^No path/);
    const openPopup = (windowId) => chrome.action.openPopup({ windowId }).then(() => true);
    // With no window manager a window can lose the focus, and Chromium then refuses it a popup.
    await until(
      () => extension.inWorker(openPopup, windowId).catch(() => focus(secret)),
      'the window to allow a popup',
    );
    const popup = await until(() => extension.viewAt('popup.html'), 'the popup');
    await button(popup, 'Move the 8 left a cell').click();
    await movesIn(overlay).toBe(answerTo(EXAMPLE).arrows);
    await button(popup, 'Edit your correction').click();
    await popup.getByRole('gridcell').nth(3).click();
    await statusIn(overlay).not.toMatch(/^Exactly/);
    expect(await extension.stored()).toEqual(before);

    await popup.close();
    await focus(secret);
    display.press('alt+shift+u');
    const panel = await panelOf(extension);
    await generateIn(panel, 'zip', 6, 'hush');
    for (const name of ['Share', 'Print']) await button(panel, name).click();
    const print = await until(() => extension.viewAt('print.html'), 'the print tab');
    await print.getByLabel('Title').fill('A secret');
    await print.getByText('A secret', { exact: true }).waitFor();
    await print.reload();
    await print.getByText('A secret', { exact: true }).waitFor();
    await print.getByText('Zip 6 × 6').waitFor();
    expect([print.url(), await print.title()]).toEqual([
      extension.urlOf('print.html'),
      'Print puzzles',
    ]);
    expect(JSON.stringify(await extension.stored())).not.toMatch(/hush|secret|helped|numbers/);
  });
});
