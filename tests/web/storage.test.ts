import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { devices } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { temporaryFolder } from '../support/command';
import { axeViolations, startExtension } from '../support/extension';
import { goTo, openPanelTab, dragPath } from '../support/panel';
import { clipboardOf, path, puzzle, storedLog, swipe, usePhone } from '../support/phone';
import { button, countOf, lines, link, statusIn, textOf } from '../support/suite';

const { site, phone, restartPhone, linkTo } = usePhone();

test('two tabs follow each other', async () => {
  const first = await phone.open(linkTo(puzzle));
  await swipe(first, path.slice(0, 4));
  await expect.poll(() => storedLog(first)).toContain('+');
  const second = await phone.open(linkTo(puzzle));
  await swipe(second, path.slice(3, 9));
  await lines(first).toBe(8);
});

test('a browser that is killed in mid-stroke keeps the moves before it, and says so', async () => {
  const profile = temporaryFolder();
  await restartPhone({ profile });
  const page = await phone.open(linkTo(puzzle));
  await swipe(page, path.slice(0, 6));
  await expect.poll(() => storedLog(page)).toContain('+');
  await swipe(page, path.slice(5, 12), { lifts: false });
  await expect.poll(() => storedLog(page)).toContain('"isMidStroke":true');
  const closed = phone.context.waitForEvent('close');
  const session = await phone.context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
  await closed;

  await restartPhone({ profile });
  const again = await phone.open(linkTo(puzzle));
  await lines(again).toBe(5);
  await statusIn(again).toMatch(/closed during your last stroke/);
  await swipe(again, path.slice(5));
  await statusIn(again).toMatch(/^Solved/);
});

test('a full disk is reported, and its moves are saved once there is room', async () => {
  const page = await phone.context.newPage();
  const session = await phone.context.newCDPSession(page);
  const setQuota = (quotaSize) =>
    session.send('Storage.overrideQuotaForOrigin', { origin: new URL(site.url).origin, quotaSize });
  await setQuota(1);
  await page.goto(linkTo(puzzle));
  await swipe(page, path.slice(0, 6));
  await textOf(page.getByRole('alert')).toMatch(
    /could not be saved: Throughline’s storage is full/,
  );
  await lines(page).toBe(5);
  await setQuota();
  await swipe(page, path.slice(5, 9));
  await expect.poll(() => storedLog(page)).toContain('+');
  await page.reload();
  await lines(page).toBe(8);
});

test('where storage is refused, it says so and still plays', async () => {
  const profile = temporaryFolder();
  mkdirSync(join(profile, 'Default'));
  const blocked = { profile: { default_content_setting_values: { cookies: 2 } } };
  writeFileSync(join(profile, 'Default/Preferences'), JSON.stringify(blocked));
  await restartPhone({ profile });
  const page = await phone.open(linkTo(puzzle));
  await textOf(page.getByRole('alert')).toMatch(/not letting Throughline store anything/);
  await page.getByText('Drag from the 1').waitFor();
  await swipe(page, path);
  await statusIn(page).toMatch(/^Solved/);

  const daily = await phone.open(`${site.url}#/daily/zip`);
  await daily.getByText('Drag from the 1').waitFor();
  await textOf(daily.getByRole('alert')).toMatch(/not letting Throughline store anything/);
});

test('a player in Safari is warned before the first game, and others are not', async () => {
  await countOf((await phone.open(site.url)).getByText('seven days')).toBe(0);
  await restartPhone({ userAgent: devices['iPhone 15'].userAgent });
  const page = await phone.open(site.url);
  await page.getByText('seven days').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'Dismiss this advice').tap();
  await countOf(page.getByText('seven days')).toBe(0);
  await link(page, 'Settings').tap();
  await page.getByText('seven days').waitFor();
});

test('a library goes to the extension and back by its file, and the extension links to the site', async () => {
  async function carry(from, to) {
    await Promise.all([from, to].map((app) => goTo(app, '/library')));
    const [download] = await Promise.all([
      from.waitForEvent('download'),
      button(from, 'Save to a file').click(),
    ]);
    await to.getByLabel('Restore from a file').setInputFiles(await download.path());
  }
  const extension = await startExtension();
  onTestFinished(() => extension.context.close());
  const [page, panel] = [await phone.open(linkTo(puzzle)), await openPanelTab(extension)];
  await swipe(page, path.slice(0, 6));
  await carry(page, panel);
  await goTo(panel, '/');
  await panel.getByRole('heading', { name: 'Go on with' }).waitFor();
  await goTo(panel, '/library');
  await button(panel, 'Resume').click();
  await dragPath(panel, puzzle, path.slice(5));
  await statusIn(panel).toMatch(/^Solved/);
  await carry(panel, page);
  await textOf(page.getByRole('listitem')).toMatch(/Solved in/);

  await goTo(panel, '/settings');
  await panel.getByLabel('The web app’s address').fill(`${site.url}index.html#/new`);
  await panel.keyboard.press('Enter');
  await goTo(panel, '/play');
  await extension.context.grantPermissions(['clipboard-read', 'clipboard-write']);
  for (const name of ['Share', 'Copy link']) await button(panel, name).click();
  await expect.poll(() => clipboardOf(panel)).toBe(linkTo(puzzle));
});
