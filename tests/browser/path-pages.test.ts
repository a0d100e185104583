import { expect, test } from 'vitest';
import { formatPuzzLink, formatTathamId } from '../../engine';
import { allEdges, withoutEdges } from '../../engine/core/geometry';
import { edgesOfSolution } from '../../engine/doors/kinds';
import { axeViolations, until } from '../support/extension';
import { canvasPearlPage, playedBoard, unlabelled } from '../support/path-pictures';
import { drag } from '../support/pixels';
import { pzprCentres, pzprPage } from '../support/pzpr-page';
import { readPage } from '../support/reading';
import { button, countOf, pressOption, statusIn, textOf, useExtension } from '../support/suite';

const extension = useExtension();
const SITE = 'https://puzzles.test/p';

async function openPzpr(puzzle, options, url = SITE) {
  const page = await extension.open(pzprPage(puzzle, options), url);
  return { page, centreOf: await pzprCentres(page, puzzle) };
}

function boardOf(kind, side = 6) {
  const { puzzle, solution } = playedBoard(kind, 1, { side });
  const answer = edgesOfSolution(puzzle, solution);
  return { puzzle, solution, answer, others: withoutEdges(allEdges(puzzle), answer) };
}

test.each(['pearl', 'numberlink'].flatMap((kind) => [3, 4, 10].map((number) => [kind, number])))(
  'a %s on pzpr is read with its lines and crosses (%i)',
  async (kind, number) => {
    const { puzzle, marks } = playedBoard(kind, number);
    const reading = await readPage(extension, (await openPzpr(puzzle, { marks })).page);
    expect(unlabelled(reading.puzzle)).toEqual(unlabelled(puzzle));
    expect({ lines: reading.trace.links, crosses: reading.trace.crosses }).toEqual(marks);
  },
);

test.each([
  ['pearl', 'Next pearl'],
  ['numberlink', 'Next pair'],
])('a %s on pzpr is helped from the first line to its review', async (kind, next) => {
  const { puzzle, solution, answer, others } = boardOf(kind);
  const { page, centreOf } = await openPzpr(puzzle);
  const overlay = await extension.showOverlay(page);
  await statusIn(overlay).toBe('Exactly one answer');
  await overlay.getByRole('slider', { name: 'Step' }).waitFor();
  await overlay.getByText(/^Needs: /).waitFor();
  expect(await axeViolations(page, 'throughline-overlay')).toEqual([]);

  await drag(page, others[0].map(centreOf));
  await page.mouse.click(
    ...['x', 'y'].map((axis) => (centreOf(answer[0][0])[axis] + centreOf(answer[0][1])[axis]) / 2),
    { button: 'right' },
  );
  await textOf(overlay.getByRole('alert')).toBe('1 wrong line and 1 wrong cross to take off.');
  await pressOption(overlay, next);
  await pressOption(overlay, 'Hints only');
  await countOf(overlay.getByRole('alert')).toBe(0);

  await page.evaluate(() => window.player.ansclear());
  await button(overlay, 'Hint').click();
  await overlay.locator('.hint-note').waitFor();
  for (const path of solution)
    await drag(page, (kind === 'pearl' ? [...path, path[0]] : path).map(centreOf));
  await statusIn(overlay).toMatch(/^Solved/);
  await button(overlay, 'Review').click();
  const panel = await until(() => extension.viewAt('sidepanel.html'), 'the side panel');
  await panel.getByRole('heading', { name: /Review/ }).waitFor();
});

test('an address vouches for a board with several answers, but a stale one does not', async () => {
  const loose = { kind: 'pearl', rows: 6, cols: 6, white: [8, 27], black: [0] };
  const addressOf = (puzzle) => SITE + formatPuzzLink(puzzle).replace(/.*\?/, '?');
  const stale = await openPzpr(loose, {}, addressOf(boardOf('pearl').puzzle));
  const popup = await extension.openPopup(stale.page);
  await statusIn(popup).toMatch(/^More than one answer/);
  await button(popup, 'Show on page').waitFor();
  expect(await stale.page.locator('throughline-overlay').count()).toBe(0);

  const { page } = await openPzpr(loose, {}, addressOf(loose));
  const overlay = await extension.showOverlay(page);
  await overlay.getByRole('slider', { name: 'Step' }).waitFor();
});

test('a Pearl on a canvas is read from the tab, followed, and let go when it is replaced', async () => {
  const { puzzle, others } = boardOf('pearl', 7);
  const page = await extension.open(canvasPearlPage(puzzle), SITE);
  const overlay = await extension.showOverlay(page);
  await statusIn(overlay).toBe('Exactly one answer');
  await page.evaluate((edge) => window.game.draw(edge), others[0]);
  await page.mouse.click(5, 5);
  await textOf(overlay.getByRole('alert')).toBe('1 wrong line to take off.');
  await page.evaluate(
    (next) => window.game.load(next),
    playedBoard('pearl', 2, { side: 7 }).puzzle,
  );
  await countOf(overlay).toBe(0);
});

test('an address settles a canvas that would be doubted', async () => {
  const loose = { kind: 'pearl', rows: 6, cols: 6, white: [8, 27], black: [0] };
  const page = await extension.open(canvasPearlPage(loose), 'https://puzzles.test/pearl.html');
  await page.evaluate((id) => (location.hash = id), formatTathamId(loose));
  await statusIn(await extension.showOverlay(page)).toMatch(/^More than one answer/);
});

const gridOf = (side, inCell) =>
  `<div style="display: grid; grid-template-columns: repeat(${side}, 48px); gap: 1px; background: #666; width: max-content; margin: 30px">${Array.from(
    { length: side * side },
    (_, cell) =>
      `<div style="position: relative; display: grid; place-items: center; height: 48px; background: #dcb35c">${inCell(cell)}</div>`,
  ).join('')}</div>`;
const disc = (colour) =>
  colour
    ? `<i style="position: relative; width: 36px; height: 36px; border-radius: 50%; background: ${colour}"></i>`
    : '';

test('dots in boxes keep their colours, and letters their names', async () => {
  const { puzzle } = boardOf('numberlink');
  const pairAt = (cell) => puzzle.pairs.findIndex((pair) => pair.includes(cell));
  const colours = ['#ff0000', '#008000', '#0000ff', '#ffff00', '#ff00ff', '#00ffff', '#800080'];
  const dots = await readPage(
    extension,
    await extension.open(
      gridOf(6, (cell) => disc(colours[pairAt(cell)])),
      SITE,
    ),
  );
  expect(dots.puzzle.colours).toEqual(dots.puzzle.pairs.map(([end]) => colours[pairAt(end)]));
  const letters = await readPage(
    extension,
    await extension.open(
      gridOf(6, (cell) => 'ABCDEFG'[pairAt(cell)] ?? ''),
      SITE,
    ),
  );
  expect(letters.puzzle.labels).toEqual([...'ABCDEFG'].slice(0, puzzle.pairs.length));
  for (const reading of [dots, letters])
    expect(unlabelled(reading.puzzle)).toEqual(unlabelled(puzzle));
});

test.each([
  [
    'Go',
    gridOf(
      9,
      (cell) =>
        `<b style="position: absolute; inset: 23px -1px; background: #000"></b><b style="position: absolute; inset: -1px 23px; background: #000"></b>${disc({ 20: '#000', 24: '#fff', 56: '#fff', 60: '#000', 40: '#000' }[cell])}`,
    ),
  ],
  ['Reversi', gridOf(8, (cell) => disc({ 27: '#fff', 28: '#000', 35: '#000', 36: '#fff' }[cell]))],
])('%s is no board', async (_, html) => {
  expect((await readPage(extension, await extension.open(html, SITE))).state).toBe('absent');
});

test('on a dark page whose black pearls are drawn light, the solver says which is which', async () => {
  const { puzzle } = boardOf('pearl');
  const pearl = (cell) =>
    puzzle.black.includes(cell)
      ? disc('#eee')
      : puzzle.white.includes(cell)
        ? disc('none; box-sizing: border-box; border: 2px solid #eee')
        : '';
  const page = await extension.open(gridOf(6, pearl).replaceAll('#dcb35c', '#111'), SITE);
  expect(unlabelled((await readPage(extension, page)).puzzle)).toEqual(unlabelled(puzzle));
});

test('a pair that is added to a board is read', async () => {
  const page = await extension.open(
    gridOf(4, (cell) => '1..2........1..2'[cell].replace('.', '')),
    SITE,
  );
  expect((await readPage(extension, page)).puzzle.pairs).toHaveLength(2);
  await page.evaluate(() =>
    [5, 10].forEach((cell) => document.body.firstChild.children[cell].append('3')),
  );
  expect((await readPage(extension, page)).puzzle.pairs).toHaveLength(3);
});

test('a Masyu is still read while pzpr’s Check has reddened its pearls', async () => {
  const { puzzle, marks } = playedBoard('pearl', 1, { side: 8, share: 0.5 });
  const { page } = await openPzpr(puzzle, { marks });
  await page.evaluate(() => void window.player.check(true));
  await page
    .locator('path[fill="rgb(192, 0, 0)"], path[stroke="rgb(192, 0, 0)"]')
    .first()
    .waitFor({ state: 'attached' });
  expect(unlabelled((await readPage(extension, page)).puzzle)).toEqual(unlabelled(puzzle));
});

test('an address that names another genre is believed', async () => {
  const { page } = await openPzpr(boardOf('numberlink').puzzle, {}, `${SITE}?nurikabe/6/6/1g2`);
  expect((await readPage(extension, page)).reason).toContain('“nurikabe”');
});

test('a Numberlink on a canvas is followed, and let go when two of its numbers change places', async () => {
  const { puzzle, others } = boardOf('numberlink');
  const { page, centreOf } = await openPzpr(puzzle, { graphic: 'canvas' });
  const overlay = await extension.showOverlay(page);
  await statusIn(overlay).toBe('Exactly one answer');
  await drag(page, others[0].map(centreOf));
  await textOf(overlay.getByRole('alert')).toBe('1 wrong line to take off.');
  const [one, other] = puzzle.pairs.slice(-2).map((ends) => Math.max(...ends));
  await page.evaluate(
    (cells) => {
      const [a, b] = cells.map((cell) => window.player.board.cell[cell]);
      [a.qnum, b.qnum] = [b.qnum, a.qnum];
      window.player.redraw(true);
    },
    [one, other],
  );
  await countOf(overlay).toBe(0);
});

test('dots that are holes in a gradient are read', async () => {
  const { puzzle } = boardOf('numberlink');
  const colours = ['red', 'green', 'blue', 'yellow', 'magenta', 'cyan', 'purple'];
  const dot = (cell) => {
    const colour = colours[puzzle.pairs.findIndex((pair) => pair.includes(cell))];
    return colour
      ? `<i style="width: 48px; height: 48px; background: ${colour} radial-gradient(transparent 49.5%, #000 50%)"></i>`
      : '';
  };
  const page = await extension.open(gridOf(6, dot).replaceAll('#dcb35c', '#000'), SITE);
  expect(unlabelled((await readPage(extension, page)).puzzle)).toEqual(unlabelled(puzzle));
});
