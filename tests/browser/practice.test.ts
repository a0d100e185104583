import { expect, test } from 'vitest';
import { formatPuzzle } from '../../engine';
import { exerciseFor } from '../../engine/api/lessons';
import { withoutEdges } from '../../engine/core/geometry';
import { directionOf, edgesOfPath } from '../../engine/core/geometry';
import { capitalise } from '../../engine/core/words';
import { GAPPED, ONE_PATH } from '../support/boards';
import { axeViolations, paste } from '../support/extension';
import { holdJob } from '../support/held-job';
import {
  centresIn,
  dragPath,
  fillGenerator,
  generateIn,
  goTo,
  openPanelTab,
  setOption,
  storedGames,
  titleIn,
} from '../support/panel';
import { button, countOf, lines, link, statusIn, textOf, useExtension } from '../support/suite';

const extension = useExtension();

async function tap(panel, size, ...cells) {
  const centreOf = await centresIn(panel, size);
  for (const { x, y } of cells.map(centreOf)) await panel.mouse.click(x, y);
}

test('Zip grows from the 1 by arrows alone, is cut by a tap, and has trials, on any keyboard', async () => {
  const panel = await openPanelTab(extension);
  const {
    puzzle,
    solution: [path],
  } = await generateIn(panel, 'zip', 5, 'daily');
  const steer = async (cells) => {
    for (const move of edgesOfPath(cells))
      await panel.keyboard.press(`Arrow${capitalise(directionOf(move))}`);
  };
  await steer([...path.slice(0, 9), path[7]]);
  await lines(panel).toBe(7);
  await tap(panel, puzzle, path[3]);
  await lines(panel).toBe(3);
  await panel.locator('body').dispatchEvent('keydown', { key: 'я', code: 'KeyZ', ctrlKey: true });
  await lines(panel).toBe(7);
  for (const [end, count] of [
    ['Drop them', 7],
    ['Keep them', 10],
  ]) {
    await button(panel, 'Trial marks').click();
    await steer(path.slice(7, 11));
    await lines(panel).toBe(10);
    await button(panel, end).click();
    await lines(panel).toBe(count);
  }
  await steer(path.slice(10));
  await button(panel, 'Next').click();
  await lines(panel).toBe(0);
  await textOf(titleIn(panel)).toMatch(/^Zip 5 × 5, easy/);
});

test('the clock writes nothing as it ticks, and Pause hides the board and outlives the panel', async () => {
  const panel = await openPanelTab(extension);
  const { puzzle, solution } = await generateIn(panel, 'zip', 5, 'clock');
  await dragPath(panel, puzzle, solution[0].slice(0, 2));
  await expect.poll(() => storedGames(extension)).toHaveLength(1);
  const before = await extension.stored();
  await textOf(panel.getByRole('timer')).toMatch(/0:0[3-9]/);
  expect(await extension.stored()).toEqual(before);
  await button(panel, 'Pause').click();
  await countOf(panel.locator('.player .disc')).toBe(0);
  const time = await panel.getByRole('timer').textContent();
  await panel.reload();
  await button(panel, 'Resume').waitFor();
  expect(await panel.getByRole('timer').textContent()).toBe(time);
});

test('crosses that leave one way finish a pasted board, which shows before it is proved', async () => {
  const panel = await openPanelTab(extension);
  await setOption(panel, 'Count it solved', true);
  await holdJob(extension, 'assess');
  await extension.context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await panel.evaluate(
    (text) => navigator.clipboard.writeText(text),
    formatPuzzle({ ...ONE_PATH, walls: [] }),
  );
  await panel.keyboard.press('ControlOrMeta+v');
  await countOf(panel.getByRole('gridcell')).toBe(9);
  const centreOf = await centresIn(panel, ONE_PATH);
  for (const [a, b] of [
    [0, 3],
    [1, 4],
    [4, 7],
    [5, 8],
  ].map((edge) => edge.map(centreOf)))
    await panel.mouse.click((a.x + b.x) / 2, (a.y + b.y) / 2);
  await statusIn(panel).toMatch(/^Solved/);
  await extension.closeOffscreen();
});

test('making a puzzle in one window neither cancels nor waits for another’s', async () => {
  const [first, second] = [await openPanelTab(extension), await openPanelTab(extension)];
  await fillGenerator(first, 'numberlink', 20, 'slow', 'medium');
  await button(first, 'Generate').click();
  await generateIn(second, 'zip', 5, 'quick');
  const isUnderWayOrMade = first.getByRole('progressbar').or(first.getByRole('grid'));
  await countOf(isUnderWayOrMade).toBe(1);
  await extension.closeOffscreen();
});

test('a lesson’s positions are checked as they are drawn, and the lesson is then done', async () => {
  const panel = await openPanelTab(extension);
  await link(panel, 'Learn').click();
  await link(panel, 'Keep the order').click();
  const sentence = await panel.locator('.sentence').textContent();
  await textOf(panel.locator('.sentence')).not.toBe(sentence);
  for (const number of [1, 2, 3]) {
    await button(panel, `Try ${number}`).click();
    await statusIn(panel).toMatch(/^Use it/);
    const { puzzle, hint } = exerciseFor('zip', 'order', number);
    await dragPath(panel, puzzle, hint.lines[0]);
    await statusIn(panel).toBe('Right.');
  }
  await link(panel, 'Back').click();
  await textOf(panel.getByRole('listitem').filter({ hasText: 'Done' })).toMatch(/Keep the order/);
});

test('a solved position stays ticked, and a double tap on Next position stays in the lesson', async () => {
  const panel = await openPanelTab(extension);
  for (const name of ['Learn', 'No loop']) await link(panel, name).click();
  await button(panel, 'Try it').dblclick();
  await statusIn(panel).toMatch(/^Use it/);
  const { puzzle, hint, accepted } = exerciseFor('zip', 'loop', 1);
  await dragPath(panel, puzzle, withoutEdges(accepted.lines, hint.lines)[0]);
  await statusIn(panel).toBe('Right.');
  await button(panel, 'Next position').dblclick({ delay: 50 });
  await statusIn(panel).toMatch(/^Use it/);
  await countOf(panel.getByRole('heading', { name: 'No loop' })).toBe(1);

  await panel.reload();
  await textOf(panel.getByLabel('Part')).toBe('ExampleTry 1 ✓Try 2Try 3');
});

test('a Numberlink is set with a live verdict, kept, and played', async () => {
  const panel = await openPanelTab(extension);
  const { puzzle } = await generateIn(panel, 'numberlink', 6, 'set');
  await goTo(panel, '/solve');
  await panel.getByLabel('Puzzle', { exact: true }).selectOption('numberlink');
  await tap(panel, puzzle, puzzle.pairs[0][0]);
  await statusIn(panel).toBe('Place the other 1');
  await tap(panel, puzzle, ...puzzle.pairs.flat().slice(1));
  await statusIn(panel).toBe('Exactly one answer');
  await textOf(panel.locator('.needs')).toMatch(/^Needs: \w/);
  expect((await extension.stored()).editor.data.histories.numberlink.past).toHaveLength(
    2 * puzzle.pairs.length,
  );
  await button(panel, 'Play it').click();
  await textOf(titleIn(panel)).toMatch(/^Numberlink 6 × 6$/);
});

test('a Numberlink that is set with cells to spare is offered those rules, and keeps them', async () => {
  const panel = await openPanelTab(extension);
  await paste(extension, panel, formatPuzzle(GAPPED));
  await textOf(titleIn(panel)).toMatch(/^Numberlink/);
  await goTo(panel, '/solve');
  await panel.getByText('For setters').click();
  await panel.getByRole('button', { name: 'Start from the puzzle in play' }).click();
  await statusIn(panel).toMatch(/^No answer.*if cells may stay empty/);
  await button(panel, 'Allow empty cells').click();
  await statusIn(panel).toMatch(/^(Exactly|More than) one answer/);
  expect(await panel.getByLabel('Empty cells allowed').isChecked()).toBe(true);
  await button(panel, 'Play it').click();
  await panel.getByText('Empty cells allowed: the paths need not fill the grid.').waitFor();
});

test('no view is too wide for a narrow panel, or has an axe violation in any colours', async () => {
  const panel = await openPanelTab(extension);
  await panel.setViewportSize({ width: 320, height: 590 });
  await paste(extension, panel, formatPuzzle(ONE_PATH));
  await countOf(panel.getByRole('gridcell')).toBe(9);
  await dragPath(panel, ONE_PATH, [0, 1, 4]);
  await dragPath(panel, ONE_PATH, [1, 2, 5, 4, 3, 6, 7, 8]);
  await expect
    .poll(async () => (await storedGames(extension))[0]?.skills?.missed)
    .toEqual(['ways-out']);
  const violations = [];
  async function visit(name, sign) {
    await (name.startsWith('/') ? goTo(panel, name) : button(panel, name).click());
    await panel.getByRole('main').getByText(sign).first().waitFor();
    if (await panel.evaluate(() => document.documentElement.scrollWidth > innerWidth))
      violations.push(`${name} is too wide`);
    for (const media of [
      { colorScheme: 'light' },
      { colorScheme: 'dark' },
      { forcedColors: 'active' },
    ]) {
      await panel.emulateMedia({ forcedColors: 'none', reducedMotion: 'reduce', ...media });
      violations.push(...(await axeViolations(panel)));
    }
  }
  await visit('/play', 'wrong turn');
  await visit('Share', 'Copy result');
  await panel.keyboard.press('Escape');
  await visit('Review', 'Practise it');
  await visit('/library', 'Replay');
  await visit('Times', 'Best time');
  await visit('/learn', 'No loop');
  await visit('/learn/zip/loop', 'Try it');
  await visit('Try it', 'Show me');
  await visit('/rules/pearl', 'black pearl');
  await visit('/', '1-day streak');
  await visit('/calendar', 'Numberlink');
  await visit('/new', 'Generate');
  await visit('/solve', 'Clear');
  await visit('/settings', 'Change the shortcuts');
  expect(violations).toEqual([]);
});
