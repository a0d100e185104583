import { expect, test } from 'vitest';
import { intersect } from '../../engine/core/box';
import { EXAMPLE } from '../../engine/kinds/zip/puzzle';
import { answerTo } from '../support/answers';
import { drag } from '../support/pixels';
import { button, textOf, useExtension } from '../support/suite';

const extension = useExtension();
const { path } = answerTo(EXAMPLE);

async function openGame(width, height) {
  const page = await extension.open({ markup: 'hashed', puzzle: EXAMPLE });
  await page.setViewportSize({ width, height });
  const overlay = await extension.showOverlay(page);
  await overlay.locator('.badge').waitFor({ state: 'attached' });
  return { page, overlay, card: overlay.locator('.beside-board') };
}

const isWithin = (inner, outer) =>
  inner.x >= outer.x &&
  inner.y >= outer.y &&
  inner.x + inner.width <= outer.x + outer.width &&
  inner.y + inner.height <= outer.y + outer.height;

test.each([
  [683, 342],
  [760, 600],
  [420, 700],
  [1280, 400],
])('at %i by %i the card, Hint and the hint are wholly in view', async (width, height) => {
  const { page, overlay, card } = await openGame(width, height);
  const inView = (part) =>
    expect.poll(async () => {
      const [box, frame] = [await part.boundingBox(), await card.boundingBox()];
      return isWithin(frame, { x: 0, y: 0, width, height }) && isWithin(box, frame);
    });
  await inView(button(overlay, 'Hint')).toBe(true);
  await page.evaluate(() => scrollTo(0, 150));
  await button(overlay, 'Hint').click();
  await inView(overlay.locator('.hint-region:has(.note)')).toBe(true);
  await inView(button(overlay, 'Hint')).toBe(true);
  const [ours, board] = [
    await card.boundingBox(),
    await page.locator('[data-trail-grid]').boundingBox(),
  ];
  const shared = intersect(
    ...[ours, board].map(({ x, y, ...size }) => ({ left: x, top: y, ...size })),
  );
  expect(shared.width * shared.height).toBe(0);
});

test('in a small window, a folded card makes room for a hint’s words', async () => {
  const { overlay, card } = await openGame(683, 342);
  await button(overlay, 'Fold').click();
  await button(overlay, 'Hint').click();
  const note = overlay.locator('.hint-region:has(.note)');
  await expect
    .poll(async () => isWithin(await note.boundingBox(), await card.boundingBox()))
    .toBe(true);
});

test('the card is moved and folded, and a new page finds it so', async () => {
  const { page, overlay, card } = await openGame(1280, 800);
  const home = await card.boundingBox();
  await button(overlay, 'Fold').click();
  const grip = overlay.getByRole('button', { name: /move this card/ });
  const { x, y } = await grip.boundingBox();
  await drag(page, [
    { x: x + 20, y: y + 10 },
    { x: 600, y: 300 },
    { x: 1270, y: 500 },
  ]);
  const moved = await card.boundingBox();
  expect(moved.x + moved.width).toBe(1274);

  await page.reload();
  await (await extension.openPopup(page)).close();
  await button(overlay, 'Hint').waitFor();
  await expect.poll(() => card.boundingBox()).toEqual(moved);
  expect(await overlay.getByLabel('Moves').count()).toBe(0);

  await grip.press('ArrowLeft');
  await expect.poll(async () => Math.round((await card.boundingBox()).x)).toBe(moved.x - 24);
  expect(await page.evaluate(() => game.line())).toEqual([path[0]]);
  await grip.dblclick();
  await button(overlay, 'Unfold').click();
  await expect.poll(() => card.boundingBox()).toEqual(home);
});

test('after a click anywhere on the card, the arrow keys play a game that needs the focus', async () => {
  const { page, overlay } = await openGame(1280, 800);
  await page.evaluate(() => {
    const grid = Object.assign(document.querySelector('[data-trail-grid]'), { tabIndex: 0 });
    window.keys = 0;
    grid.onkeydown = (event) => (keys++, event.stopPropagation());
  });
  const parts = [
    overlay.getByRole('slider'),
    overlay.getByLabel('Moves'),
    overlay.getByRole('status'),
    button(overlay, 'Hint'),
  ];
  for (const [index, part] of parts.entries()) {
    await part.click();
    await page.keyboard.press('ArrowUp');
    expect(await page.evaluate(() => keys)).toBe(index + 1);
  }
});

test.each([
  [683, 342],
  [1366, 650],
])('at %i by %i Hint can be pressed again where it was', async (width, height) => {
  await extension.setSettings({ reveal: 'next' });
  const { page, overlay } = await openGame(width, height);
  const { x, y, height: tall } = await button(overlay, 'Hint').boundingBox();
  const pressThere = () => page.mouse.click(x + 20, y + tall / 2);

  await page.evaluate(() => game.draw([48, 41, 34, 27]));
  await overlay.getByRole('alert').waitFor();
  await pressThere();
  await textOf(overlay.locator('.sentence')).toMatch(/^Going up here is wrong/);
  await pressThere();
  await textOf(overlay.locator('.sentence')).toMatch(/^(Going up would|Suppose the line goes up)/);
});

test('the second half of a double click presses nothing that has come under the pointer', async () => {
  await extension.setSettings({ reveal: 'hints' });
  const { page, overlay } = await openGame(683, 342);
  async function clickOn(name, clickCount) {
    await button(overlay, name).hover();
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
  }
  await clickOn('Hint', 1);
  await button(overlay, 'Why?').waitFor();
  await clickOn('Hint', 2);
  await button(overlay, 'Previous step').waitFor();

  await clickOn('Dismiss', 1);
  await clickOn('Options', 2);
  expect(await button(overlay, 'Whole path').count()).toBe(0);
  await clickOn('Options', 1);
  await button(overlay, 'Whole path').waitFor();
});

test.each(['fixed', 'sticky'])(
  'neither the card nor the path lies over a %s header',
  async (position) => {
    const page = await extension.open({ markup: 'hashed', puzzle: EXAMPLE });
    const overlay = await extension.showOverlay(page);
    await page.evaluate((position) => {
      const header = document.createElement('div');
      header.style = `position: ${position}; top: 0; left: 0; width: 100%; height: 70px; z-index: 9; background: navy`;
      document.body.style = 'display: block; min-height: 3000px';
      document.body.prepend(header);
      scrollTo(0, 260);
    }, position);
    for (const part of ['.beside-board', '.on-board'])
      await expect
        .poll(async () => Math.round((await overlay.locator(part).boundingBox()).y))
        .toSatisfy((top) => top >= 70 && top < 90);
  },
);
