import { expect, test } from 'vitest';
import { edgesOfPath, hasEdge, tidyEdges } from '../../engine/core/geometry';
import { EXAMPLE } from '../../engine/doors/kinds';
import { answerTo } from '../support/answers';
import { ONE_PATH } from '../support/boards';
import { axeViolations, paste, until } from '../support/extension';
import { followHints } from '../support/follow-hints';
import { holdJob } from '../support/held-job';
import { cellCentres, drag, paintedEdges } from '../support/pixels';
import { holdReadings } from '../support/reading';
import { button, countOf, movesIn, statusIn, textOf, useExtension } from '../support/suite';

const extension = useExtension();
const { path, arrows, edges } = answerTo(EXAMPLE);
const noteIn = (scope) => scope.getByRole('note');
const sentenceIn = (scope) => textOf(scope.locator('.sentence'));

/** Presses on until the hint has shown its move. */
async function showMove(scope) {
  await until(async () => {
    if (await scope.locator('.hinted .route[d^=M]').count()) return true;
    await button(scope, 'Hint').click();
    await scope.locator('[role=note][aria-busy=false]').waitFor();
  }, 'the move');
}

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
  await sentenceIn(overlay).toBe('Going up here is wrong, so go back 3 cells.');
  await textOf(noteIn(overlay)).toMatch(/Lit: row 5, column 7; row 4, column 7/);
  await button(overlay, 'Why?').click();
  await sentenceIn(overlay).toMatch(/^(Going up would|Suppose the line goes up)/);
  expect(await axeViolations(page, 'throughline-overlay')).toEqual([]);
  await dragThrough(13, 20);
  await textOf(noteIn(overlay)).toMatch(/go back 2 cells/);
  await dragThrough(20, 27, 34);
  await sentenceIn(overlay).toMatch(/^(Only one way on|No short reason)/);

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
      await showMove(overlay);
    }
  }
  await textOf(page.locator('#outcome')).toBe('Solved!');
});

test.each(['button', 'shortcut'])(
  'Hint by its %s, straight after a move, answers for that move',
  async (route) => {
    await extension.setSettings({ reveal: 'hints' });
    const page = await extension.open({ markup: 'hashed', puzzle: EXAMPLE, drawn: [48, 41, 34] });
    const overlay = await extension.showOverlay(page);
    await overlay.locator('.badge').waitFor();
    await holdReadings(extension);
    await page.keyboard.press('ArrowUp');
    await (route === 'button' ? button(overlay, 'Hint').click() : extension.pressShortcut('hint'));
    await sentenceIn(overlay).toBe('Going up here is wrong, so go back 1 cell.');
  },
);

test('a hint comes in three presses, and only the last draws the move', async () => {
  await extension.setSettings({ reveal: 'hints' });
  const page = await extension.open({ markup: 'hashed', puzzle: ONE_PATH, drawn: [0, 1] });
  const overlay = await extension.showOverlay(page);
  const press = async (sentence) => {
    await button(overlay, 'Hint').click();
    await sentenceIn(overlay).toMatch(sentence);
    return paintedEdges(page, ONE_PATH);
  };
  expect(await press(/^Only one way on/)).toEqual([]);
  await button(overlay, 'Corners and corridors').click();
  await overlay.getByRole('img', { name: 'An example' }).waitFor();
  expect(await axeViolations(page, 'throughline-overlay')).toEqual([]);
  expect(await press(/^Going down would leave the lit corner/)).toEqual([]);
  expect(await press(/^The red cross rules out a way. .* on: right/)).toEqual([[1, 2]]);
  // The routine move that follows is drawn paler.
  await overlay.locator('.later .hinted .route').waitFor({ state: 'attached' });

  await button(overlay, 'Hint options').click();
  await overlay.getByLabel('Start with why').check();
  await overlay.getByLabel('Number the rows and columns').check();
  await press(/^Going down would/);
  await countOf(overlay.locator('.label')).toBe(6);
  expect((await extension.stored()).hints).toEqual({
    version: 1,
    data: { startsAtWhy: true, showsLabels: true },
  });
});

test('a supposition plays in ghost ink, back and forward, and ends on its contradiction', async () => {
  const { marks, steps } = followHints(EXAMPLE, { nextMove: true, drawsCrosses: false }).hints.find(
    ({ steps }) => steps[0]?.supposed,
  );
  const overlay = await extension.showOverlay(
    await extension.open({
      markup: 'hashed',
      puzzle: EXAMPLE,
      drawn: path.slice(0, marks.lines.length + 1),
    }),
  );
  const ghosts = () =>
    expect.poll(() =>
      overlay
        .locator('.ghost .route')
        .evaluateAll(([line]) => line?.getAttribute('d').match(/M/g).length ?? 0),
    );
  await button(overlay, 'Hint').click();
  await button(overlay, 'Why?').click();
  const supposed = steps.slice(
    0,
    steps.findIndex(({ supposed }) => !supposed),
  );
  for (const [index, { reason }] of supposed.entries()) {
    if (index > 0) await button(overlay, 'Next step').click();
    await sentenceIn(overlay).toBe(reason.message);
    await ghosts().toBe(index && supposed.slice(0, index + 1).flatMap(({ lines }) => lines).length);
  }
  await countOf(overlay.locator('.highlight.alarm')).toBe(supposed.at(-1).reason.cells.length);
  await button(overlay, 'Previous step').click();
  await sentenceIn(overlay).toBe(supposed.at(-2).reason.message);
  expect(await shownEdges(overlay)).toEqual([]);
});

test('reasoning elsewhere is marked so, and the overlay and popup share what it proved', async () => {
  const page = await extension.open({ markup: 'hashed', puzzle: EXAMPLE });
  const overlay = await extension.showOverlay(page);
  await button(overlay, 'Hint').click();
  await button(overlay, 'Look elsewhere').click();
  await sentenceIn(overlay).toMatch(/^Elsewhere on the board/);
  await showMove(overlay);
  const proved = tidyEdges(await shownEdges(overlay));
  await button(overlay, 'Close').click();

  const popup = await extension.openPopup(page);
  await expect.poll(async () => tidyEdges(await shownEdges(popup))).toEqual(proved);
  await showMove(popup);
  const more = tidyEdges(await shownEdges(popup));
  expect(more.length).toBeGreaterThan(proved.length);
  await expect.poll(async () => tidyEdges(await shownEdges(overlay))).toEqual(more);
  await popup.close();
  await button(overlay, 'Clear the hints').click();
  await expect.poll(() => shownEdges(overlay)).toEqual([]);
});

test('a slow hint says that it is working, and can be cancelled', async () => {
  const overlay = await extension.showOverlay(
    await extension.open({ markup: 'hashed', puzzle: EXAMPLE }),
  );
  await overlay.locator('.badge').waitFor();
  await holdJob(extension, 'hint');
  await button(overlay, 'Hint').click();
  await sentenceIn(overlay).toBe('Looking for a hint…');
  await button(overlay, 'Cancel').click();
  await movesIn(overlay).toBe(arrows);
  await button(overlay, 'Hint').click();
  await sentenceIn(overlay).toMatch(/^(Only one way on|No short reason)/);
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
  await textOf(noteIn(overlay)).toMatch(/up here is wrong, so go back 1 cell\./);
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
  await textOf(popup.getByRole('alert')).toMatch(/Line 2: “<b>2<\/b>” is not a clue/);
  await movesIn(popup).toBe(arrows);
  await expect.poll(() => paintedEdges(page, EXAMPLE)).toEqual(edges);
});
