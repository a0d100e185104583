import { describe, expect, test } from 'vitest';
import { edgesOfPath } from '../../engine/doors/core';
import { arrowOf } from '../../engine/doors/kinds';
import { zip } from '../support/boards';
import { until } from '../support/extension';
import { storedGames } from '../support/panel';
import { drag } from '../support/pixels';
import { smallGame } from '../support/small-game';
import { button, countOf, movesIn, statusIn, textOf, useExtension } from '../support/suite';

const extension = useExtension();
const SITE = 'https://games.example.test/';
const PUZZLE = zip(5, 5, [0, 12, 24]);
const NEXT = zip(5, 5, [4, 12, 20]);
const ANSWERS = [
  [0, 1, 2, 3, 4, 9, 8, 7, 6, 5, 10, 11, 12, 13, 14, 19, 18, 17, 16, 15, 20, 21, 22, 23, 24],
  [0, 5, 10, 15, 20, 21, 16, 11, 6, 1, 2, 7, 12, 17, 22, 23, 18, 13, 8, 3, 4, 9, 14, 19, 24],
  [0, 1, 6, 5, 10, 11, 12, 7, 2, 3, 4, 9, 8, 13, 14, 19, 18, 17, 16, 15, 20, 21, 22, 23, 24],
];
const arrowsOf = (path) => edgesOfPath(path).map(arrowOf).join('');
const KEYS = { '→': 'ArrowRight', '←': 'ArrowLeft', '↓': 'ArrowDown', '↑': 'ArrowUp' };

async function press(page, path) {
  for (const arrow of arrowsOf(path)) await page.keyboard.press(KEYS[arrow]);
}

async function dragAlong(page, path) {
  const { x, y } = await page.locator('main').boundingBox();
  const centre = (cell) => ({ x: x + (cell % 5) * 64 + 32, y: y + Math.floor(cell / 5) * 64 + 32 });
  await drag(page, path.map(centre));
}

const wonPuzzles = async () =>
  (await storedGames(extension)).flatMap((game) => ('finishedIn' in game ? [game.puzzle] : []));

async function openGame(ending) {
  const page = await extension.open(smallGame([PUZZLE, NEXT], ending), SITE);
  const popup = await extension.openPopup(page);
  await button(popup, 'Show on page').click();
  const overlay = page.locator('throughline-overlay');
  await statusIn(overlay).toMatch(/one of several/);
  await popup.close();
  const isFollowed = (count) => countOf(overlay.locator('.moves .made')).toBe(count - 1);
  return { page, overlay, isFollowed };
}

test('a board with several answers is drawn after one press, and after none from then on', async () => {
  const page = await extension.open(smallGame([PUZZLE]), SITE);
  const overlay = page.locator('throughline-overlay');
  const popup = await extension.openPopup(page);
  await statusIn(popup).toMatch(/^More than one path.*one of several/);
  expect(await popup.getByRole('main').textContent()).not.toMatch(/misread|Changes that/);
  expect(await overlay.count()).toBe(0);
  await button(popup, 'Show on page').click();
  await movesIn(overlay).toHaveLength(24);
  await button(overlay, 'Close').click();
  await movesIn(await extension.showOverlay(page)).toHaveLength(24);
});

test('on LinkedIn, where a board has one answer, such a board is taken for misread', async () => {
  const page = await extension.open(smallGame([PUZZLE]));
  const popup = await extension.openPopup(page);
  await popup.getByText('You are correcting').waitFor();
  await statusIn(popup).toMatch(/^More than one path/);
  expect(await button(popup, 'Show on page').count()).toBe(0);
  expect(await page.locator('throughline-overlay').count()).toBe(0);
});

test('the path continues whichever answer the player draws, and only a dead end is wrong', async () => {
  const { page, overlay, isFollowed } = await openGame();
  for (const answer of ANSWERS) {
    const line = answer.slice(0, 11);
    await press(page, line);
    await isFollowed(line.length);
    await movesIn(overlay).toMatch(new RegExp(`^${arrowsOf(line)}.{14}$`));
    expect(await overlay.getByRole('alert').count()).toBe(0);
    await press(page, line.toReversed());
  }
  await press(page, [0, 1, 6, 7, 2, 3, 4, 9, 8, 13, 12]);
  await textOf(overlay.getByRole('alert')).toMatch(/^Wrong turn: go back \d+ cells/);
});

describe.each([
  'a layer covers it',
  'a layer covers it before its last move is painted',
  'a modal dialog covers it',
  'it is removed at once',
  'the next is dealt at once',
])('a game, if %s,', (ending) => {
  test.each([
    ['pointer', dragAlong],
    ['keys', press],
  ])('is won by %s, and can be reviewed', async (_, draw) => {
    const { page, overlay, isFollowed } = await openGame(ending);
    await draw(page, ANSWERS[1].slice(0, 20));
    await isFollowed(20);
    await draw(page, ANSWERS[1].slice(19));
    await expect.poll(wonPuzzles).toEqual([PUZZLE]);
    await statusIn(overlay).toMatch(ending.includes('next') ? /one of several/ : /^Solved/);
    await button(overlay, 'Review').click();
    const panel = await until(() => extension.viewAt('sidepanel.html'), 'the side panel');
    await panel.getByLabel('Your game at this step').waitFor();
  });

  test('is not won by that alone, with one cell left', async () => {
    const { page, overlay, isFollowed } = await openGame(ending);
    await press(page, ANSWERS[1].slice(0, 24));
    await isFollowed(24);
    await page.evaluate(() => endNow());
    await countOf(overlay.locator('.moves .made')).toBe(0);
    expect(await button(overlay, 'Review').count()).toBe(0);
    expect(await wonPuzzles()).toEqual([]);
  });
});
