import { expect, test } from 'vitest';
import { edgesOfPath, tidyEdges } from '../../engine/core/geometry';
import { EXAMPLE } from '../../engine/doors/kinds';
import { answerTo } from '../support/answers';
import { HOPELESS, ONE_PATH, TWO_PATHS, zip } from '../support/boards';
import { axeViolations, readClipboard } from '../support/extension';
import { cellCentres, drag, paintedEdges, pixelsOf } from '../support/pixels';
import { button, countOf, movesIn, pressOption, statusIn, useExtension } from '../support/suite';

const extension = useExtension();
const { path, arrows, edges } = answerTo(EXAMPLE);
const example = { markup: 'hashed', puzzle: EXAMPLE };
const painted = (page) => expect.poll(() => paintedEdges(page, EXAMPLE));

test.each(['hashed', 'ember'])(
  '%s markup: from the toolbar click to the clipboard',
  async (markup) => {
    const page = await extension.open({ markup, puzzle: EXAMPLE });
    const overlay = await extension.showOverlay(page);
    await statusIn(overlay).toBe('Exactly one path');
    await movesIn(overlay).toBe(arrows);
    await painted(page).toEqual(edges);

    expect(await overlay.locator('.bead').count()).toBe(0);
    await pressOption(overlay, 'Number the cells');
    await overlay.getByRole('slider', { name: 'Step' }).fill('9');
    await page.keyboard.press('ArrowRight');
    await painted(page).toEqual(tidyEdges(edgesOfPath(path.slice(0, 10))));
    expect(await overlay.locator('.bead').allTextContents()).toEqual([...'123456789', '10']);
    expect(await page.evaluate(() => game.line())).toEqual([path[0]]);

    await button(overlay, 'Copy solution').click();
    await overlay.getByText('Copied').waitFor();
    const [copiedArrows, , ...grid] = (await readClipboard(extension, page)).split('\n');
    expect(copiedArrows).toBe(arrows);
    expect(
      grid
        .join(' ')
        .trim()
        .split(/ +/)
        .map((step) => path[step - 1]),
    ).toEqual([...path.keys()]);
  },
);

test('the path stays on its cells through scroll, resize, zoom and layout shifts', async () => {
  const page = await extension.open(example);
  const overlay = await extension.showOverlay(page);
  const changes = [
    () => page.evaluate(() => ((document.body.style.padding = '150px 0 2000px'), scrollTo(0, 120))),
    () => page.setViewportSize({ width: 420, height: 900 }),
    () => page.setViewportSize({ width: 1100, height: 900 }),
    () => page.evaluate(() => (document.documentElement.style.zoom = '1.25')),
    () => page.evaluate(() => (document.documentElement.style.zoom = '')),
    () => extension.inWorker(() => chrome.tabs.setZoom(0.75)),
    () => extension.inWorker(() => chrome.tabs.setZoom(0)),
    () =>
      page.evaluate(() =>
        Object.assign(document.querySelector('main').style, { height: '520px', overflow: 'auto' }),
      ),
    () => page.evaluate(() => document.querySelector('main').scrollTo(0, 50)),
  ];
  for (const change of changes) {
    await change();
    await painted(page).toEqual(edges);
    const [card, board] = await Promise.all(
      [overlay.locator('.beside-board'), page.locator('#board')].map((each) => each.boundingBox()),
    );
    const apart = (start, extent) =>
      card[start] >= board[start] + board[extent] || card[start] + card[extent] <= board[start];
    expect(apart('x', 'width') || apart('y', 'height'), String(change)).toBe(true);
  }
});

test('numbers stay as the page drew them, and the game still takes pointer and keys', async () => {
  const page = await extension.open(example);
  const centres = await cellCentres(page);
  const discPixels = async () => {
    const colourAt = await pixelsOf(page);
    return EXAMPLE.numbers.flatMap((cell) =>
      [-7, -3, 0, 3, 7].map((by) => colourAt({ x: centres[cell].x + by, y: centres[cell].y + by })),
    );
  };
  const before = await discPixels();
  const overlay = await extension.showOverlay(page);
  await painted(page).toEqual(edges);
  expect(await discPixels()).toEqual(before);

  await drag(
    page,
    path.slice(0, 3).map((cell) => centres[cell]),
  );
  await button(overlay, 'Play').click();
  await page.keyboard.press('ArrowLeft');
  expect(await page.evaluate(() => game.line())).toEqual(path.slice(0, 4));
});

test('every word and number of the overlay is in its own font', async () => {
  const page = await extension.open(example);
  await page.addStyleTag({ content: '* { font-family: cursive !important }' });
  const overlay = await extension.showOverlay(page);
  const fonts = () =>
    overlay.locator('.overlay *').evaluateAll((elements) => {
      const written = elements.filter((each) => !each.firstElementChild && each.textContent);
      return [...new Set(written.map((each) => getComputedStyle(each).fontFamily))];
    });
  const ownFont = [expect.stringMatching(/Segoe UI.*sans-serif$/)];

  await pressOption(overlay, 'Number the cells');
  await overlay.locator('.bead').first().waitFor();
  expect(await fonts()).toEqual(ownFont);
  await button(overlay, 'Hint').click();
  await overlay.locator('[role=note][aria-busy=false]').waitFor();
  expect(await fonts()).toEqual(ownFont);
});

test('it replays once by itself, but not under reduced motion', async () => {
  const page = await extension.open(example);
  const overlay = await extension.showOverlay(page);
  await button(overlay, 'Play').waitFor();
  await page.evaluate((puzzle) => game.load(puzzle), ONE_PATH);
  await button(overlay, 'Pause').waitFor();
  await button(overlay, 'Play').waitFor();
  expect(await overlay.getByRole('slider').inputValue()).toBe('9');

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.evaluate((puzzle) => game.load(puzzle), EXAMPLE);
  await movesIn(overlay).toBe(arrows);
  expect(await overlay.getByRole('slider').inputValue()).toBe('49');
});

test('two paths are both shown, with a warning', async () => {
  const page = await extension.open({ markup: 'hashed', puzzle: TWO_PATHS });
  const overlay = await extension.showOverlay(page);
  await statusIn(overlay).toMatch(/More than one path.*probably misread/);
  const shown = [await overlay.getByLabel('Moves').textContent()];
  expect(await overlay.locator('.other .route').getAttribute('d')).toMatch(/^M/);
  await button(overlay, 'Second path').click();
  shown.push(await overlay.getByLabel('Moves').textContent());
  expect(shown.sort()).toEqual(['→→↓←←↓→→', '↓↓→↑↑→↓↓']);
});

test.each([
  [zip(7, 7, [1, 48]), /No path.*checkerboard/],
  [zip(3, 3, [0, 1]), /No path/],
  [HOPELESS, /Timed out/],
])('a board with no answer gets a reason and no path', async (puzzle, verdict) => {
  const overlay = await extension.showOverlay(await extension.open({ markup: 'hashed', puzzle }));
  await expect
    .poll(() => overlay.getByRole('status').textContent(), { timeout: 60_000 })
    .toMatch(verdict);
  expect(await overlay.getByLabel('Moves').count()).toBe(0);
});

test('it follows a replaced board even in mid-solve, and goes when the board goes', async () => {
  const page = await extension.open({ markup: 'hashed', puzzle: HOPELESS });
  const overlay = await extension.showOverlay(page);
  await page.evaluate((puzzle) => game.load(puzzle), ONE_PATH);
  await movesIn(overlay).toBe('→→↓←←↓→→');
  await page.evaluate((puzzle) => game.load(puzzle), { ...ONE_PATH, walls: [[0, 1]] });
  await movesIn(overlay).toBe('↓↓→↑↑→↓↓');
  await page.evaluate(() => game.remove());
  await countOf(overlay).toBe(0);
});

test('Close leaves the page as it was, and the shortcut toggles without the popup', async () => {
  const page = await extension.open(example);
  const before = await page.content();
  const overlay = await extension.showOverlay(page);
  await button(overlay, 'Close').click();
  expect(await page.content()).toBe(before);
  await extension.pressShortcut('toggle-overlay');
  await movesIn(overlay).toBe(arrows);
  await extension.pressShortcut('toggle-overlay');
  await countOf(overlay).toBe(0);
  expect(extension.viewAt('popup.html')).toBeUndefined();
});

test.each([false, true])('the card has no axe violations (dark: %s)', async (dark) => {
  const page = await extension.open({ markup: 'hashed', puzzle: TWO_PATHS, dark });
  await button(await extension.showOverlay(page), 'Play').waitFor();
  expect(await axeViolations(page, 'throughline-overlay')).toEqual([]);
});

test.each([
  ['oklch(0.2 0.03 260)', 'dark'],
  ['oklch(0.97 0.01 90)', 'light'],
])('on a ground of %s the overlay is %s', async (ground, scheme) => {
  const page = await extension.open(example);
  await page.addStyleTag({ content: `* { background-color: ${ground} !important }` });
  const overlay = await extension.showOverlay(page);
  await countOf(overlay.locator(`.overlay.${scheme}`)).toBe(1);
});
