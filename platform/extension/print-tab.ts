import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { formatPrintLink, type PrintRequest } from '../shared/print-link';
import { openInTab } from './tabs';

/**
 * What is printed travels in the print tab's address, so that the tab can be reloaded. But Chrome
 * opens that tab in a normal window even from a private one, and its address goes into the history.
 * So from a private window the link is passed through session storage, which is only ever in memory.
 */

const PAGE = '/print.html';
const WAITING = 'print-link';

export async function openPrintTab(request: PrintRequest, isPrivate: boolean) {
  if (isPrivate) await browser.storage.session.set({ [WAITING]: formatPrintLink(request) });
  await openInTab(isPrivate ? PAGE : `/${formatPrintLink(request)}`);
}

/** In the print tab: the part of its link after the `#`, and a way to keep that up to date. */
export async function linkOfThisTab() {
  const own = `${WAITING}/${(await browser.tabs.getCurrent())?.id}`;
  const stored = location.hash ? {} : await browser.storage.session.get([WAITING, own]);
  const link = stored[own] ?? stored[WAITING];
  if (!v.is(v.string(), link)) {
    const keep = (request: PrintRequest) =>
      history.replaceState(null, '', formatPrintLink(request));
    return { hash: location.hash, isPrivate: false, keep };
  }
  await browser.storage.session.set({ [own]: link });
  await browser.storage.session.remove(WAITING);
  const keep = (request: PrintRequest) =>
    void browser.storage.session.set({ [own]: formatPrintLink(request) });
  return { hash: link.slice(link.indexOf('#')), isPrivate: true, keep };
}
