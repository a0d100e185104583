import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { hasDisplayTools } from '../../scripts/find-browser.mjs';
import { startDisplay } from '../support/display';
import { until } from '../support/extension';
import { startFirefox } from '../support/firefox';
import { packagePath } from '../support/packages';

const SITE = { origins: ['https://www.linkedin.com/*'] };

describe.skipIf(!hasDisplayTools())('Firefox’s own prompt for the automatic offer', () => {
  let display, firefox;
  // No window manager is there to do this, and a click closes the popup of an unfocused window.
  const focusWindow = () =>
    display.xdotool('search', '--sync', '--onlyvisible', '--name', 'Firefox', 'windowfocus');
  beforeAll(async () => {
    display = await startDisplay();
    firefox = await startFirefox(packagePath('firefox'), display.name);
    focusWindow();
  });
  afterAll(() => firefox.browser.close().finally(display.close));
  beforeEach(async () => {
    await firefox.inExtension((site) => browser.permissions.remove(site), SITE);
    await firefox.suspendBackground();
    await firefox.inExtension(() => browser.storage.local.clear());
    await (await firefox.browser.newPage()).bringToFront();
  });

  const settings = async () =>
    (await firefox.inExtension(() => browser.storage.local.get('settings'))).settings?.data;
  const isPrompting = () => firefox.inWindow(() => PopupNotifications.panel.state === 'open');

  const inPopup = (selector) =>
    firefox.inExtension((selector) => {
      const [view] = browser.extension.getViews({ type: 'popup' });
      const box = view?.document.querySelector(selector)?.getBoundingClientRect();
      return box && { x: view.mozInnerScreenX + box.x + 8, y: view.mozInnerScreenY + box.y + 8 };
    }, selector);

  /**
   * Only a real click lets the popup ask. A popup moves while it opens, and a click that misses it
   * closes it, so each step is taken from wherever the last one left things.
   */
  async function stepTowardsPrompt() {
    if (await isPrompting()) return true;
    if (!(await inPopup('body'))) {
      focusWindow();
      await firefox.clickToolbar();
      return false;
    }
    const place =
      (await inPopup('label:has(input[type=checkbox]):has(+ p strong)')) ??
      (await inPopup('[aria-label="Options and tips"]'));
    if (place) display.click(place);
    return false;
  }

  async function askAndClosePopup() {
    await expect.poll(stepTowardsPrompt, { interval: 1500, timeout: 60_000 }).toBe(true);
    await firefox.closePopup();
    await until(async () => !(await inPopup('body')), 'the popup to close');
  }

  async function answer(choice) {
    await firefox.inWindow(
      (name) => {
        // The prompt would otherwise ignore its first moments of input.
        Services.prefs.setIntPref('security.notification_enable_delay', 0);
        PopupNotifications.panel.firstElementChild[name].click();
      },
      choice === 'Allow' ? 'button' : 'secondaryButton',
    );
    await until(async () => !(await isPrompting()), 'the prompt to take its answer');
  }

  test('Deny changes nothing, and nor does a later grant from the add-ons page', async () => {
    await askAndClosePopup();
    await answer('Deny');
    expect(await firefox.inExtension((site) => browser.permissions.contains(site), SITE)).toBe(
      false,
    );

    // What the switch on that page does, in a tab other than the prompt's.
    await (await firefox.browser.newPage()).bringToFront();
    await firefox.inWindow(
      ([id, site]) =>
        ChromeUtils.importESModule(
          'resource://gre/modules/ExtensionPermissions.sys.mjs',
        ).ExtensionPermissions.add(
          id,
          { permissions: [], ...site },
          WebExtensionPolicy.getByID(id).extension,
        ),
      [firefox.id, SITE],
    );
    await expect.poll(() => firefox.inExtension(() => browser.storage.session.get())).toEqual({});
    // The background would need these same calls to turn the offer on, and has had a head start.
    await firefox.inExtension(async (site) => {
      await browser.permissions.contains(site);
      await browser.storage.local.set(await browser.storage.local.get('absent'));
    }, SITE);
    expect(await settings()).toBeUndefined();
  });

  test('Allow turns the offer on and accepts the notice, with the popup closed and the background asleep', async () => {
    await askAndClosePopup();
    expect(await settings()).toBeUndefined();
    await firefox.suspendBackground();
    await answer('Allow');
    await expect.poll(settings).toMatchObject({ offer: true, noticeAccepted: true });
  });
});
