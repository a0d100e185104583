import { PNG } from 'pngjs';
import { afterAll, expect, test } from 'vitest';
import { EXAMPLE } from '../../engine/doors/kinds';
import { answerTo } from '../support/answers';
import { openCanvas } from '../support/canvas';
import { axeViolations, until } from '../support/extension';
import { paintBoard } from '../support/paint-board';
import { paintedEdges, paintedEdgesAt } from '../support/pixels';
import { askPage } from '../support/reading';
import { framed, puzzleFor } from '../support/screenshots';
import {
  button,
  countOf,
  movesIn,
  shareInView,
  statusIn,
  textOf,
  useExtension,
} from '../support/suite';

const extension = useExtension();
const canvas = await openCanvas();
afterAll(canvas.close);

const { puzzle, path } = puzzleFor('screenshot');
const { arrows, edges } = answerTo(puzzle);
const SCENE = { ...framed(puzzle, 'phone', 420), font: 'inter-600' };
const SMUDGED = { cover: { colour: '#8888', between: path.slice(8, 10), radius: 0.3 } };
const openBlank = () => extension.open('<p>No board here', 'https://example.test/');
const choose = (popup, buffer) =>
  popup
    .locator('input[type=file]')
    .setInputFiles({ name: 'shot.png', mimeType: 'image/png', buffer });

test('a screenshot is pasted into the popup, and solved', async () => {
  const popup = await extension.openPopup(await openBlank());
  await extension.context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await popup.evaluate(
    (bytes) =>
      navigator.clipboard.write([
        new ClipboardItem({
          'image/png': new Blob([new Uint8Array(bytes)], { type: 'image/png' }),
        }),
      ]),
    [...(await canvas.paint(SCENE))],
  );
  await popup.keyboard.press('ControlOrMeta+v');
  await movesIn(popup).toBe(arrows);
  await statusIn(popup).toBe('Exactly one path');
});

test.each(['image/jpeg', 'image/webp'])(
  'an %s file is dropped on the editor in a tab',
  async (type) => {
    const popup = await extension.openPopup(await openBlank());
    await button(popup, 'Open the editor in a tab')
      .click()
      .catch(() => {});
    const tab = await until(() => extension.viewAt('popup.html?tab'), 'the editor’s tab');
    await tab.getByRole('grid').waitFor();
    await tab.evaluate(paintBoard, { ...SCENE, font: 'sans-serif', dark: true });
    const dataTransfer = await tab.evaluateHandle(async (type) => {
      const painted = document.querySelector('canvas');
      painted.remove();
      const transfer = new DataTransfer();
      transfer.items.add(
        new File([await new Promise((resolve) => painted.toBlob(resolve, type))], 'shot', { type }),
      );
      return transfer;
    }, type);
    await tab.getByRole('grid').dispatchEvent('drop', { dataTransfer });
    await movesIn(tab).toBe(arrows);
  },
);

test('a doubtful reading is marked beside its picture until it is confirmed, even across reopening', async () => {
  const blank = await openBlank();
  let popup = await extension.openPopup(blank);
  await choose(popup, await canvas.paint({ ...SCENE, ...SMUDGED }));
  await statusIn(popup).toMatch(/^Check this reading/);
  popup = await extension.openPopup(blank);
  await countOf(popup.getByLabel('The board in the picture').locator('.highlight')).toBe(1);
  expect(await axeViolations(popup)).toEqual([]);
  await button(popup, 'It matches').click();
  await statusIn(popup).not.toMatch(/^Check/);
  await statusIn(await extension.openPopup(blank)).toMatch(/^(Exactly|More than) one|^No path/);
});

test('a doubt and its verdict are in view, and it is not marked as differing paths are', async () => {
  const popup = await extension.openPopup(await openBlank());
  const isDashed = (marks) =>
    marks.first().evaluate((mark) => getComputedStyle(mark).strokeDasharray !== 'none');
  await button(popup, 'Example').click();
  await popup.getByRole('gridcell').first().click();
  await statusIn(popup).toMatch(/^More than one/);
  expect(await isDashed(popup.locator('.highlight'))).toBe(false);

  await choose(popup, await canvas.paint({ ...SCENE, ...SMUDGED }));
  await statusIn(popup).toMatch(/^Check this reading/);
  expect(await isDashed(popup.locator('.doubts .highlight'))).toBe(true);
  for (const part of [popup.getByRole('grid'), popup.getByRole('status').first()])
    expect(await shareInView(part)).toBe(1);
});

test('Undo brings back an unconfirmed reading with its doubts, after another was read', async () => {
  const popup = await extension.openPopup(await openBlank());
  await choose(popup, await canvas.paint({ ...SCENE, ...SMUDGED }));
  await statusIn(popup).toMatch(/^Check this reading/);
  await choose(popup, await canvas.paint(framed(EXAMPLE, 'phone', 420)));
  await statusIn(popup).toBe('Exactly one path');
  await button(popup, 'Undo').click();
  await statusIn(popup).toMatch(/^Check this reading/);
});

test('a picture’s address is told apart from a board', async () => {
  const popup = await extension.openPopup(await openBlank());
  const dataTransfer = await popup.evaluateHandle(() => new DataTransfer());
  await dataTransfer.evaluate((data) => data.setData('text/plain', 'https://example.test/a.png'));
  await popup.getByRole('grid').dispatchEvent('drop', { dataTransfer });
  await textOf(popup.getByRole('alert')).toMatch(/address of a picture/);
});

test('each bad image gets its own message, and the editor keeps what it had', async () => {
  const popup = await extension.openPopup(await openBlank());
  await button(popup, 'Example').click();
  const good = await canvas.paint(SCENE);
  const vast = PNG.sync.write(new PNG({ width: 8, height: 8 }));
  for (const offset of [16, 20]) vast.writeUInt32BE(9000, offset);
  for (const [file, message] of [
    [
      await canvas.paint({ ...SCENE, line: path, finished: true }),
      /finished board hides its walls/,
    ],
    [
      await canvas.paint({ ...SCENE, puzzle: { ...puzzle, numbers: [] } }),
      /or Masyu board was found/,
    ],
    [Buffer.from('1 . 2'), /not a PNG, JPEG or WebP/],
    [good.subarray(0, 40), /damaged or incomplete/],
    [Buffer.alloc(0), /not a PNG, JPEG or WebP/],
    [vast, /9000 by 9000, over the limit of 40 million pixels/],
  ]) {
    await choose(popup, file);
    await textOf(popup.getByRole('alert')).toMatch(message);
    await movesIn(popup).toBe(answerTo(EXAMPLE).arrows);
  }
  // Made in the page, as sending so much through the driver takes many seconds.
  await popup.locator('input[type=file]').evaluate((input) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(25_000_001)], 'shot.png', { type: 'image/png' }));
    input.files = transfer.files;
    input.dispatchEvent(new Event('change', { bubbles: true }));
  });
  await textOf(popup.getByRole('alert')).toMatch(/over the limit of 25 MB/);
});

/** A page whose board is only pixels. Gives it with the centres of the board's cells. */
async function openPainted(look = {}, url = 'https://example.test/canvas') {
  const page = await extension.open('<!doctype html><body style="margin: 0; height: 3000px">', url);
  await page.evaluate(paintBoard, {
    puzzle,
    width: 1000,
    height: 700,
    board: [400, 120, 64],
    ...look,
  });
  const centres = Array.from({ length: 36 }, (_, cell) => ({
    x: 432 + (cell % 6) * 64,
    y: 152 + Math.floor(cell / 6) * 64,
  }));
  return { page, painted: () => expect.poll(() => paintedEdgesAt(page, puzzle, centres)) };
}

test('a board on a canvas is solved from the visible tab', async () => {
  const { page, painted } = await openPainted();
  const popup = await extension.openPopup(page);
  await button(popup, 'Read the visible tab').click();
  await movesIn(popup).toBe(arrows);
  await painted().toEqual(edges);
  expect((await extension.stored()).editor).toBeUndefined();
});

test('a board that a second reading did not find is not drawn from the first', async () => {
  const { page } = await openPainted();
  const popup = await extension.openPopup(page);
  await button(popup, 'Read the visible tab').click();
  await movesIn(page.locator('throughline-overlay')).toBe(arrows);
  await page.evaluate(() => document.querySelector('canvas').getContext('2d').reset());
  await button(popup, 'Read the visible tab again').click();
  await textOf(popup.getByRole('alert')).toMatch(/or Masyu board was found/);
  await button(popup, 'Show on page').click();
  await textOf(popup.getByRole('alert')).toMatch(/no longer in view/);
  expect(await page.locator('throughline-overlay').count()).toBe(0);
});

test('a board in a foreign frame, whose scrolling cannot be seen, is solved but not drawn on', async () => {
  const picture = await canvas.paint(framed(puzzle, 'cropped', 420));
  const page = await extension.open(
    `<iframe sandbox width="600" height="500" srcdoc="<img src='data:image/png;base64,${picture.toString('base64')}'>"></iframe>`,
    'https://example.test/frame',
  );
  const popup = await extension.openPopup(page);
  await button(popup, 'Read the visible tab').click();
  await movesIn(popup).toBe(arrows);
  await textOf(popup.getByRole('alert')).toMatch(/frame from another site/);
  expect(await page.locator('throughline-overlay').count()).toBe(0);
});

test('nothing from the visible tab is drawn before it is confirmed and the notice accepted', async () => {
  await extension.setSettings({ noticeAccepted: false });
  const { page, painted } = await openPainted(SMUDGED, 'https://www.linkedin.com/games/zip/');
  const popup = await extension.openPopup(page);
  await button(popup, 'It matches').click();
  await popup.getByText('terms forbid overlays').waitFor();
  expect(await page.locator('throughline-overlay').count()).toBe(0);
  await button(popup, 'Show on page').click();
  await painted().toHaveLength(edges.length);
});

test('a board whose markup is doubted is read from its pixels', async () => {
  const page = await extension.open({ markup: 'hashed', puzzle: EXAMPLE });
  await page.evaluate(() => (document.querySelector('[data-trail-grid]').inert = true));
  const popup = await extension.openPopup(page);
  await statusIn(page.locator('throughline-overlay')).toMatch(/^Can’t read/);
  await button(popup, 'Read the visible tab').click();
  await expect.poll(() => paintedEdges(page, EXAMPLE)).toEqual(answerTo(EXAMPLE).edges);
});

test('a doubted board that was mended cannot come back as certain', async () => {
  const { page } = await openPainted(SMUDGED);
  const popup = await extension.openPopup(page);
  await button(popup, 'Read the visible tab').click();
  await statusIn(popup).toMatch(/^Check this reading/);
  await popup.getByRole('gridcell').nth(puzzle.numbers[1]).press('Delete');
  await button(popup, 'Close the gap').click();
  await button(popup, 'It matches').click();
  const overlay = page.locator('throughline-overlay');
  await statusIn(overlay).toMatch(/path/);
  await extension.inWorker(() => chrome.storage.local.remove('correction'));
  expect((await askPage(extension)).puzzle.numbers).toEqual(puzzle.numbers.toSpliced(1, 1));
  expect(await button(overlay, 'Revert').count()).toBe(0);
});
