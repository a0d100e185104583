import { expect, test } from 'vitest';
import { answerTo } from '../support/answers';
import { CANVAS_LOOKS, canvasGame } from '../support/canvas-game';
import { SITE } from '../support/looks/suite';
import { paintedEdgesAt } from '../support/pixels';
import { askPage } from '../support/reading';
import { puzzleFor } from '../support/screenshots';
import { button, countOf, movesIn, textOf, useExtension } from '../support/suite';

const extension = useExtension();
const { puzzle, path } = puzzleFor('canvas');
const next = puzzleFor('next canvas').puzzle;
const { arrows, edges } = answerTo(puzzle);
const overlayIn = (page) => page.locator('throughline-overlay');
const show = (page, changes) => page.evaluate((changes) => show(changes), changes);

async function openGame(options) {
  const page = await extension.open(canvasGame(puzzle, options), SITE);
  await expect.poll(() => page.title()).toBe('Ready');
  const popup = await extension.openPopup(page);
  if (options?.surface === 'img') await button(popup, 'Read the visible tab').click();
  return { page, popup };
}

async function openDrawnOn(options) {
  const { page, popup } = await openGame(options);
  await movesIn(overlayIn(page)).toBe(arrows);
  await popup.close();
  return page;
}

/** Waits until the page script has had time to fail enough checks to lose the board. */
async function afterChecks(page) {
  await extension.inWorker(async () => {
    const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
    const func = () =>
      new Promise((resolve) => {
        const { prototype } = OffscreenCanvasRenderingContext2D;
        const { getImageData } = prototype;
        let checks = 0;
        const gone = new MutationObserver(
          () => document.querySelector('throughline-overlay') || resolve(),
        );
        gone.observe(document, { childList: true, subtree: true });
        prototype.getImageData = function (...area) {
          if (area[2] > 1 && ++checks === 3) resolve((prototype.getImageData = getImageData) && 0);
          return getImageData.apply(this, area);
        };
      });
    await chrome.scripting.executeScript({ target: { tabId: tab.id }, func });
  });
  return overlayIn(page).count();
}

async function isPathOnBoard(page, frame = page) {
  const paintedNow = async () => {
    const { x, y, width } = await frame.locator('#game').boundingBox();
    const centres = path.map((_, cell) => ({
      x: x + ((cell % 6) + 0.5) * (width / 6),
      y: y + (Math.floor(cell / 6) + 0.5) * (width / 6),
    }));
    return paintedEdgesAt(page, puzzle, centres);
  };
  await expect.poll(paintedNow).toEqual(edges);
}

test.each(['canvas', 'img'])(
  'the path stays on a %s that moves and changes size',
  async (surface) => {
    const page = await openDrawnOn({ surface });
    for (const change of [
      () => scrollBy(0, 60),
      () => (document.body.style.paddingTop = '40px'),
      () => (game.style.width = '330px'),
      () => (document.documentElement.style.zoom = 1.5),
      () => history.pushState({}, '', '/next'),
    ]) {
      await page.evaluate(change);
      if (surface === 'canvas') expect(await afterChecks(page), String(change)).toBe(1);
      await isPathOnBoard(page);
    }
  },
);

test.each(Object.entries(CANVAS_LOOKS))(
  'the path stays while the player draws %s, and goes with the board',
  async (_, look) => {
    const page = await openDrawnOn({ look });
    for (const length of [2, 13, 35, 6]) {
      await show(page, { line: path.slice(0, length) });
      expect(await afterChecks(page), `cell ${length}`).toBe(1);
    }
    expect(await askPage(extension)).not.toHaveProperty('trace');
    await show(page, { puzzle: next, line: [] });
    await countOf(overlayIn(page)).toBe(0);
    await textOf(page.locator('throughline-message').getByRole('status')).toMatch(/page changed/);
  },
);

const { numbers, walls } = puzzle;
const free = path.find((cell) => !numbers.includes(cell));
const swapped = (a, b) => numbers.with(a - 1, numbers[b - 1]).with(b - 1, numbers[a - 1]);
test.each([
  ['the 5 and the 6 swapped', { numbers: swapped(5, 6) }],
  ['the 3 and the 8 swapped', { numbers: swapped(3, 8) }],
  ['one number moved', { numbers: numbers.with(2, free) }],
  ['one more number', { numbers: [...numbers, free] }],
  ['one wall fewer', { walls: walls.slice(1) }],
  ['one more wall', { walls: [...walls, path.slice(8, 10)] }],
])('the path goes from a board with %s', async (_, changes) => {
  const page = await openDrawnOn();
  await show(page, { puzzle: { ...puzzle, ...changes } });
  await countOf(overlayIn(page)).toBe(0);
});

test.each(['img', 'webgl, animated'])(
  'the path goes when an %s shows the next board',
  async (surface) => {
    const page = await openDrawnOn({ surface });
    await isPathOnBoard(page);
    await show(page, { puzzle: next });
    await countOf(overlayIn(page)).toBe(0);
  },
);

test.each([
  ['removed', () => game.remove()],
  ['hidden', () => (game.style.visibility = 'hidden')],
  ['cleared', () => game.getContext('2d').reset()],
])('the path goes when the canvas is %s', async (_, change) => {
  const page = await openDrawnOn();
  await page.evaluate(change);
  await countOf(overlayIn(page)).toBe(0);
});

test('a canvas whose pixels cannot be read is solved, but not drawn on', async () => {
  const { page, popup } = await openGame({ surface: 'webgl' });
  await movesIn(popup).toBe(arrows);
  await textOf(popup.getByRole('alert')).toMatch(/could change unseen/);
  expect(await overlayIn(page).count()).toBe(0);
});

test('the path goes when another site’s picture makes the canvas unreadable', async () => {
  const page = await openDrawnOn();
  const body = '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>';
  await page.route('https://other.example/dot.svg', (route) =>
    route.fulfill({ contentType: 'image/svg+xml', body }),
  );
  await page.evaluate(async () => {
    const image = Object.assign(new Image(), { src: 'https://other.example/dot.svg' });
    await image.decode();
    game.getContext('2d').drawImage(image, 0, 0);
  });
  await countOf(overlayIn(page)).toBe(0);
});

test('a second click reads the next board, even before the first is missed', async () => {
  const page = await openDrawnOn();
  // Stops the checks of the canvas, which are the only timers of this length.
  await extension.inWorker(async () => {
    const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
    const func = () => {
      const wait = setTimeout;
      globalThis.setTimeout = (work, delay) => (delay === 150 ? 0 : wait(work, delay));
    };
    await chrome.scripting.executeScript({ target: { tabId: tab.id }, func });
  });
  await show(page, { puzzle: next });
  await extension.openPopup(page);
  await movesIn(overlayIn(page)).toBe(answerTo(next).arrows);
});

test('a second click keeps a board that the player’s line has made hard to read', async () => {
  const page = await openDrawnOn({ look: CANVAS_LOOKS['a solid line over the discs'] });
  await show(page, { line: path.slice(0, 20) });
  await movesIn(await extension.openPopup(page)).toBe(arrows);
  await movesIn(overlayIn(page)).toBe(arrows);
});

test('the path follows a canvas in a frame as that is scrolled', async () => {
  extension.serve(`${SITE}game`, canvasGame(puzzle));
  const page = await extension.open('<iframe src="game" width="900" height="600"></iframe>', SITE);
  const [, frame] = page.frames();
  await expect.poll(() => frame.title()).toBe('Ready');
  const popup = await extension.openPopup(page);
  await movesIn(overlayIn(page)).toBe(arrows);
  await popup.close();
  await frame.evaluate(() => scrollBy(0, 50));
  await isPathOnBoard(page, frame);
  await show(frame, { puzzle: next });
  await countOf(overlayIn(page)).toBe(0);
});

test('the path goes when a screen covers a canvas that has not changed', async () => {
  const page = await openDrawnOn();
  const screen = '<div style="position: fixed; inset: 0; background: #fff">Solved!</div>';
  await page.evaluate((html) => document.body.insertAdjacentHTML('beforeend', html), screen);
  await countOf(overlayIn(page)).toBe(0);
});
