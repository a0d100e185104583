import { expect, test } from 'vitest';
import { EXAMPLE, formatPuzzle } from '../../engine/doors/kinds';
import { paste } from '../support/extension';
import { openPanelTab, panelOf } from '../support/panel';
import { cellCentres, drag } from '../support/pixels';
import { button, shareInView, textOf, useExtension } from '../support/suite';

const extension = useExtension();
const PRESSES = 9;

/** The lit cells whose middles are off the screen, or under something that is no part of the board. */
const hiddenCellsIn = (view) =>
  view.locator('.hint-layer .highlight').evaluateAll((cells) =>
    cells.flatMap((cell) => {
      const { left, top, width, height } = cell.getBoundingClientRect();
      const shown = document.elementFromPoint(left + width / 2, top + height / 2);
      return shown?.closest('.board-frame') ? [] : [[left, top]];
    }),
  );

/** The presses are made in the page, as the driver's own click would scroll to the button. */
const press = (locator) => locator.evaluate((element) => element.click());

async function expectEachFrameInView(view) {
  await view.getByRole('gridcell').last().scrollIntoViewIfNeeded();
  expect(await shareInView(view.getByRole('gridcell').first())).toBe(0);
  await press(button(view, 'Hint'));
  const forward = view.locator('[role=note][aria-busy=false] .forward');
  for (let count = 0; count < PRESSES; count++) {
    await expect.poll(() => shareInView(forward)).toBeGreaterThan(0.98);
    await expect.poll(() => shareInView(view.locator('.sentence'))).toBeGreaterThan(0.98);
    await expect.poll(() => hiddenCellsIn(view)).toEqual([]);
    await press(forward);
  }
}

/** Each row is one pair, from side to side. No view has room for all of it. */
const LARGE = formatPuzzle({
  kind: 'numberlink',
  rows: 36,
  cols: 30,
  pairs: Array.from({ length: 36 }, (_, row) => [row * 30, row * 30 + 29]),
});

async function popupWithLargeBoard() {
  const page = await extension.open('<p>Any page', 'https://example.test/');
  const popup = await extension.openPopup(page);
  await paste(extension, popup, LARGE);
  await button(popup, 'Play it').waitFor();
  return popup;
}

test('in the smallest panel, a hint on a large board shows its cells and its buttons', async () => {
  // The popup closes itself before the click can be acknowledged.
  await button(await popupWithLargeBoard(), 'Play it')
    .click()
    .catch(() => {});
  await (await panelOf(extension)).getByRole('gridcell').nth(1000).waitFor();
  const panel = await openPanelTab(extension, '/play');
  await expectEachFrameInView(panel);
});

test('in the popup’s editor, a hint on a large board shows its cells and its buttons', async () => {
  await expectEachFrameInView(await popupWithLargeBoard());
});

test('a page scrolls to a hint that was asked for, but not to one that follows a move', async () => {
  await extension.setSettings({ reveal: 'hints' });
  const page = await extension.open({ markup: 'hashed', puzzle: EXAMPLE });
  const overlay = await extension.showOverlay(page);
  const dragThrough = async (...cells) => {
    const centres = await cellCentres(page);
    await drag(
      page,
      cells.map((cell) => centres[cell]),
    );
  };
  await dragThrough(48, 41, 34, 27, 20, 13);
  await page.evaluate(() => ((document.body.style.paddingBottom = '3000px'), scrollTo(0, 2000)));
  await button(overlay, 'Hint').click();
  await textOf(overlay.locator('.sentence')).toMatch(/go back 3 cells/);
  const lit = overlay.locator('.hint-layer .highlight').first();
  await expect.poll(() => shareInView(lit)).toBeGreaterThan(0.98);
  expect(await shareInView(button(overlay, 'Why?'))).toBeGreaterThan(0.98);

  // The head of the path stays in the window, and the lit cells below it are cut off.
  const frames = () =>
    page.evaluate(async () => {
      for (let count = 0; count < 8; count++) await new Promise(requestAnimationFrame);
    });
  await frames();
  const { y } = (await cellCentres(page))[27];
  await page.setViewportSize({ width: 1280, height: Math.round(y) });
  const scrolled = await page.evaluate(() => scrollY);
  await dragThrough(13, 20);
  await textOf(overlay.locator('.sentence')).toMatch(/go back 2 cells/);
  await frames();
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  expect(await shareInView(lit)).toBe(0);
});
