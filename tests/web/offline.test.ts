import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openCanvas } from '../support/canvas';
import { temporaryFolder } from '../support/command';
import { paintBoard } from '../support/paint-board';
import { generateIn, titleIn } from '../support/panel';
import { path, puzzle, swipe, usePhone } from '../support/phone';
import { sceneFor } from '../support/screenshots';
import { button, countOf, link, statusIn, textOf } from '../support/suite';
import { whenOffline } from '../support/web';

const { site, phone, linkTo } = usePhone();

test('it can be installed, and after one visit all of it works with the server stopped', async () => {
  const page = await phone.open(site.url);
  await whenOffline(page);
  const session = await phone.context.newCDPSession(page);
  expect((await session.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  site.stop();

  const later = await phone.open(`${site.url}?from=a-chat#/learn`);
  await link(later, 'No loop').waitFor();
  await generateIn(later, 'pearl', 6, 'offline');
  await button(later, 'Hint').tap();
  await button(later, 'Why?').waitFor();
  for (const name of ['Share', 'Print']) await button(later, name).tap();
  await Promise.all([later.waitForEvent('download'), button(later, 'Save PDF').tap()]);
  await link(later, 'Back to the puzzles').tap();
  await textOf(titleIn(later)).toBe('Today');
});

async function share(page, name, mimeType, buffer) {
  await page.evaluate(() => {
    document.body.innerHTML =
      '<form action="share" method="post" enctype="multipart/form-data"><input type="file" name="file"></form>';
  });
  await page.locator('input').setInputFiles({ name, mimeType, buffer });
  await page.evaluate(() => document.forms[0].submit());
}

test('a screenshot that is shared to it offline, or picked on Today, gets a hint with no further tap', async () => {
  const canvas = await openCanvas();
  const scene = sceneFor(3);
  const buffer = await canvas.paint(scene, paintBoard).finally(canvas.close);
  const page = await phone.open(site.url);
  await whenOffline(page);
  site.stop();
  await share(page, 'shot.png', 'image/png', buffer);
  await button(page, 'Why?').waitFor();
  await countOf(page.getByLabel('Moves')).toBe(0);
  await page
    .getByRole('gridcell', { name: /column \d$/ })
    .first()
    .tap();
  await statusIn(page).toBe('Exactly one path');

  await page.getByText('How much to show').tap();
  await button(page, 'Whole path').tap();
  await link(page, 'Today').tap();
  await page
    .getByLabel('Get a hint from a screenshot')
    .setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer });
  await page.getByLabel('Moves').waitFor();

  await share(page, 'a.png', 'image/png', Buffer.from('not a picture'));
  await textOf(page.getByRole('alert')).toMatch(/^That picture was not read/);
});

/** The build as a later one would be: every script has a new name, and the old ones are gone. */
function nextBuild() {
  const folder = temporaryFolder();
  cpSync(site.folder, folder, { recursive: true });
  const scripts = readdirSync(join(folder, 'assets')).filter((name) => name.endsWith('.js'));
  for (const name of scripts)
    renameSync(join(folder, 'assets', name), join(folder, 'assets', `next-${name}`));
  for (const name of readdirSync(folder, { recursive: true }).filter((each) =>
    /\.(js|html)$/.test(each),
  )) {
    const text = scripts.reduce(
      (all, old) => all.replaceAll(old, `next-${old}`),
      readFileSync(join(folder, name), 'utf8'),
    );
    writeFileSync(join(folder, name), text.replace(/(revision"?:")(?=[\da-f]{32})/g, '$1next'));
  }
  return folder;
}

test('an update waits for the user, and a game in another tab plays on in the old version', async () => {
  const isNext = (page) => page.evaluate(() => document.scripts[0].src.includes('next-'));
  await whenOffline(await phone.open(site.url));
  await phone.context.pages().at(-1).close();
  const playing = await phone.open(linkTo(puzzle));
  await swipe(playing, path.slice(0, 6));
  const today = await phone.open(site.url);
  site.folder = nextBuild();
  await today.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await button(today, 'Update').waitFor();
  await today.reload();
  await button(today, 'Update').waitFor();
  expect(await isNext(today)).toBe(false);
  await button(today, 'Update').tap();
  await expect.poll(() => isNext(today).catch(() => false)).toBe(true);

  await playing.bringToFront();
  expect(await isNext(playing)).toBe(false);
  await countOf(button(playing, 'Update')).toBe(0);
  await swipe(playing, path.slice(5));
  // This takes a new worker, whose script only the cache still has.
  await textOf(playing.locator('.facts')).toMatch(/Flawless/);
  await button(playing, 'Update').tap();
  await expect.poll(() => isNext(playing).catch(() => false)).toBe(true);
  await statusIn(playing).toMatch(/^Solved/);
});
