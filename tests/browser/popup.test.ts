import { expect, test } from 'vitest';
import { EXAMPLE } from '../../engine/doors/kinds';
import { answerTo } from '../support/answers';
import { ONE_PATH } from '../support/boards';
import { axeViolations, GAME_URL, until } from '../support/extension';
import { button, movesIn, shareInView, statusIn, textOf, useExtension } from '../support/suite';

const extension = useExtension();
const openBlank = () => extension.open('<p>No board here', 'https://example.test/');

test('nothing is drawn on LinkedIn until the notice is accepted, once', async () => {
  await extension.setSettings({ noticeAccepted: false });
  const page = await extension.open({ markup: 'hashed', puzzle: ONE_PATH });
  const overlay = page.locator('throughline-overlay');
  await (await extension.openPopup(page)).close();
  await extension.pressShortcut('toggle-overlay');
  let popup = await until(() => extension.viewAt('popup.html'), 'the shortcut to open the popup');
  await popup.getByText('terms forbid overlays').waitFor();
  await statusIn(popup).toMatch(/^Exactly one path/);
  expect(await popup.getByLabel('Moves').count()).toBe(0);
  await button(popup, 'Show here only').click();
  await movesIn(popup).toBe('→→↓←←↓→→');
  popup = await extension.openPopup(page);
  await movesIn(popup).toBe('→→↓←←↓→→');
  await popup.getByText('terms forbid overlays').waitFor();
  expect(await overlay.count()).toBe(0);
  await button(popup, 'Show on page').click();
  await movesIn(overlay).toBe('→→↓←←↓→→');
  await page.reload();
  await movesIn(await extension.showOverlay(page)).toBe('→→↓←←↓→→');
});

test('a board is entered by pointer, solved as it goes, and outlives the popup and a page reading', async () => {
  const blank = await openBlank();
  let popup = await extension.openPopup(blank);
  await popup.getByLabel('Rows').fill('3');
  await popup.getByLabel('Columns').fill('3');
  const cell = (index) => popup.getByRole('gridcell').nth(index);
  await cell(0).click();
  await statusIn(popup).toBe('Tap a cell to place 2');
  await cell(4).click();
  await cell(8).click();
  await statusIn(popup).toMatch(/^More than one path so far/);
  await button(popup, 'Add walls').click();
  await cell(0).click();
  await cell(1).click();
  await movesIn(popup).toBe('↓↓→↑↑→↓↓');
  await cell(1).click({ position: { x: 3, y: 30 } });
  await cell(3).click({ position: { x: 30, y: 3 } });
  await movesIn(popup).toBe('→→↓←←↓→→');

  await extension.showOverlay(await extension.open({ markup: 'ember', puzzle: EXAMPLE }));
  popup = await extension.openPopup(blank);
  await movesIn(popup).toBe('→→↓←←↓→→');
  await button(popup, 'Undo').click();
  await statusIn(popup).toMatch(/^More than one path/);
});

test('a board is entered by keyboard', async () => {
  const popup = await extension.openPopup(await openBlank());
  await popup.getByLabel('Rows').focus();
  const keys = 'Control+a 2 Tab Control+a 3 Tab Tab Tab Tab Tab Tab Enter ArrowDown Space';
  for (const key of keys.split(' ')) await popup.keyboard.press(key);
  await movesIn(popup).toBe('→→↓←←');
  await popup.keyboard.press('Control+z');
  await statusIn(popup).toBe('Tap a cell to place 2');
});

test('a number is typed, put in between others, dragged and removed', async () => {
  const popup = await extension.openPopup(await openBlank());
  const cell = (index) => popup.getByRole('gridcell').nth(index);
  const numbers = () =>
    expect.poll(async () => {
      const labels = await popup
        .getByRole('gridcell')
        .evaluateAll((all) => all.map((it) => it.ariaLabel));
      const placed = labels.map((label) => Number(/number (\d+)/.exec(label)?.[1] ?? 0));
      const cellOf = (_, index) => (placed.includes(index + 1) ? placed.indexOf(index + 1) : null);
      return Array.from({ length: Math.max(...placed) }, cellOf);
    });
  for (const index of [0, 1, 2, 3]) await cell(index).click();
  await popup.keyboard.press('2');
  await numbers().toEqual([0, 3, 1, 2]);
  await cell(1).dragTo(cell(20));
  await numbers().toEqual([0, 3, 20, 2]);

  await cell(7).click();
  await popup.keyboard.type('12');
  await numbers().toEqual([0, 3, 20, 2, ...Array(7).fill(null), 7]);
  await button(popup, 'Close the gap').click();
  await cell(3).press('Delete');
  await numbers().toEqual([0, null, 20, 2, 7]);
});

test('on a page that a dialog has blocked, the popup says so, and a later click reads it', async () => {
  const page = await extension.open({ markup: 'hashed', puzzle: ONE_PATH });
  const asked = page.waitForEvent('dialog');
  await page.evaluate(() => void setTimeout(() => alert('Wait')));
  const dialog = await asked;
  const { targetInfos } = await extension.session.send('Target.getTargets', {
    filter: [{ type: 'tab' }],
  });
  const { targetId } = targetInfos.find(({ url }) => url === GAME_URL);
  await extension.session.send('Extensions.triggerAction', { id: extension.id, targetId });
  const popup = await until(() => extension.viewAt('popup.html'), 'the popup');
  await textOf(popup.getByRole('alert')).toMatch(/not answering/);
  await popup.getByRole('grid').waitFor();
  await dialog.dismiss();
  await movesIn(await extension.showOverlay(page)).toBe('→→↓←←↓→→');
});

test('a size past the limit is refused by name', async () => {
  const popup = await extension.openPopup(await openBlank());
  await popup.getByLabel('Rows').fill('21');
  await popup.keyboard.press('Tab');
  await textOf(popup.getByRole('alert')).toMatch(/Rows must be a whole number from 2 to 20/);
  expect(await popup.getByLabel('Rows').inputValue()).toBe('6');
});

test.each(['light', 'dark'])(
  'the %s editor fits the popup and has no axe violations',
  async (colorScheme) => {
    const popup = await extension.openPopup(await openBlank());
    await popup.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await button(popup, 'Example').click();
    await movesIn(popup).toBe(answerTo(EXAMPLE).arrows);
    expect(await axeViolations(popup)).toEqual([]);
    expect(await popup.evaluate(() => document.body.offsetHeight)).toBeLessThanOrEqual(600);
    const overflow = () =>
      popup.getByRole('main').evaluate((main) => main.scrollHeight - main.clientHeight);
    expect(await overflow()).toBe(0);
    await popup.getByRole('gridcell').first().click();
    await statusIn(popup).toMatch(/^More than one/);
    expect(await overflow()).toBe(0);
  },
);

test('a page’s board and its verdict stay in view while it is corrected', async () => {
  const popup = await extension.openPopup(
    await extension.open({ markup: 'hashed', puzzle: EXAMPLE }),
  );
  await button(popup, 'Correct this board').click();
  await popup.getByRole('gridcell').first().click();
  await statusIn(popup).toMatch(/^More than one/);
  for (const part of [popup.getByRole('grid'), popup.getByRole('status').first()])
    expect(await shareInView(part)).toBe(1);
});
