import pRetry from 'p-retry';
import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { orThrow } from '../../engine/doors/core';
import type { PicturedReading } from '../../engine/doors/kinds';
import { askToReadImage } from './engine-client';
import { pageReport, picturedBoard, type PageReport, type RequestTo } from './messages';
import { sendToFrame } from './send';
import { isLinkedIn } from './site';

export interface BrowserTab {
  id?: number;
  windowId?: number;
  url?: string;
  incognito?: boolean;
}

/** What a tab holds, and a way to talk to the frame that holds it. */
export interface PageLink {
  report: PageReport;
  /** Whether a board is there, or may appear once a start screen has gone. */
  expectsBoard: boolean;
  send(request: RequestTo<'page'>): Promise<unknown>;
}

export async function activeTab(): Promise<BrowserTab> {
  return (await browser.tabs.query({ active: true, currentWindow: true }))[0] ?? {};
}

export const openInTab = (path: string) => browser.tabs.create({ url: path });

/** About five seconds in all. */
const PERMISSION_RETRIES = { retries: 30, minTimeout: 10, maxTimeout: 200 };

/**
 * Chromium grants `activeTab` at the click or the key, but tells the page only once its network
 * process has answered. Until then we can see the tab's address, yet the page refuses scripts.
 */
function injectPageScript(tabId: number, url = '') {
  const inject = () =>
    browser.scripting.executeScript({
      target: { tabId, allFrames: true },
      files: ['/page.js'],
      injectImmediately: true,
    });
  // Pages of other schemes, such as our own, give the same refusal for good.
  const isTemporary = ({ message }: Error) =>
    /^(https?|file):/.test(url) && message.startsWith('Cannot access contents of the page');
  return pRetry(inject, { ...PERMISSION_RETRIES, shouldRetry: ({ error }) => isTemporary(error) });
}

/** Starts the page script in a tab and asks what it sees. Gives nothing where scripts may not run. */
export async function linkToPage(
  { id: tabId, url }: BrowserTab,
  type: 'read' | 'read-afresh' = 'read',
): Promise<PageLink | undefined> {
  if (tabId === undefined) return undefined;
  const frames = await injectPageScript(tabId, url).catch(() => []);
  const replies = await Promise.allSettled(
    frames.map(async ({ frameId }): Promise<PageLink> => {
      const send = (request: RequestTo<'page'>) => sendToFrame(tabId, frameId, request);
      const report = v.parse(pageReport, await send({ type }));
      return { send, report, expectsBoard: likelihood(report) > 0 };
    }),
  );
  const links = replies.flatMap((reply) => (reply.status === 'fulfilled' ? [reply.value] : []));
  // On a tie the last frame wins, as signed-out LinkedIn shows the game in an inner frame.
  return links.sort((a, b) => likelihood(a.report) - likelihood(b.report)).at(-1);
}

/** How likely a frame is to be the one with the game. */
function likelihood(report: PageReport): number {
  if (report.state === 'absent') return report.onGamePage ? 2 : report.hasSquareCanvas ? 1 : 0;
  return report.state === 'doubt' ? 3 : report.isByLook ? 4 : 5;
}

/** A page that is showing a dialog answers nothing until it is closed. */
const PATIENCE_MS = 1500;

/** A tab as the popup sees it. */
export function connectToTab(tab: BrowserTab) {
  let link: PageLink | undefined;
  let linking: Promise<PageLink | undefined> | undefined;
  return {
    isLinkedIn: isLinkedIn(tab.url),
    isPrivate: !!tab.incognito,
    /** A click of the toolbar button never trusts an earlier picture. */
    read: async () =>
      (link = await (linking = linkToPage(tab, linking ? 'read' : 'read-afresh')))?.report,
    /** Gives nothing if the page cannot be reached, or does not answer. */
    sendIfAble: (request: RequestTo<'page'>) =>
      Promise.race([
        linking?.then((linked) => linked?.send(request)),
        new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
      ]),
    showIfSure: (withHint: boolean) => link!.send({ type: withHint ? 'hint' : 'show-if-sure' }),
    show: (withHint: boolean) => link!.send({ type: 'show', withHint }),
    ignoreCover: () => link!.send({ type: 'ignore-cover' }),
    describe: async () => String(await link!.send({ type: 'describe' })),
    async capture(): Promise<PicturedReading> {
      // The overlay's own card must not be in the picture.
      await link?.send({ type: 'clear-view' });
      const known = link && (await sendToTop(tab, { type: 'mark-view' }));
      const fresh = captureTab(tab)
        .then((file) => askToReadImage(file, { address: tab.url }))
        .then(orThrow);
      if (!v.is(picturedBoard, known)) return fresh;
      // The page still shows the last board. The player's line may make that hard to read again.
      const clear = await fresh.catch(() => undefined);
      return clear && !clear.doubts ? clear : ({ ...known, picture: '' } as PicturedReading);
    },
    pin: ({ puzzle, box, marks }: PicturedReading, withHint: boolean) =>
      sendToTop(tab, { type: 'pin', puzzle, box, marks, withHint }),
  };
}

const sendToTop = (tab: BrowserTab, request: RequestTo<'page'>) => sendToFrame(tab.id!, 0, request);

/** A picture of what the tab shows, as a data URL. */
function captureTab({ windowId }: BrowserTab): Promise<string> {
  return browser.tabs.captureVisibleTab(windowId, { format: 'png' }).catch((error: Error) => {
    throw new Error(`The browser gave no picture of this tab: ${error.message}`);
  });
}
