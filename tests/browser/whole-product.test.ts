import { expect, test } from 'vitest';
import { EXAMPLE } from '../../engine/doors/kinds';
import { axeViolations, GAME_URL, until } from '../support/extension';
import { openPanel } from '../support/panel';
import { button, statusIn, useExtension } from '../support/suite';

const extension = useExtension();

/** Uses every surface, and hands each to `visit` while it has something to show. */
async function tour(visit) {
  const page = await extension.open({ markup: 'hashed', puzzle: EXAMPLE });
  const popup = await extension.openPopup(page);
  await popup.locator('.badge').waitFor();
  await visit(popup);
  await popup.locator('input[type=file]').setInputFiles('public/icon/128.png');
  await popup.getByRole('alert').waitFor();
  await button(popup, 'Options and tips').click();
  await visit(popup);
  await popup.close();

  await button(page, 'Hint').click();
  await page.getByRole('note').waitFor();
  await button(page, 'Options').click();
  await visit(page, 'throughline-overlay');

  const panel = await openPanel(extension);
  await visit(panel);
  await button(panel, 'Play').first().click();
  await button(panel, 'Hint').click();
  await panel.getByRole('note').waitFor();
  await visit(panel);

  const tab = await extension.context.newPage();
  await tab.goto(extension.urlOf('print.html'));
  await statusIn(tab).toBe('12 of 12 puzzles made');
  await visit(tab);
  await tab.goto(extension.urlOf('welcome.html'));
  await tab.getByRole('main').waitFor();
  await visit(tab);
  return tab;
}

test.each([
  { colorScheme: 'light' },
  { colorScheme: 'dark' },
  { colorScheme: 'light', forcedColors: 'active' },
  { colorScheme: 'dark', forcedColors: 'active' },
])('no surface has an axe violation in %j', async (media) => {
  const violations = [];
  await tour(async (page, within) => {
    await page.emulateMedia({ ...media, reducedMotion: 'reduce' });
    violations.push(...(await axeViolations(page, within)));
  });
  expect(violations).toEqual([]);
});

test('controls fit their rows in a wide system font', async () => {
  const spilling = [];
  await tour(async (page) => {
    await page.locator('body, .overlay').evaluateAll((roots) => {
      for (const root of roots) root.style.fontFamily = 'DejaVu Sans, Verdana';
    });
    const spills = (boxes) =>
      boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.textContent);
    spilling.push(...(await page.locator('h1, .segments, .row').evaluateAll(spills)));
  });
  expect(spilling).toEqual([]);
});

test('the extension makes no network request', async () => {
  const requests = [];
  const note = (request) =>
    /^(chrome-extension|data|blob):/.test(request.url()) || requests.push(request.url());
  extension.context.on('request', note);
  const tab = await tour(() => {});
  expect(requests).toEqual([GAME_URL, 'https://example.test/']);

  // Shows that a request would have been seen, whichever part made it.
  const offscreen = extension.viewAt('offscreen.html');
  const parts = [tab, offscreen, offscreen.workers()[0], extension.context.serviceWorkers().at(-1)];
  for (const [index, part] of parts.entries()) {
    const url = `https://control.test/${index}`;
    await part.evaluate((url) => fetch(url).catch(() => {}), url);
    await until(() => requests.includes(url), url);
  }
});
