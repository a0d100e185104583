import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatPuzzle } from '../../engine';
import { EXAMPLE } from '../../engine/doors/kinds';
import { answerTo } from '../support/answers';
import { LINKS } from '../support/boards';
import { paste, until } from '../support/extension';
import {
  dragPath,
  generateIn,
  goTo,
  openPanelTab,
  panelOf,
  storedGames,
  titleIn,
} from '../support/panel';
import { button, lines, link, statusIn, textOf, useExtension } from '../support/suite';

const extension = useExtension();

test('every started game is kept, through deleting, undoing, saving and restoring', async () => {
  const panel = await openPanelTab(extension);
  for (const [seed, cells] of [
    ['half', 4],
    ['untouched', 0],
    ['whole', 25],
  ]) {
    const { puzzle, solution } = await generateIn(panel, 'zip', 5, seed);
    if (cells) await dragPath(panel, puzzle, solution[0].slice(0, cells));
  }
  await goTo(panel, '/library');
  await statusIn(panel).toBe('2 games');
  await panel.getByLabel('State').selectOption('unfinished');
  await textOf(panel.getByRole('listitem')).toMatch(/Unfinished/);
  await button(panel, 'Delete').click();
  await expect.poll(() => storedGames(extension)).toHaveLength(1);
  await panel.keyboard.press('Enter');
  await statusIn(panel).toBe('1 game');
  await button(panel, 'Times').click();
  await textOf(panel.getByRole('table')).toMatch(/Zip 5 × 5, easy0:\d\d/);
  const logs = (await storedGames(extension)).map(({ log }) => log);
  const [download] = await Promise.all([
    panel.waitForEvent('download'),
    button(panel, 'Save to a file').click(),
  ]);
  const buffer = readFileSync(await download.path());

  await extension.reset();
  const fresh = await openPanelTab(extension);
  const restore = (buffer) =>
    fresh
      .getByLabel('Restore from a file')
      .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
  await link(fresh, 'Library').click();
  await restore(buffer.subarray(0, -20));
  await textOf(fresh.getByRole('alert')).toBe(
    'Nothing was restored. This library file is damaged or cut short.',
  );
  expect(await storedGames(extension)).toEqual([]);
  await restore(buffer);
  await statusIn(fresh).toBe('2 games');
  expect((await storedGames(extension)).map(({ log }) => log)).toEqual(logs);
  await button(fresh, 'Resume').click();
  await lines(fresh).toBe(3);
});

test('a UTF-16 file of several puzzles goes into the library, and a text of two kinds asks which', async () => {
  const panel = await openPanelTab(extension);
  await link(panel, 'Solve').click();
  const buffer = Buffer.from(
    ['\ufeff', ...[EXAMPLE, LINKS].map(formatPuzzle)].join('\r\n'),
    'utf16le',
  );
  await panel
    .getByLabel('Picture or file')
    .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer });
  await statusIn(panel).toBe('2 games');
  await paste(extension, panel, 'B...\nW.W.\nB...');
  await button(panel, 'Pearl 3 × 4').click();
  await textOf(titleIn(panel)).toMatch(/^Pearl 3 × 4/);
});

test('a panel that is killed as it writes loses nothing, and a full library warns first', async () => {
  const panel = await openPanelTab(extension);
  const { puzzle, solution } = await generateIn(panel, 'zip', 5, 'killed');
  // The finish is a second write, and the best time a third. Only the move gets through.
  await panel.evaluate(() => {
    const { local } = chrome.storage;
    const set = local.set.bind(local);
    local.set = (items, done) =>
      JSON.stringify(items).includes('finishedIn') || items['best-times'] || set(items, done);
  });
  await dragPath(panel, puzzle, solution[0]);
  await expect.poll(() => storedGames(extension)).toHaveLength(1);
  await panel.close();
  expect((await storedGames(extension))[0].finishedIn).toBeUndefined();
  await extension.store({ filler: 'x'.repeat(9_200_000) });
  const next = await openPanelTab(extension, '/play');
  await statusIn(next).toMatch(/^Solved in /);
  await expect.poll(async () => (await extension.stored())['best-times']).toBeDefined();
  await textOf(next.getByRole('alert')).toMatch(/^The library is 8\d% full/);
});

test('a daily played under the overlay is reviewed, and can be kept from the popup', async () => {
  const { path } = answerTo(EXAMPLE);
  await extension.setSettings({ reveal: 'hints' });
  const page = await extension.open({ markup: 'hashed', puzzle: EXAMPLE });
  const overlay = await extension.showOverlay(page);
  await overlay.locator('.badge').waitFor();
  const wrong = [path[0], path[1] === 47 ? 41 : 47];
  for (const [count, line] of [wrong, path.slice(0, 5), path].entries()) {
    await page.evaluate((line) => game.draw(line), line);
    await expect
      .poll(async () => (await storedGames(extension))[0]?.log.match(/M/g).length)
      .toBe(count + 1);
  }
  await button(overlay, 'Review').click();
  const panel = await until(() => extension.viewAt('sidepanel.html'), 'the panel');
  await statusIn(panel).toMatch(/^1 wrong turn/);
  expect(await storedGames(extension)).toMatchObject([{ isFromPage: true, helped: false }]);
  await button(panel, 'Practise it').click();
  await button(panel, 'Share').click();
  await textOf(panel.locator('.caption')).toMatch(/^Zip.*needs/);

  // The popup closes itself before the click can be acknowledged.
  await button(await extension.openPopup(page), 'Play it')
    .click()
    .catch(() => {});
  await textOf(titleIn(await panelOf(extension))).toMatch(/^Zip 7 × 7, (easy|medium|hard)/);
});

test('Play it hands the board over without waiting on a read, which the popup may not outlive', async () => {
  const popup = await extension.openPopup(
    await extension.open({ markup: 'ember', puzzle: EXAMPLE }),
  );
  await button(popup, 'Play it').waitFor();
  await popup.evaluate(() => void (chrome.storage.local.get = () => {}));
  await button(popup, 'Play it')
    .click()
    .catch(() => {});
  await textOf(titleIn(await panelOf(extension))).toMatch(/^Zip 7 × 7, (easy|medium|hard)/);
});
