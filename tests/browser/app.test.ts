import { expect, test } from 'vitest';
import { FIRST_BOARDS } from '../../components/first-steps/boards';
import { formatCode, formatPuzzle, generate, parsePuzzle, solve } from '../../engine';
import { EXAMPLE, optionsOfTheDay } from '../../engine/doors/kinds';
import { ONE_PATH, TWO_PATHS } from '../support/boards';
import { paste, readClipboard } from '../support/extension';
import {
  dragPath,
  generateIn,
  goTo,
  openPanel,
  openPanelTab,
  storedGames,
  titleIn,
} from '../support/panel';
import {
  button,
  countOf,
  lines,
  link,
  shareInView,
  statusIn,
  textOf,
  useExtension,
} from '../support/suite';

const extension = useExtension();
const title = (app) => textOf(titleIn(app));
const overflowOf = (app) => app.evaluate(() => document.documentElement.scrollHeight - innerHeight);

async function openOn(date, path = '/') {
  const app = await extension.context.newPage();
  await app.setViewportSize({ width: 360, height: 590 });
  await app.addInitScript((time) => {
    const shift = time - Date.now();
    const now = Date.now.bind(Date);
    Date.now = () => now() + shift;
  }, +date);
  await app.goto(extension.urlOf(`sidepanel.html#${path}`));
  return app;
}

test('a newcomer is led through a tiny board of each kind, and a wrong move is taken back', async () => {
  const app = await openPanelTab(extension);
  await link(app, 'Show me how').click();
  await dragPath(app, ONE_PATH, [0, 1, 4]);
  await statusIn(app).toMatch(/^That was taken back.*fill every cell/);
  await lines(app).toBe(1);
  await dragPath(app, ONE_PATH, [1, 0]);
  for (const [kind, onward] of [
    ['zip', 'Next: Pearl'],
    ['pearl', 'Next: Numberlink'],
    ['numberlink', 'See today’s puzzles'],
  ]) {
    const { puzzle, stages } = FIRST_BOARDS[kind];
    expect(solve(puzzle).status).toBe('unique');
    for (const { path, text } of stages) {
      await statusIn(app).toBe(text);
      await dragPath(app, puzzle, path);
    }
    await link(app, onward).click();
  }
  await title(app).toBe('Today');
  await countOf(link(app, 'Show me how')).toBe(0);
});

test('Welcome has a board to solve, and leads to today’s Zip', async () => {
  const page = await extension.context.newPage();
  await page.goto(extension.urlOf('welcome.html'));
  await page.getByRole('grid').waitFor();
  for (const way of 'Right Right Down Left Left Down Right Right'.split(' '))
    await page.keyboard.press(`Arrow${way}`);
  await statusIn(page).toMatch(/^Solved/);
  await link(page, 'Play today’s Zip').click();
  await title(page).toBe('Today’s Zip');
});

test('a daily is finished, shared without its answer, reviewed, and followed by the next', async () => {
  const app = await openOn(new Date(2027, 0, 4, 12));
  const { puzzle, solution } = generate(optionsOfTheDay('zip', 2027, 1, 4));
  await button(app, 'Play').first().click();
  await title(app).toBe('Today’s Zip');
  expect(await overflowOf(app)).toBe(0);
  await dragPath(app, puzzle, solution[0].slice(0, 9));
  await textOf(app.getByRole('timer')).not.toBe('0:00');
  await dragPath(app, puzzle, solution[0].slice(8));
  await textOf(app.locator('.facts')).toBe('1-day streakFlawless');
  await expect.poll(() => overflowOf(app)).toBe(0);

  for (const name of ['Share', 'Copy result']) await button(app, name).click();
  await expect.poll(() => readClipboard(extension, app)).toMatch(/Zip of 4 Jan 2027\nSolved in/);
  const read = parsePuzzle(await readClipboard(extension, app));
  expect([formatCode(read.puzzle), read.marks]).toEqual([formatCode(puzzle), undefined]);
  await button(app, 'Close').click();

  await button(app, 'Review').click();
  await app.locator('.pace').first().waitFor();
  await button(app, 'Slowest place').click();
  await textOf(app.getByRole('note')).toMatch(/^Slowest place.*What could be seen/);
  await link(app, 'Back').click();
  await button(app, 'Next').click();
  await title(app).toBe('Today’s Pearl');

  const later = await openOn(new Date(2027, 0, 5, 12));
  await later.getByText('1-day streak').waitFor();
  await link(later, 'Calendar').click();
  expect(await later.getByRole('button', { name: /^6 January/ }).isDisabled()).toBe(true);
  await button(later, '4 January 2027, 1 of 3 solved').click();
  await button(later, 'View').click();
  await title(later).toBe('Zip of 4 Jan 2027');
});

test('every screen outlasts a reload, and the browser’s Back goes through them again', async () => {
  const app = await openPanelTab(extension);
  const { puzzle, solution } = await generateIn(app, 'zip', 5, 'routes');
  await dragPath(app, puzzle, solution[0]);
  await button(app, 'Review').click();
  await title(app).toBe('Review');
  const screens = [
    ['/solve', 'Solve'],
    ['/learn/pearl/black-rim', 'Black near the rim'],
    ['/library/times', 'Library'],
    ['/calendar/2026-02-03', 'Calendar'],
    ['/play/TL1damaged', 'This link is damaged'],
    ['/review/%', 'Review'],
    ['/nowhere', 'Not found'],
  ];
  for (const [path, name] of screens) {
    await goTo(app, path);
    await app.reload();
    await title(app).toBe(name);
  }
  for (const name of [
    'Zip 5 × 5, easy',
    'Review',
    ...screens.slice(0, -1).map(([, each]) => each),
  ].reverse()) {
    await app.goBack();
    await title(app).toBe(name);
  }
  await statusIn(app).toMatch(/^Solved/);
});

test('from the toolbar, the third press starts a fresh Pearl, which the keys play at once', async () => {
  const panel = await openPanel(extension);
  await button(panel, 'New Pearl').click();
  await panel.getByText('pen down').waitFor();
  for (const key of ['Space', 'ArrowRight', 'Space', 'ArrowDown', 'Space', 'ArrowRight'])
    await panel.keyboard.press(key);
  await lines(panel).toBe(2);
  await panel.getByLabel('Colour each piece').check();
  const colours = () =>
    panel
      .locator('.pieces path')
      .evaluateAll((paths) => new Set(paths.map((path) => getComputedStyle(path).stroke)).size);
  await expect.poll(colours).toBe(2);
  await dragPath(panel, { rows: 7, cols: 7 }, [1, 8]);
  await expect.poll(colours).toBe(1);
});

test('Solve hides the answer until it is asked for, and helps a setter', async () => {
  const app = await openPanelTab(extension, '/solve');
  await paste(extension, app, formatPuzzle(EXAMPLE));
  await statusIn(app).toBe('Exactly one path');
  await countOf(app.getByLabel('Moves')).toBe(0);
  await button(app, 'Show answer').click();
  await countOf(app.getByLabel('Moves')).toBe(1);

  await app.evaluate((text) => navigator.clipboard.writeText(text), formatPuzzle(TWO_PATHS));
  await button(app, 'Paste').click();
  await statusIn(app).toMatch(/^More than one path/);
  await countOf(app.getByLabel('Moves')).toBe(0);
  await app.getByText('For setters').click();
  await app.getByLabel('Show what the clues force').check();
  await app.getByText('4 lines found in every answer.').waitFor();

  await paste(extension, app, formatPuzzle(ONE_PATH));
  await app.getByText(/^It is easy, and needs: \w/).waitFor();
  await countOf(app.locator('.forced')).toBe(0);
  await app.getByLabel('Ring the spare clues').check();
  await app.getByText('1 clue ringed.').waitFor();
});

test('a link to yesterday’s Zip counts for that day, and can be seen again from the library', async () => {
  const { puzzle, solution } = generate(optionsOfTheDay('zip', 2026, 3, 9));
  const app = await openOn(new Date(2026, 2, 10, 9), `/play/${formatCode(puzzle)}`);
  await title(app).toMatch(/9 Mar/);
  await dragPath(app, puzzle, solution[0]);
  await statusIn(app).toMatch(/^Solved/);
  await goTo(app, '/library');
  await button(app, 'View').click();
  await button(app, 'Share').waitFor();

  // The player's own result gives them no time to beat.
  await expect.poll(async () => (await storedGames(extension))[0].finishedIn).toBeDefined();
  const [{ finishedIn }] = await storedGames(extension);
  await goTo(app, `/beat/${finishedIn}/${formatCode(puzzle)}`);
  await app.waitForURL(/#\/play\//);
  await statusIn(app).toMatch(/^Solved/);
  await countOf(app.getByText('to beat')).toBe(0);

  for (const name of ['Review', 'Slowest place']) await button(app, name).click();
  await textOf(app.locator(':focus')).toMatch(/^Slowest place:/);
});

test('a lesson’s way on is in view on a phone', async () => {
  const app = await openOn(new Date(), '/learn');
  await link(app, 'Corners and corridors').first().click();
  await expect.poll(() => shareInView(button(app, 'Try it'))).toBe(1);
});

test('the library keeps its filters', async () => {
  const app = await openPanelTab(extension, `/play/${formatCode(ONE_PATH)}`);
  await dragPath(app, ONE_PATH, [0, 1]);
  await goTo(app, '/library');
  await app.getByLabel('Kind').selectOption('pearl');
  await link(app, 'Today').click();
  await app.reload();
  await link(app, 'Library').click();
  await statusIn(app).toBe('0 games');
});
