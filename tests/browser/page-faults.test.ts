import { expect, onTestFinished, test } from 'vitest';
import { EXAMPLE } from '../../engine/doors/kinds';
import { BUILD_FOLDER } from '../../scripts/chromium';
import { answerTo } from '../support/answers';
import { ONE_PATH } from '../support/boards';
import { readClipboard, startExtension, until } from '../support/extension';
import { paintedEdges } from '../support/pixels';
import { button, countOf, movesIn, statusIn, textOf, useExtension } from '../support/suite';

const extension = useExtension();
const { arrows, edges } = answerTo(EXAMPLE);
const openGame = (browser = extension) => browser.open({ markup: 'hashed', puzzle: EXAMPLE });

test('reloading the extension clears its overlay, and the next click draws a new one', async () => {
  const browser = await startExtension();
  onTestFinished(() => browser.context.close());
  await browser.setSettings({});
  const page = await openGame(browser);
  const overlay = await browser.showOverlay(page);
  await movesIn(overlay).toBe(arrows);
  const { settings } = await browser.stored();

  await browser.session.send('Extensions.loadUnpacked', { path: BUILD_FOLDER });
  await countOf(overlay).toBe(0);
  await movesIn(await browser.showOverlay(page)).toBe(arrows);
  expect(await browser.stored()).toMatchObject({ settings });
  expect(browser.errors).toEqual([]);
});

test('two quick clicks on the toolbar leave one working overlay', async () => {
  const page = await openGame();
  await Promise.allSettled([extension.triggerAction(page), extension.triggerAction(page)]);
  // The second click may still be closing the popup that the first one opened.
  const overlay = await until(() => extension.showOverlay(page).catch(() => {}), 'the next click');
  await extension.showOverlay(page);
  expect(await overlay.count()).toBe(1);
  await expect.poll(() => paintedEdges(page, EXAMPLE)).toEqual(edges);
  await button(overlay, 'Close').click();
  await countOf(overlay).toBe(0);
});

test('where scripts may not run, the popup is the editor', async () => {
  const page = await extension.context.newPage();
  await page.goto('chrome://version/');
  const popup = await extension.openPopup(page);
  await button(popup, 'Example').click();
  await movesIn(popup).toBe(arrows);
  await movesIn(await extension.showOverlay(await openGame())).toBe(arrows);
});

test('a huge board is refused by its limit, and the next board is solved', async () => {
  const page = await openGame();
  await page.evaluate(() => {
    const cells = Array.from({ length: 40_000 }, (_, index) => {
      const cell = document.createElement('div');
      cell.dataset.cellIdx = index;
      return cell;
    });
    document.querySelector('[data-trail-grid]').replaceChildren(...cells);
  });
  const overlay = await extension.showOverlay(page);
  await statusIn(overlay).toMatch(/over the limit of 20 cells a side/);
  await page.evaluate((puzzle) => game.load(puzzle), EXAMPLE);
  await movesIn(overlay).toBe(arrows);
});

test('an ever-changing board can still be closed, and is solved once it settles', async () => {
  const page = await openGame();
  const overlay = await extension.showOverlay(page);
  await page.evaluate((puzzle) => {
    window.changes = 0;
    const shifted = () => ({
      ...puzzle,
      numbers: puzzle.numbers.map((cell) => (cell + changes) % 49),
    });
    window.churn = setInterval(() => (changes++, game.load(shifted())), 15);
  }, EXAMPLE);
  await page.waitForFunction(() => changes > 100);
  await button(overlay, 'Close').dispatchEvent('click');
  await countOf(overlay).toBe(0);
  await extension.showOverlay(page);
  await page.evaluate((puzzle) => (clearInterval(churn), game.load(puzzle)), ONE_PATH);
  await movesIn(overlay).toBe('→→↓←←↓→→');
});

test('200 rounds of showing and closing the overlay leave nothing behind', async () => {
  const page = await openGame();
  await extension.showOverlay(page);
  const session = await extension.context.newCDPSession(page);
  const showing = (wanted) =>
    page.waitForFunction(
      (wanted) =>
        !!document.querySelector('throughline-overlay')?.shadowRoot.querySelector('.badge') ===
        wanted,
      wanted,
    );

  async function usageAfter(rounds) {
    for (let toggles = 0; toggles < 2 * rounds; toggles++) {
      await extension.pressShortcut('toggle-overlay');
      await showing(toggles % 2 === 0);
    }
    // The second pass frees what the first only unlinked.
    for (let pass = 0; pass < 2; pass++) await session.send('HeapProfiler.collectGarbage');
    return {
      ...(await session.send('Memory.getDOMCounters')),
      ...(await session.send('Runtime.getHeapUsage')),
    };
  }

  await extension.pressShortcut('toggle-overlay');
  await countOf(page.locator('throughline-overlay')).toBe(0);
  const [before, after] = [await usageAfter(20), await usageAfter(200)];
  expect(after.nodes).toBeLessThanOrEqual(before.nodes);
  expect(after.jsEventListeners).toBeLessThanOrEqual(before.jsEventListeners);
  // Compiled code goes on growing a little. One overlay kept in each round would add tens of megabytes.
  expect(after.usedSize - before.usedSize).toBeLessThan(1_500_000);
}, 240_000);

test('the report on an unreadable page shows its structure, and nothing personal', async () => {
  const page = await extension.open(
    { markup: 'hashed', puzzle: ONE_PATH },
    'https://www.linkedin.com/games/zip/?member=secret',
  );
  await page.evaluate(() => {
    document.title = 'secret';
    // One number alone does not look like a board.
    for (const disc of [...document.querySelectorAll('[data-cell-content]')].slice(0, 2))
      disc.textContent = 'secret';
    for (const element of document.querySelectorAll('main *')) {
      for (const name of ['aria-label', 'title', 'data-member', 'id'])
        element.setAttribute(name, 'secret');
      // With this name gone, the reader finds no board at all.
      element.removeAttribute('data-cell-idx');
    }
  });
  const popup = await extension.openPopup(page);
  await textOf(popup.getByRole('alert')).toMatch(/^No board was found/);
  await button(popup, 'Copy report').click();
  await popup.getByText('Copied').waitFor();
  const report = await readClipboard(extension, page);
  expect(report).toMatch(/Reading: absent[^]*9 children\nNumbers \(cell:number\): 8:3\n/);
  expect(report).toMatch(/Cells 0\n.*::after border 0 0 \d+ 0/);
  expect(report).not.toMatch(/secret|linkedin/i);
});
