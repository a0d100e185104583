import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, onTestFinished, test } from 'vitest';
import { formatPuzzle, formatPuzzLink } from '../../engine';
import { directionOf, edgesOfPath } from '../../engine/core/geometry';
import { ONE_PATH } from '../support/boards';
import { paste, readClipboard, startExtension } from '../support/extension';
import { holdJob } from '../support/held-job';
import {
  centresIn,
  dragPath,
  fillGenerator,
  generateIn,
  goTo,
  openPanel,
  openPanelTab,
  panelOf,
  setOption,
  storedGames,
  titleIn,
} from '../support/panel';
import {
  button,
  countOf,
  lines,
  movesIn,
  pressOption,
  statusIn,
  textOf,
  useExtension,
} from '../support/suite';

const extension = useExtension();
const arrowKey = (move) => `Arrow${directionOf(move).replace(/./, (first) => first.toUpperCase())}`;

test.each(['numberlink', 'pearl', 'zip'])(
  '%s is generated and played to the end by pointer',
  async (kind) => {
    const panel = await openPanel(extension);
    expect(
      await panel.evaluate(() => [
        innerWidth < 420,
        document.documentElement.scrollWidth <= innerWidth,
      ]),
    ).toEqual([true, true]);
    const { puzzle, solution } = await generateIn(panel, kind, 7, 'by pointer');
    for (const path of solution)
      await dragPath(panel, puzzle, kind === 'pearl' ? [...path, path[0]] : path);
    await statusIn(panel).toMatch(/^Solved in \d+:\d\d Your first time/);
    await expect
      .poll(async () => Object.keys((await extension.stored())['best-times']?.data ?? {}))
      .toEqual([`${kind}:7x7:easy`]);
  },
);

test('a puzzle is played by keyboard alone', async () => {
  const panel = await openPanelTab(extension);
  const { solution } = await generateIn(panel, 'zip', 5, 'by keyboard');
  const [path] = solution;
  const toStart = [
    ...Array(Math.floor(path[0] / 5)).fill('ArrowDown'),
    ...Array(path[0] % 5).fill('ArrowRight'),
  ];
  await setOption(panel, 'Draw anywhere', true);
  await panel.getByRole('gridcell').first().focus();
  for (const key of ['x', 'ArrowRight']) await panel.keyboard.press(key);
  expect(await panel.locator(':focus').getAttribute('aria-label')).toMatch(
    /^Row 1, column 1.*cross to the right/,
  );
  for (const key of ['Control+z', ...toStart, 'Space', ...edgesOfPath(path).map(arrowKey)])
    await panel.keyboard.press(key);
  await statusIn(panel).toMatch(/^Solved/);
});

test('touch draws without scrolling the panel', async () => {
  const panel = await openPanelTab(extension);
  const { puzzle } = await generateIn(panel, 'pearl', 7, 'touch');
  const centreOf = await centresIn(panel, puzzle);
  const session = await extension.context.newCDPSession(panel);
  const before = await panel.evaluate(() => scrollY);
  for (const [type, cell] of [
    ['touchStart', 45],
    ['touchMove', 31],
    ['touchMove', 10],
    ['touchEnd'],
  ]) {
    await session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: cell ? [centreOf(cell)] : [],
    });
  }
  await lines(panel).toBe(5);
  expect(await panel.evaluate(() => scrollY)).toBe(before);
});

test('mistakes are marked, hints find them, and nothing loses the player’s work', async () => {
  const panel = await openPanelTab(extension);
  const { puzzle } = await generateIn(panel, 'pearl', 7, 'mistakes');
  const black = puzzle.black.find((cell) => cell % 7 > 0 && cell % 7 < 6);
  await dragPath(panel, puzzle, [black - 1, black, black + 1]);
  await statusIn(panel).toBe('The loop must turn on a black pearl.');
  await textOf(panel.locator('.fault').first()).toBe('!');
  await setOption(panel, 'Mark broken rules', false);
  await countOf(panel.locator('.fault')).toBe(0);
  await button(panel, 'Hint').click();
  await textOf(panel.getByRole('note')).toMatch(/wrong/);

  const drawing = () => panel.locator('.player .lines path').first().getAttribute('d');
  const own = await drawing();
  await button(panel, 'Show answer').click();
  await statusIn(panel).toMatch(/^This is the answer/);
  expect(await drawing()).not.toBe(own);
  await button(panel, 'Show answer').click();
  expect(await drawing()).toBe(own);

  await button(panel, 'Hint').click();
  await panel.getByRole('note').waitFor();
  for (const [name, count] of [
    ['Restart', 0],
    ['Undo', 2],
    ['Undo', 0],
    ['Redo', 2],
  ]) {
    await button(panel, name).click();
    await lines(panel).toBe(count);
    await countOf(panel.getByRole('note')).toBe(0);
  }
  await generateIn(panel, 'pearl', 6, 'another');
  await goTo(panel, '/library');
  await button(panel, 'Resume').click();
  expect(await drawing()).toBe(own);
});

test('a mistake is explained and erased by keyboard, and the focus is never lost', async () => {
  const panel = await openPanelTab(extension);
  await paste(extension, panel, formatPuzzle(ONE_PATH));
  await countOf(panel.getByRole('gridcell')).toBe(9);
  await panel.getByRole('gridcell').first().focus();
  for (const key of ['Shift+ArrowRight', 'Shift+ArrowDown']) await panel.keyboard.press(key);
  await button(panel, 'Hint').click();
  await button(panel, 'Why?').press('Enter');
  await textOf(panel.locator('.sentence')).toMatch(/^Going down would leave the lit corner/);
  await button(panel, 'Erase it').press('Enter');
  await button(panel, 'Hint').press('Enter');
  await textOf(panel.locator('.sentence')).toMatch(/^Only one way on/);
  await button(panel, 'Look elsewhere').press('Enter');
  await textOf(panel.locator('.sentence')).toMatch(/This technique applies/);
  await textOf(panel.locator(':focus')).toBe('Why?');
  await panel.keyboard.press('Escape');
  await textOf(panel.locator(':focus')).toBe('Hint');
});

test('hints alone finish a puzzle, which then sets no best time', async () => {
  const panel = await openPanelTab(extension);
  await generateIn(panel, 'pearl', 5, 'hints', 'medium');
  while (!/^Solved/.test(await panel.getByRole('status').textContent())) {
    await panel.evaluate(() => document.querySelector('.hint-button')?.click());
    await panel.locator('[role=note], .status.good').first().waitFor();
  }
  expect((await extension.stored())['best-times']).toBeUndefined();
});

test('a puzzle whose answer was seen sets no best time when its seed makes it again', async () => {
  const panel = await openPanelTab(extension);
  const { puzzle, solution } = await generateIn(panel, 'zip', 5, 'again');
  await dragPath(panel, puzzle, solution[0].slice(0, 3));
  await button(panel, 'Show answer').click();
  await button(panel, 'Keep playing').click();
  await countOf(panel.getByRole('dialog')).toBe(0);
  await statusIn(panel).toMatch(/^Drag/);
  await button(panel, 'Show answer').click();
  await button(panel, 'Show it').click();
  await statusIn(panel).toMatch(/^This is the answer/);
  await expect.poll(async () => (await storedGames(extension))[0].helped).toBe(true);
  expect(await button(panel, 'Restart').isDisabled()).toBe(true);
  await generateIn(panel, 'zip', 5, 'again');
  await lines(panel).toBe(0);
  await statusIn(panel).toMatch(/^Drag/);
  await dragPath(panel, puzzle, solution[0]);
  await textOf(panel.locator('.facts')).toMatch(/With help/);
  expect((await extension.stored())['best-times']).toBeUndefined();
});

test('a puzzle is shared as text, link and image, and pasted back', async () => {
  const panel = await openPanelTab(extension);
  const { puzzle } = await generateIn(panel, 'numberlink', 6, 'share');
  await button(panel, 'Share').click();
  await panel.getByText('Other formats').click();
  for (const [name, text] of [
    ['Copy puzzle', formatPuzzle(puzzle)],
    ['Copy link', formatPuzzLink(puzzle)],
  ]) {
    await button(panel, name).click();
    await expect.poll(() => readClipboard(extension, panel)).toBe(text);
  }
  const save = async (name) =>
    readFileSync(
      await (
        await Promise.all([panel.waitForEvent('download'), button(panel, name).click()])
      )[0].path(),
    );
  expect(String(await save('Save SVG')).match(/<circle[^>]*stroke="#000000"/g)).toHaveLength(
    2 * puzzle.pairs.length,
  );
  expect(PNG.sync.read(await save('Save PNG'))).toMatchObject({ width: 2400, height: 2400 });

  await fillGenerator(panel, 'zip', 5, '');
  await paste(extension, panel, '1 . .\n. 2 .\n. . 3');
  await button(panel, 'Play it').click();
  await textOf(panel.getByRole('alert')).toBe('This puzzle has more than one answer.');
  await paste(extension, panel, '1 .\n. 2 .');
  await panel.getByText(/Nothing was pasted. Line 2: .*3 cells/).waitFor();
  await countOf(panel.getByRole('gridcell')).toBe(9);
});

test('a long generation shows progress, never holds up a solve, and can be cancelled', async () => {
  await extension.closeOffscreen();
  const page = await extension.open({ markup: 'hashed', puzzle: ONE_PATH });
  const overlay = await extension.showOverlay(page);
  await pressOption(overlay, 'Practice');
  const panel = await panelOf(extension);
  await generateIn(panel, 'zip', 7, 'kept');
  await fillGenerator(panel, 'zip', 7, 'held');
  await holdJob(extension, 'generate');
  await button(panel, 'Generate').click();
  await panel.getByRole('progressbar').waitFor();
  await page.evaluate((puzzle) => game.load(puzzle), { ...ONE_PATH, walls: [[0, 1]] });
  await movesIn(overlay).toBe('↓↓→↑↑→↓↓');
  await button(panel, 'Cancel').click();
  await countOf(panel.getByRole('progressbar')).toBe(0);
  await textOf(titleIn(panel)).toBe('New puzzle');
  await generateIn(panel, 'zip', 6, 'next');
});

test('games are resumed after the browser restarts', async () => {
  const profile = mkdtempSync(join(tmpdir(), 'throughline-'));
  let browser = await startExtension({ profile });
  onTestFinished(() => browser.context.close().then(() => rmSync(profile, { recursive: true })));
  let panel = await openPanel(browser);
  for (const kind of ['zip', 'pearl']) {
    const { puzzle, solution } = await generateIn(panel, kind, 6, `kept ${kind}`);
    await dragPath(panel, puzzle, solution[0].slice(0, 6));
  }
  await expect.poll(() => storedGames(browser)).toHaveLength(2);
  await browser.context.close();

  browser = await startExtension({ profile });
  panel = await openPanel(browser);
  await button(panel, 'Resume').click();
  await textOf(titleIn(panel)).toBe('Pearl 6 × 6, easy');
  await lines(panel).toBe(5);
  await goTo(panel, '/library');
  await button(panel.getByRole('listitem').filter({ hasText: 'Zip' }), 'Resume').click();
  await lines(panel).toBe(5);
});
