import { expect, test } from 'vitest';
import { EXAMPLE } from '../../engine/doors/kinds';
import { answerTo } from '../support/answers';
import { zip } from '../support/boards';
import { boardOf } from '../support/looks/board';
import { BOXES } from '../support/looks/boxes';
import { OTHERS } from '../support/looks/others';
import { OBLONG, plain, SITE } from '../support/looks/suite';
import { paintBoard } from '../support/paint-board';
import { paintedEdgesAt } from '../support/pixels';
import { button, countOf, movesIn, statusIn, textOf, useExtension } from '../support/suite';

const { arrows, edges } = answerTo(EXAMPLE);
const extension = useExtension();
const overlayIn = (scope) => scope.locator('throughline-overlay');

async function painted(page, frame = page) {
  const boxes = await Promise.all(
    (await frame.locator('.cell').all()).map((it) => it.boundingBox()),
  );
  const centres = boxes.map(({ x, y, width }) => ({ x: x + width / 2, y: y + width / 2 }));
  return expect.poll(() => paintedEdgesAt(page, EXAMPLE, centres)).toEqual(edges);
}

test('a board with one path is drawn on, and the next board too', async () => {
  const page = await extension.open(plain(), SITE);
  const overlay = await extension.showOverlay(page);
  await movesIn(overlay).toBe(arrows);
  await painted(page);
  await page.evaluate((html) => {
    const next = Document.parseHTMLUnsafe(html);
    document.querySelector('style').replaceWith(next.querySelector('style'));
    document.querySelector('main').replaceWith(next.querySelector('main'));
  }, plain(OBLONG));
  await movesIn(overlay).toBe(answerTo(OBLONG).arrows);
});

test.each([
  ['a modal dialog', 'dialog', 'showModal'],
  ['a popover', 'div popover="manual"', 'showPopover'],
])('a board in %s is drawn on, and its card can be pressed', async (_, tag, show) => {
  const html = plain()
    .replace(
      '<main',
      `<div style="height: 0; overflow: hidden"><${tag} id="game" style="translate: 30px 0"><main`,
    )
    .replace('</main>', `</main></${tag.split(' ')[0]}></div><script>game.${show}()</script>`);
  const page = await extension.open(html, SITE);
  const overlay = await extension.showOverlay(page);
  await painted(page);
  await button(overlay, 'Hint').click();
  await overlay.getByRole('note').waitFor();
});

const TALL = '<div style="height: 9000px"></div>';

test('a second click takes the board that has been scrolled to', async () => {
  const second = BOXES['a table with collapsed borders'].write(boardOf(OBLONG));
  const page = await extension.open(plain() + TALL + second, SITE);
  const overlay = await extension.showOverlay(page);
  await page.locator('table').scrollIntoViewIfNeeded();
  await button(overlay, 'Go to it').waitFor();
  await movesIn(overlay).toBe(arrows);
  await movesIn(await extension.openPopup(page)).toBe(answerTo(OBLONG).arrows);
  await movesIn(overlay).toBe(answerTo(OBLONG).arrows);
});

test('the card leads to a board that is far down a scroller, far down the page', async () => {
  const html = plain()
    .replace('<main', `${TALL}<div style="height: 500px; overflow: auto">${TALL}<main`)
    .replace('</main>', `</main>${TALL}</div>${TALL}`);
  const page = await extension.open(html, SITE);
  const overlay = await extension.showOverlay(page);
  await button(overlay, 'Go to it').click();
  await painted(page);
  await countOf(button(overlay, 'Go to it')).toBe(0);
});

test('the card leads to a board on a page that lays out only what is in view', async () => {
  const lazy = (html) =>
    `<section style="content-visibility: auto; contain-intrinsic-size: auto 100px">${html}</section>`;
  const sections = lazy('<div style="height: 400px"></div>').repeat(60);
  const html = plain().replace(/<main[^]*<\/main>/, (board) => sections + lazy(board) + TALL);
  const page = await extension.open(html, SITE);
  await button(await extension.showOverlay(page), 'Go to it').click();
  const offCentre = () =>
    page.locator('main').evaluate((board) => {
      const { top, bottom } = board.getBoundingClientRect();
      return Math.abs(top + bottom - innerHeight) / 2;
    });
  await expect.poll(offCentre).toBeLessThan(5);
});

test('a board in a frame is drawn on there', async () => {
  extension.serve(`${SITE}game`, plain());
  const page = await extension.open('<iframe src="game" width="1000" height="650"></iframe>', SITE);
  await movesIn(await extension.openPopup(page)).toBe(arrows);
  await countOf(overlayIn(page.frameLocator('iframe'))).toBe(1);
  await extension.viewAt('popup.html').close();
  await painted(page, page.frameLocator('iframe'));
});

test('a board with no path gets no overlay, but is shown to be corrected', async () => {
  const puzzle = zip(
    5,
    5,
    [0, 12, 23],
    [
      [3, 4],
      [4, 9],
    ],
  );
  const page = await extension.open(plain(puzzle), SITE);
  const popup = await extension.openPopup(page);
  await countOf(popup.getByRole('gridcell')).toBe(25);
  await statusIn(popup).toMatch(/No path/);
  expect(await button(popup, 'Show on page').count()).toBe(0);
  expect(await overlayIn(page).count()).toBe(0);
});

test('a board with a number missing opens in the editor', async () => {
  const page = await extension.open(plain().replace('>4<', '><'), SITE);
  const popup = await extension.openPopup(page);
  await textOf(popup.getByRole('main')).toMatch(/number 4 is missing/);
  await countOf(popup.getByRole('gridcell')).toBe(49);
  expect(await overlayIn(page).count()).toBe(0);
});

test('a square canvas is pictured with no second click', async () => {
  const page = await extension.open('<!doctype html><body style="margin: 0">', SITE);
  await page.evaluate(paintBoard, {
    puzzle: EXAMPLE,
    width: 480,
    height: 480,
    board: [30, 30, 60],
  });
  await movesIn(await extension.openPopup(page)).toBe(arrows);
  await movesIn(overlayIn(page)).toBe(arrows);
});

test('a canvas that the window cuts off leads to a word about that', async () => {
  const canvas = '<canvas width="420" height="420" style="margin-top: calc(100vh - 200px)">';
  const popup = await extension.openPopup(await extension.open(`<!doctype html>${canvas}`, SITE));
  await popup.getByText('No board seen. Is it all in view?').waitFor();
  expect(
    await popup.getByRole('main').evaluate((main) => main.scrollHeight - main.clientHeight),
  ).toBe(0);
});

test('any other page is pictured only when the user asks', async () => {
  const page = await extension.open(OTHERS['a calendar'], SITE);
  await extension.context.addInitScript(() => {
    const tabs = globalThis.chrome?.tabs;
    const capture = tabs?.captureVisibleTab;
    globalThis.pictures = 0;
    if (tabs) tabs.captureVisibleTab = (...details) => (pictures++, capture(...details));
  });
  const popup = await extension.openPopup(page);
  await button(popup, 'Read the visible tab').waitFor();
  expect(await popup.evaluate(() => pictures)).toBe(0);
  await button(popup, 'Read the visible tab').click();
  // A picture of a calendar is refused, or at best doubted.
  await popup.getByText(/No Zip board was found|^It matches$/).waitFor();
  expect(await popup.evaluate(() => pictures)).toBe(1);
  expect(await overlayIn(page).count()).toBe(0);
});
