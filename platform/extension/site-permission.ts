import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { settingsStore } from './areas';
import { send } from './send';
import { SITE } from './site';
import { activeTab } from './tabs';

/**
 * The automatic offer's permission. No setting changes until it is granted, and as the browser's
 * prompt can close the popup, it is the background that must act on the answer.
 */

export const hasSitePermission = () => browser.permissions.contains(SITE);
export const dropSitePermission = () => browser.permissions.remove(SITE);

/** Turns the offer on if the user allows it. Call it straight from a click, with no await. */
export const requestSitePermission = async () =>
  import.meta.env.FIREFOX
    ? askAndLeaveNote()
    : (await send('background', { type: 'request-site' })) === true;

/** In Chrome the background calls this: a message brings the click with it, and the prompt keeps it awake. */
export async function askForSite() {
  const isGranted = await browser.permissions.request(SITE);
  if (isGranted) await turnOfferOn();
  return isGranted;
}

/** The notice stands beside the checkbox, so a grant that the checkbox asked for accepts it. */
const turnOfferOn = () =>
  settingsStore.update((settings) => ({
    ...settings,
    offer: true,
    noticeAccepted: true,
    hereOnly: false,
  }));

const NOTE = 'site-request';
const NOTE_LIFE_MS = 5 * 60_000;
const note = v.object({ tabId: v.number(), expires: v.number() });

/** Firefox lets only the clicked page ask, so that page leaves word in case it is closed. */
async function askAndLeaveNote() {
  const leaveNote = async () =>
    browser.storage.session.set({
      [NOTE]: { tabId: (await activeTab()).id, expires: Date.now() + NOTE_LIFE_MS },
    });
  const [answer] = await Promise.allSettled([askForSite(), leaveNote()]);
  await browser.storage.session.remove(NOTE);
  if (answer.status === 'rejected') throw answer.reason;
  return answer.value;
}

/**
 * In the background, when a permission is added. Nothing reports a refusal once the popup has gone,
 * so a note counts only for a while, and on the prompt's own tab: the add-ons page is another.
 */
export async function finishNotedRequest() {
  const [stored, tab] = await Promise.all([browser.storage.session.get(NOTE), activeTab()]);
  const left = stored[NOTE];
  await browser.storage.session.remove(NOTE);
  const isOurs = v.is(note, left) && left.tabId === tab.id && Date.now() < left.expires;
  if (isOurs && (await hasSitePermission())) await turnOfferOn();
}
