import { expect, test } from 'vitest';
import { edgesOfPath, hasEdge, tidyEdges } from '../../engine/core/geometry';
import { EXAMPLE } from '../../engine/doors/daily';
import { answerTo } from '../support/answers';
import { ONE_PATH } from '../support/boards';
import { axeViolations, paste } from '../support/extension';
import { cellCentres, drag, paintedEdges } from '../support/pixels';
import { button, countOf, movesIn, statusIn, textOf, useExtension } from '../support/suite';

const extension = useExtension();
const { path, arrows, edges } = answerTo(EXAMPLE);
const noteIn = (scope) => scope.getByRole('note');

/** The edges that the overlay shows as proved, read from its drawing. */
async function shownEdges(overlay) {
  const shapes = await overlay
    .locator(':is(.proved, .hinted) .route')
    .evaluateAll((paths) => paths.map((each) => each.getAttribute('d')).join(''));
  const cellOf = (point) =>
    point
      .split(' ')
      .map(Math.floor)
      .reduce((col, row) => row * EXAMPLE.cols + col);
  return shapes
    .split('M')
    .slice(1)
    .map((stroke) => stroke.split('L').map(cellOf));
}

test('a player drags a wrong turn, is told where, and finishes by hints', async () => {
  await extension.setSettings({ reveal: 'hints' });
  const page = await extension.open({ markup: 'hashed', puzzle: EXAMPLE });
  const overlay = await extension.showOverlay(page);
  const centres = await cellCentres(page);
  const dragThrough = (...cells) =>
    drag(
      page,
      cells.map((cell) => centres[cell]),
    );

  await dragThrough(48, 41, 34, 27, 20, 13);
  await button(overlay, 'Hint').click();
  await textOf(noteIn(overlay)).toBe('Going up from row 5, column 7 is wrong, so go back 3 cells.');
  expect(await axeViolations(page, 'throughline-overlay')).toEqual([]);
  await dragThrough(13, 20);
  await textOf(noteIn(overlay)).toMatch(/go back 2 cells/);
  await dragThrough(20, 27, 34);
  await textOf(noteIn(overlay)).toMatch(/, so (the line|it) must/);

  const line = [48, 41, 34];
  while (line.length < path.length) {
    const shown = await shownEdges(overlay);
    const next = shown.find(
      (edge) => edge.includes(line.at(-1)) && !hasEdge(edgesOfPath(line), edge),
    );
    if (next) {
      const cell = next.find((each) => each !== line.at(-1));
      await dragThrough(line.at(-1), cell);
      line.push(cell);
    } else {
      await button(overlay, 'Hint').click();
      await expect
        .poll(async () => (await shownEdges(overlay)).some((edge) => !hasEdge(shown, edge)))
        .toBe(true);
    }
  }
  await textOf(page.locator('#outcome')).toBe('Solved!');
});

test('steps elsewhere can be skipped through, and are still there after closing', async () => {
  const overlay = await extension.showOverlay(
    await extension.open({ markup: 'hashed', puzzle: EXAMPLE }),
  );
  const reachesHead = async () => (await shownEdges(overlay)).flat().includes(path[0]);
  await button(overlay, 'Hint').click();
  await noteIn(overlay).waitFor();
  expect(await reachesHead()).toBe(false);
  await button(overlay, 'Skip to my next move').click();
  await expect.poll(reachesHead).toBe(true);
  const proved = tidyEdges(await shownEdges(overlay));
  await button(overlay, 'Close').click();
  await extension.pressShortcut('toggle-overlay');
  await expect.poll(async () => tidyEdges(await shownEdges(overlay))).toEqual(proved);
});

test.each([
  { markup: 'ember' },
  { markup: 'ember', filledOnly: true },
  { markup: 'hashed', filledOnly: true },
])('the Hint shortcut finds a wrong turn on %j', async (options) => {
  const page = await extension.open({ ...options, puzzle: EXAMPLE, drawn: [48, 41, 34, 27] });
  const overlay = await extension.showOverlay(page);
  await button(overlay, 'Close').click();
  await extension.pressShortcut('hint');
  await textOf(noteIn(overlay)).toMatch(/row 5, column 7 is wrong, so go back 1 cell\./);
  expect(await paintedEdges(page, EXAMPLE)).toEqual([]);
});

test('a board with no path shows why, and is mended in one tap', async () => {
  const page = await extension.open({
    markup: 'hashed',
    puzzle: { ...EXAMPLE, numbers: EXAMPLE.numbers.with(7, 1) },
  });
  const overlay = await extension.showOverlay(page);
  await statusIn(overlay).toMatch(/^No path/);
  await countOf(overlay.locator('.highlight.alarm')).toBe(1);
  await button(overlay, 'Move the 8 left a cell').click();
  await movesIn(overlay).toBe(arrows);
  await button(overlay, 'Revert').click();
  await statusIn(overlay).toMatch(/^No path/);
});

test('a board whose walls cannot be read is completed in the editor and drawn on the page', async () => {
  const page = await extension.open({ markup: 'hashed', puzzle: ONE_PATH, lateStyles: true });
  const popup = await extension.openPopup(page);
  await button(popup, 'Complete it by hand').click();
  await button(popup, 'Add walls').click();
  for (const cell of [0, 3]) await popup.getByRole('gridcell').nth(cell).click();
  await button(popup, 'Show on page').click();
  await expect.poll(() => paintedEdges(page, ONE_PATH)).toEqual(answerTo(ONE_PATH).edges);
  expect((await extension.stored()).editor).toBeUndefined();
});

test('Copy board pastes back, and a refused paste changes nothing', async () => {
  const page = await extension.open({ markup: 'ember', puzzle: EXAMPLE });
  const popup = await extension.openPopup(page);
  await paste(extension, popup, '1 . .\n. 2 .\n. . 3');
  await statusIn(popup).toMatch(/^More than one path/);
  await button(popup, 'This page').click();
  await button(popup, 'Copy board').click();
  await popup.getByText('Copied').waitFor();
  await popup.keyboard.press('ControlOrMeta+v');
  await countOf(popup.getByRole('gridcell')).toBe(49);
  await movesIn(popup).toBe(arrows);
  await paste(extension, popup, '1 . .\n. <b>2</b> .\n. . 3');
  await textOf(popup.getByRole('alert')).toMatch(/“<b>2<\/b>” at row 2, column 2/);
  await movesIn(popup).toBe(arrows);
  await expect.poll(() => paintedEdges(page, EXAMPLE)).toEqual(edges);
});
