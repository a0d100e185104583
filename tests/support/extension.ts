import AxeBuilder from '@axe-core/playwright';
import { standInPage } from '../../demo/page';
import { launchWithExtension } from '../../scripts/chromium';

export const GAME_URL = 'https://www.linkedin.com/games/zip/';

export const NO_NETWORK = '--host-resolver-rules=MAP * ~NOTFOUND';

export async function until(find, what, timeout = 20_000) {
  for (const deadline = Date.now() + timeout; Date.now() < deadline;) {
    const found = await find();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  throw new Error(`Timed out waiting for ${what}.`);
}

/**
 * The production build in real Chromium. Every web request is answered from `pages` or aborted,
 * and no host name resolves, so nothing leaves the machine.
 */
export async function startExtension(options = {}) {
  const launched = await launchWithExtension({
    args: [NO_NETWORK],
    ...options,
  });
  const { context, id } = launched;
  const pages = new Map();
  const errors = [];
  context.setDefaultTimeout(15_000);
  context.on('weberror', (error) => errors.push(error.error().stack));
  await context.route(/^https?:/, (route) => {
    const html = pages.get(route.request().url());
    return html
      ? route.fulfill({ contentType: 'text/html; charset=utf-8', body: html })
      : route.abort();
  });

  const urlOf = (path) => `chrome-extension://${id}/${path}`;
  const viewAt = (path) =>
    context.pages().find((page) => page.url().split('#')[0] === urlOf(path) && !page.isClosed());
  const worker = () =>
    until(
      () => context.serviceWorkers().findLast((each) => each.url() === urlOf('background.js')),
      'the service worker',
    );
  const inWorker = async (action, argument) => (await worker()).evaluate(action, argument);
  await until(
    () => inWorker(() => !!globalThis.chrome?.commands?.onCommand.hasListeners()),
    'the background to start',
  );

  /** The driver lists a page some time after it opens, so the browser says whether any is left. */
  async function closeAllButFirstTab() {
    const [, ...pages] = context.pages().filter((page) => page.url() !== urlOf('offscreen.html'));
    for (const page of pages.reverse()) await page.close();
    return inWorker(async () => {
      const tabs = await chrome.tabs.query({});
      const views = await chrome.runtime.getContexts({ contextTypes: ['POPUP', 'SIDE_PANEL'] });
      return tabs.length === 1 && views.length === 0;
    });
  }

  const extension = {
    ...launched,
    errors,
    urlOf,
    viewAt,
    inWorker,
    serve: (url, page) => pages.set(url, typeof page === 'string' ? page : standInPage(page)),

    /** Opens a tab on some HTML, or on a stand-in page. */
    async open(content, url = GAME_URL) {
      extension.serve(url, content);
      const page = await context.newPage();
      await page.goto(url);
      return page;
    },

    /** Clicks the toolbar button, and returns the real popup. */
    async openPopup(page) {
      await viewAt('popup.html')?.close();
      await launched.triggerAction(page);
      const popup = await until(() => viewAt('popup.html'), 'the popup');
      await popup.getByRole('main').waitFor();
      return popup;
    },

    /** Clicks the toolbar button, waits for the overlay, and dismisses the popup. */
    async showOverlay(page) {
      const popup = await extension.openPopup(page);
      const overlay = page.locator('throughline-overlay');
      await overlay.getByRole('status').waitFor();
      await popup.close();
      return overlay;
    },

    /** Keys sent by a test never reach `commands`, so this fires the event that they would. */
    pressShortcut: (command) =>
      inWorker(async (name) => {
        const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
        chrome.commands.onCommand.dispatch(name, tab);
      }, command),

    async closeOffscreen() {
      const open = viewAt('offscreen.html');
      if (open)
        await Promise.all([
          open.waitForEvent('close'),
          inWorker(() => chrome.offscreen.closeDocument()),
        ]);
    },

    /** Leaves it stopped until something wakes it. */
    async sendServiceWorkerToSleep() {
      const session = await context.newCDPSession(context.pages()[0]);
      await session.send('ServiceWorker.enable');
      await session.send('ServiceWorker.stopAllWorkers');
      await session.detach();
    },

    async stopServiceWorker() {
      await inWorker(() => (globalThis.isOld = true));
      await extension.sendServiceWorkerToSleep();
      await until(
        () => inWorker(() => !globalThis.isOld).catch(() => false),
        'the service worker to start afresh',
      );
    },

    stored: () => inWorker(() => chrome.storage.local.get(null)),
    store: (items) => inWorker((items) => chrome.storage.local.set(items), items),
    setSettings: (changes) =>
      extension.store({
        settings: {
          version: 1,
          data: { noticeAccepted: true, reveal: 'path', offer: false, ...changes },
        },
      }),

    /** Back to a new user who has accepted the notice. */
    async reset() {
      await until(closeAllButFirstTab, 'every other tab and view to close');
      await inWorker(() => chrome.storage.local.clear());
      await extension.setSettings({});
    },
  };
  return extension;
}

export async function axeViolations(page, within) {
  // Legacy mode opens no second tab, which would close a popup.
  const builder = new AxeBuilder({ page }).setLegacyMode();
  const { violations } = await (within ? builder.include(within) : builder).analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}

export async function readClipboard(extension, page) {
  await extension.context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.bringToFront();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** A real paste, by way of the system clipboard. */
export async function paste(extension, page, text) {
  await extension.context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press('ControlOrMeta+v');
}
