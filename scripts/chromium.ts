import { resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { chromium, type Page } from 'playwright-core';
import { findBrowser } from './find-browser.mjs';
import { chromeProblem } from './versions.mjs';

export const BUILD_FOLDER = resolve('.output/chrome-mv3');
const WELCOME_TRIES = 200;

interface LaunchOptions {
  headless?: boolean;
  /** A profile folder to keep. By default a fresh one is made and thrown away. */
  profile?: string;
  extension?: string;
  args?: string[];
  /** An X display to open on, in place of the user's. */
  display?: string;
  allowsPrivateWindows?: boolean;
}

/** Starts Chromium with the production build loaded. */
export async function launchWithExtension(options: LaunchOptions = {}) {
  const { headless = true, profile = '', extension = BUILD_FOLDER, args = [] } = options;
  // Makes Playwright list the real popup, side panel and offscreen document as pages.
  process.env.PW_CHROMIUM_ATTACH_TO_OTHER = '1';
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: await findBrowser(),
    headless,
    env: { ...process.env, ...(options.display && { DISPLAY: options.display }) },
    viewport: null,
    colorScheme: null,
    reducedMotion: null,
    chromiumSandbox: !headless && !options.display && process.getuid?.() !== 0,
    ignoreDefaultArgs: ['--disable-extensions'],
    args: [
      '--enable-unsafe-extension-debugging',
      '--window-size=1280,900',
      '--screen-info={1600x1200}',
      ...(options.display ? ['--ozone-platform=x11'] : []),
      ...args,
    ],
  });
  const problem = chromeProblem(context.browser()!.version());
  if (problem) {
    await context.close();
    throw new Error(problem);
  }
  const session = await context.browser()!.newBrowserCDPSession();
  const { id } = await session.send('Extensions.loadUnpacked', {
    path: extension,
    enableInIncognito: options.allowsPrivateWindows,
  });

  // It opens by itself on install, and would take the focus from whatever came next.
  const findWelcome = () => context.pages().find((page) => page.url().endsWith('/welcome.html'));
  for (let tries = 0; tries < WELCOME_TRIES && !findWelcome(); tries++) await setTimeout(25);

  /** Clicks the toolbar button as a user would, which grants `activeTab`. */
  async function triggerAction(page: Page) {
    await page.bringToFront();
    const { targetInfos } = await session.send('Target.getTargets', { filter: [{ type: 'tab' }] });
    const tab = targetInfos.find(({ url }) => url === page.url());
    if (!tab) throw new Error(`No tab is showing ${page.url()}.`);
    await session.send('Extensions.triggerAction', { id, targetId: tab.targetId });
  }

  return { context, session, id, triggerAction };
}
