import { expect, test } from 'vitest';
import { EXAMPLE } from '../../engine/doors/kinds';
import { ONE_PATH } from '../support/boards';
import { GAME_URL } from '../support/extension';
import { mostMovesOnceSolved, watchForMoves } from '../support/moves-shown';
import { button, countOf, movesIn, useExtension } from '../support/suite';

const extension = useExtension();
const SITE = 'https://www.linkedin.com/*';
const registered = () =>
  expect.poll(() =>
    extension.inWorker(async () => (await chrome.scripting.getRegisteredContentScripts()).length),
  );
const chipIn = (page) => page.locator('throughline-offer');

async function setOffer(checked) {
  // Answers the browser's permission prompt in advance.
  const manager = await extension.context.newPage();
  await manager.goto('chrome://extensions');
  await manager.evaluate(
    ([id, site]) => chrome.developerPrivate.addHostPermission(id, site),
    [extension.id, SITE],
  );
  const popup = await extension.openPopup(manager);
  await button(popup, 'Options and tips').click();
  const box = popup.getByLabel('Offer help automatically');
  await expect.poll(() => box.isChecked()).toBe(!checked);
  await box.click();
  await registered().toBe(checked ? 1 : 0);
  await popup.close();
  await manager.close();
}

test('the chip appears after in-app navigation and a start screen, and goes when turned off', async () => {
  await registered().toBe(0);
  await setOffer(true);
  const page = await extension.open(
    { markup: 'hashed', puzzle: ONE_PATH, gate: 'start-screen' },
    'https://www.linkedin.com/feed/',
  );
  await page.evaluate((url) => history.pushState({}, '', url), GAME_URL);
  expect(await chipIn(page).count()).toBe(0);
  await button(page, 'Start game').click();
  await button(chipIn(page), 'Hint').click();
  const overlay = page.locator('throughline-overlay');
  await overlay.getByRole('note').waitFor();
  expect(await overlay.getByLabel('Moves').count()).toBe(0);
  await button(overlay, 'Close').click();
  await button(chipIn(page), 'Solve').click();
  await movesIn(overlay).toBe('→→↓←←↓→→');
  await setOffer(false);
  await countOf(chipIn(page)).toBe(0);
});

test.each([
  ['hints', 0],
  ['next', 9],
])('Solve on the chip keeps to a choice of %s', async (reveal, allowed) => {
  await extension.setSettings({ reveal });
  await setOffer(true);
  const page = await extension.open({ markup: 'hashed', puzzle: EXAMPLE });
  await watchForMoves(page);
  await button(chipIn(page), 'Solve').click();
  expect(await mostMovesOnceSolved(page)).toBe(allowed);
  await setOffer(false);
});

test('it reaches a tab that was already open, adds nothing elsewhere, and goes with the permission', async () => {
  const feed = await extension.open('<p>The feed', 'https://www.linkedin.com/feed/');
  const before = await feed.content();
  const page = await extension.open({ markup: 'ember', puzzle: ONE_PATH });
  await setOffer(true);
  await page.bringToFront();
  await button(chipIn(page), 'Solve').waitFor();
  expect(await feed.content()).toBe(before);
  await extension.inWorker((site) => chrome.permissions.remove({ origins: [site] }), SITE);
  await countOf(chipIn(page)).toBe(0);
  await registered().toBe(0);
});
