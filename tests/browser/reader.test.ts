import { describe, expect, test } from 'vitest';
import { tidyEdges } from '../../engine/core/geometry';
import { EXAMPLE } from '../../engine/doors/kinds';
import { answerTo } from '../support/answers';
import { ONE_PATH, seeded, solvableZip, zip } from '../support/boards';
import { GAME_URL } from '../support/extension';
import { paintedEdges } from '../support/pixels';
import { readPage } from '../support/reading';
import { pageFromReport } from '../support/report-page';
import { button, countOf, movesIn, statusIn, textOf, useExtension } from '../support/suite';

const extension = useExtension();
const { path, arrows, edges } = answerTo(EXAMPLE);
const boardA = (...walls) => zip(3, 3, [0, 8], walls);

describe.each(['hashed', 'ember'])('%s markup', (markup) => {
  test.each([
    ['a wall to the right', { puzzle: boardA([0, 1]) }],
    ['a wall below', { puzzle: boardA([0, 3]) }],
    ['a joint', { puzzle: boardA([0, 3], [3, 4]) }],
    ['two walls on one cell', { puzzle: boardA([4, 5], [4, 7]) }],
    ['no filled cell', { puzzle: EXAMPLE, drawn: [] }],
    ['a part-drawn path', { puzzle: boardA([0, 3]), drawn: [0, 1, 2] }],
    ['a wrong path', { puzzle: boardA([0, 3]), drawn: [0, 1, 4, 7] }],
    ['a finished path', { puzzle: EXAMPLE, drawn: path }],
    ['a hint arrow', { puzzle: boardA([0, 1]), hintArrows: [0] }],
    ['a dark page', { puzzle: EXAMPLE, dark: true }],
    ['translated labels', { puzzle: EXAMPLE, locale: { number: 'Número', digits: '0123456789' } }],
    [
      'Persian digits on an oblong board',
      {
        puzzle: solvableZip(seeded(1), { rows: 5, cols: 8 }, 14, 12),
        locale: { number: 'شماره', digits: '۰۱۲۳۴۵۶۷۸۹' },
      },
    ],
  ])('reads %s', async (_, options) => {
    const report = await readPage(extension, await extension.open({ markup, ...options }));
    expect(report.puzzle).toEqual({ ...options.puzzle, walls: tidyEdges(options.puzzle.walls) });
  });

  test('right to left: the path is on its cells, and the arrows are as seen', async () => {
    const page = await extension.open({ markup, puzzle: EXAMPLE, rtl: true });
    const mirrored = arrows.replace(/[←→]/g, (arrow) => (arrow === '←' ? '→' : '←'));
    await movesIn(await extension.showOverlay(page)).toBe(markup === 'ember' ? mirrored : arrows);
    await expect.poll(() => paintedEdges(page, EXAMPLE)).toEqual(edges);
  });

  test.each(['start-screen', 'cover'])('waits behind a %s', async (gate) => {
    const page = await extension.open({ markup, puzzle: EXAMPLE, gate });
    await extension.openPopup(page);
    const overlay = page.locator('throughline-overlay');
    if (gate === 'cover') await statusIn(overlay).toMatch(/covers the board/);
    expect(await overlay.locator('svg.board').count()).toBe(0);
    await button(page, 'Start game').click();
    await movesIn(overlay).toBe(arrows);
  });
});

test('finds the guest board in the second of three frames, and shows one overlay', async () => {
  const guest = 'https://www.linkedin.com/games/view/zip/desktop';
  const others = ['https://checks.example/', 'https://www.linkedin.com/preload/'];
  others.forEach((url) => extension.serve(url, '<p>Not the game'));
  extension.serve(guest, { markup: 'ember', puzzle: EXAMPLE });
  const page = await extension.open(
    `<iframe src="${others[0]}" height="40"></iframe><iframe src="${guest}" width="1100" height="1500"></iframe><iframe src="${others[1]}"></iframe>`,
  );
  const popup = await extension.openPopup(page);
  await movesIn(popup).toBe(arrows);
  await popup.close();
  await expect.poll(() => paintedEdges(page, EXAMPLE, page.frame({ url: guest }))).toEqual(edges);
  const counts = await Promise.all(
    page.frames().map((frame) => frame.locator('throughline-overlay').count()),
  );
  expect(counts.filter(Boolean)).toEqual([1]);
});

test('works after arriving without a page load, and leaves the same way', async () => {
  const page = await extension.open(
    { markup: 'hashed', puzzle: EXAMPLE },
    'https://www.linkedin.com/feed/',
  );
  await page.evaluate(() => game.remove());
  expect(await readPage(extension, page)).toEqual({ state: 'absent', onGamePage: false });
  await page.evaluate(
    ([url, puzzle]) => (history.pushState({}, '', url), game.load(puzzle)),
    [GAME_URL, ONE_PATH],
  );
  const overlay = await extension.showOverlay(page);
  await movesIn(overlay).toBe('→→↓←←↓→→');
  await page.evaluate(() => (history.pushState({}, '', '/feed/'), game.remove()));
  await countOf(overlay).toBe(0);
});

test('draws nothing until a late stylesheet shows where the walls are', async () => {
  const page = await extension.open({ markup: 'hashed', puzzle: EXAMPLE, lateStyles: true });
  const popup = await extension.openPopup(page);
  await textOf(popup.getByRole('alert')).toMatch(/walls that cannot be made out/);
  const overlay = page.locator('throughline-overlay');
  await statusIn(overlay).toMatch(/walls that cannot be made out/);
  expect(await overlay.locator('svg.board').count()).toBe(0);
  await page.evaluate(() => game.styleWalls());
  await movesIn(overlay).toBe(arrows);
});

test.each([
  [
    /number 2 is missing/,
    () => (document.querySelectorAll('[data-cell-content]')[1].textContent = '7'),
  ],
  [
    /number 1 appears twice/,
    () => (document.querySelectorAll('[data-cell-content]')[1].textContent = '1'),
  ],
  [
    /row 2, column 2 holds no number/,
    () => (document.querySelectorAll('[data-cell-content]')[1].textContent = '?'),
  ],
  [/missing or repeated/, () => document.querySelector('[data-cell-idx="5"]').remove()],
  [/not laid out/, () => (document.querySelector('[data-trail-grid]').style.display = 'block')],
  [
    /another size/,
    () =>
      (document.querySelector('[data-trail-grid]').style =
        '--a: 4; grid-template: repeat(3, 99px) / repeat(3, 99px)'),
  ],
  [/covers the board/, () => (document.querySelector('main').inert = true)],
])('doubts a damaged board: %s', async (message, damage) => {
  const page = await extension.open({ markup: 'hashed', puzzle: ONE_PATH });
  await page.evaluate(damage);
  expect(await readPage(extension, page)).toMatchObject({
    state: 'doubt',
    message: expect.stringMatching(message),
  });
});

test('another game on the same grid is not taken for Zip', async () => {
  const page = await extension.open(
    { markup: 'hashed', puzzle: ONE_PATH },
    'https://www.linkedin.com/games/patches/',
  );
  await page.evaluate(
    () =>
      (document.querySelector('[data-testid=zip-game-container]').dataset.testid =
        'patches-game-container'),
  );
  expect((await readPage(extension, page)).state).toBe('absent');
});

test.each(['hashed', 'ember'])(
  'a report on the %s markup rebuilds a page that reads the same',
  async (markup) => {
    const report = await readPage(
      extension,
      await extension.open({ markup, puzzle: EXAMPLE }),
      'describe',
    );
    const rebuilt = await extension.open(pageFromReport(report), `${GAME_URL}?rebuilt`);
    expect((await readPage(extension, rebuilt)).puzzle).toEqual({
      ...EXAMPLE,
      walls: tidyEdges(EXAMPLE.walls),
    });
  },
);
