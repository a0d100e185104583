import { afterAll, describe, expect, test } from 'vitest';
import { formatPuzzle } from '../../engine';
import { EXAMPLE } from '../../engine/kinds/zip/puzzle';
import { answerTo } from '../support/answers';
import { openCanvas } from '../support/canvas';
import { canvasGame } from '../support/canvas-game';
import { paste, until } from '../support/extension';
import { SITE } from '../support/looks/suite';
import { mostMovesOnceSolved, watchForMoves } from '../support/moves-shown';
import { openPanelTab } from '../support/panel';
import { framed } from '../support/screenshots';
import { button, movesIn, pressOption, useExtension } from '../support/suite';

const extension = useExtension();
const { arrows } = answerTo(EXAMPLE);
const canvas = await openCanvas();
afterAll(canvas.close);
const openGame = () => extension.open({ markup: 'hashed', puzzle: EXAMPLE });

describe.each([
  ['a new user', { noticeAccepted: false }, 0],
  ['Hints only', { reveal: 'hints' }, 0],
  ['Next number', { reveal: 'next' }, 9],
])('%s', (_, settings, allowed) => {
  test('sees no more in the popup, its editor, a pasted text or a screenshot', async () => {
    await extension.setSettings(settings);
    const popup = await extension.openPopup(await openGame());
    await watchForMoves(popup);
    expect(await mostMovesOnceSolved(popup)).toBe(allowed);
    await button(popup, 'Correct this board').click();
    expect(await mostMovesOnceSolved(popup)).toBe(allowed);

    await button(popup, 'This page').click();
    await paste(extension, popup, formatPuzzle(EXAMPLE));
    await popup.getByRole('grid').waitFor();
    expect(await mostMovesOnceSolved(popup)).toBe(allowed);

    await button(popup, 'Clear').click();
    const buffer = await canvas.paint(framed(EXAMPLE, 'phone', 420));
    await popup
      .locator('input[type=file]')
      .setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer });
    expect(await mostMovesOnceSolved(popup)).toBe(allowed);

    await button(popup, 'Show answer').click();
    await movesIn(popup).toBe(arrows);
  });

  if (settings.reveal)
    test('sees no more on the page, from its first frame on', async () => {
      await extension.setSettings(settings);
      const page = await openGame();
      await watchForMoves(page);
      await button(await extension.showOverlay(page), 'Close').click();
      await extension.pressShortcut('toggle-overlay');
      expect(await mostMovesOnceSolved(page)).toBe(allowed);
    });
});

test('an overlay that was opened for a hint shows no path until that is chosen', async () => {
  const page = await openGame();
  const overlay = await extension.showOverlay(page);
  await button(overlay, 'Close').click();
  await watchForMoves(page);
  await extension.pressShortcut('hint');
  await button(overlay, 'Dismiss').click();
  expect(await mostMovesOnceSolved(page)).toBe(0);
  await pressOption(overlay, 'Whole path');
  await movesIn(overlay).toBe(arrows);
});

describe('a Hint shortcut that has to open the popup', () => {
  async function pressHint(page) {
    await watchForMoves(page);
    await extension.pressShortcut('hint');
    const popup = await until(() => extension.viewAt('popup.html'), 'the popup');
    await watchForMoves(popup);
    return { popup, overlay: page.locator('throughline-overlay') };
  }

  /** A click grants the tab, as the real keys would. The board comes afterwards. */
  async function openCanvasGame() {
    const page = await extension.open('<p>News', SITE);
    await (await extension.openPopup(page)).close();
    extension.serve(SITE, canvasGame(EXAMPLE));
    await page.reload();
    await expect.poll(() => page.title()).toBe('Ready');
    return page;
  }

  test('gives a hint on a canvas and no path, and the next click is as before', async () => {
    const page = await openCanvasGame();
    const { popup, overlay } = await pressHint(page);
    await overlay.getByRole('note').waitFor();
    expect([await mostMovesOnceSolved(page), await mostMovesOnceSolved(popup)]).toEqual([0, 0]);

    await movesIn(await extension.openPopup(page)).toBe(arrows);
    await movesIn(overlay).toBe(arrows);
  });

  test('shows the path once that is chosen', async () => {
    const { popup } = await pressHint(await openCanvasGame());
    await button(popup, 'Whole path').click();
    await movesIn(popup).toBe(arrows);
  });

  test('gives a hint and no path after the notice', async () => {
    await extension.setSettings({ noticeAccepted: false, hereOnly: true });
    const page = await openGame();
    await (await extension.openPopup(page)).close();
    const { popup, overlay } = await pressHint(page);
    await button(popup, 'Show on page').click();
    await overlay.getByRole('note').waitFor();
    expect([await mostMovesOnceSolved(page), await mostMovesOnceSolved(popup)]).toEqual([0, 0]);
  });
});

test('Hints only, chosen at the notice, holds on the page', async () => {
  await extension.setSettings({ noticeAccepted: false });
  const page = await openGame();
  await watchForMoves(page);
  const popup = await extension.openPopup(page);
  await button(popup, 'Hints only').click();
  await button(popup, 'Show on page').click();
  expect(await mostMovesOnceSolved(page)).toBe(0);
});

test('Hints only, chosen on the welcome page, holds for a screenshot on any site', async () => {
  await extension.inWorker(() => chrome.storage.local.clear());
  const welcome = await extension.context.newPage();
  await welcome.goto(extension.urlOf('welcome.html'));
  await button(welcome, 'Hints only').click();
  const popup = await extension.openPopup(await extension.open('<p>News', 'https://example.test/'));
  await watchForMoves(popup);
  const buffer = await canvas.paint(framed(EXAMPLE, 'phone', 420));
  await popup
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer });
  expect(await mostMovesOnceSolved(popup)).toBe(0);
});

test('the popup does not give away a board that was entered in Solve', async () => {
  await extension.setSettings({ reveal: 'path' });
  const app = await openPanelTab(extension, '/solve');
  await paste(extension, app, formatPuzzle(EXAMPLE));
  await expect
    .poll(async () => JSON.stringify((await extension.stored()).editor))
    .toContain('"text"');
  const popup = await extension.openPopup(await extension.open('<p>News', 'https://example.test/'));
  await watchForMoves(popup);
  expect(await mostMovesOnceSolved(popup)).toBe(0);
  await button(popup, 'Show answer').click();
  await movesIn(popup).toBe(arrows);
});
