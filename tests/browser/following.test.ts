import { expect, test } from 'vitest';
import { strokesOf } from '../../components/board/shapes';
import { edgesOfPath, tidyEdges } from '../../engine/core/geometry';
import { EXAMPLE } from '../../engine/kinds/zip/puzzle';
import { answerTo } from '../support/answers';
import { HOPELESS, ONE_PATH } from '../support/boards';
import { holdJob } from '../support/held-job';
import { paintedEdges } from '../support/pixels';
import { watchFrames } from '../support/reading';
import {
  button,
  countOf,
  movesIn,
  pressOption,
  statusIn,
  textOf,
  useExtension,
} from '../support/suite';

const extension = useExtension();
const { path, arrows, edges } = answerTo(EXAMPLE);
const between = (from, to) => tidyEdges(edgesOfPath(path.slice(from, to)));

async function play(settings = {}) {
  await extension.setSettings(settings);
  const page = await extension.open({ markup: 'hashed', puzzle: EXAMPLE });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const overlay = await extension.showOverlay(page);
  await overlay.locator('.badge').waitFor();
  return {
    page,
    overlay,
    draw: (line) => page.evaluate((line) => game.draw(line), line),
    painted: () => expect.poll(() => paintedEdges(page, EXAMPLE)),
    slider: overlay.getByRole('slider'),
  };
}

test('what the player has drawn is left to them, and the slider and arrows keep their place', async () => {
  const { overlay, draw, painted, slider } = await play();
  await draw(path.slice(0, 14));
  await painted().toEqual(between(13));
  expect(await slider.inputValue()).toBe('14');
  expect(await overlay.locator('.moves .made').count()).toBe(13);
  expect(await overlay.locator('.moves .made + [aria-current]').textContent()).toBe(arrows[13]);
  expect(await overlay.locator('.next .route').getAttribute('d')).toBe(
    strokesOf(EXAMPLE, [path.slice(13, 18)]),
  );

  await slider.fill('20');
  await draw(path.slice(0, 16));
  await painted().toEqual(between(15, 20));
  expect(await slider.inputValue()).toBe('20');

  await draw(path);
  await statusIn(overlay).toMatch(/you have found it/);
  await painted().toEqual([]);
});

test('a wrong turn is marked as it is made, unless only hints were asked for', async () => {
  const { overlay, draw } = await play();
  const mark = overlay.locator('.wrong .route');
  await draw([48, 41, 34, 27, 20]);
  await textOf(overlay.getByRole('alert')).toBe('Wrong turn: go back 2 cells.');
  await expect.poll(() => mark.getAttribute('d')).toBe(strokesOf(EXAMPLE, [[34, 27, 20]]));
  await pressOption(overlay, 'Hints only');
  await countOf(mark).toBe(0);
  await pressOption(overlay, 'Whole path');
  await draw([48, 41, 34]);
  await countOf(overlay.getByRole('alert')).toBe(0);
});

test.each([14, 26, 44])(
  'a right line of %i cells with no connectors is not faulted when first seen',
  async (length) => {
    const drawn = path.slice(0, length);
    const page = await extension.open({
      markup: 'hashed',
      puzzle: EXAMPLE,
      filledOnly: true,
      drawn,
    });
    const overlay = await extension.showOverlay(page);
    await overlay.locator('.badge').waitFor();
    await countOf(overlay.locator('.moves .made')).toBe(length - 1);
    expect(await overlay.getByRole('alert').count()).toBe(0);

    await button(overlay, 'Close').click();
    await extension.pressShortcut('hint');
    await button(overlay, 'Why?').waitFor();
    expect(await overlay.getByRole('note').textContent()).not.toMatch(/Mistake|wrong/);
  },
);

test('Next number shows at most a quarter of the board at a press, and keeps up with the player', async () => {
  const { overlay, draw, painted } = await play({ reveal: 'next' });
  await painted().toEqual(between(0, 10));
  await button(overlay, 'One more number').click();
  await movesIn(overlay).toBe(arrows.slice(0, path.indexOf(EXAMPLE.numbers[1])));
  const [atSix, atSeven] = [5, 6].map((index) => path.indexOf(EXAMPLE.numbers[index]));
  await draw(path.slice(0, atSix + 1));
  await movesIn(overlay).toBe(arrows.slice(0, atSeven));
  await button(overlay, '9 more moves').click();
  await movesIn(overlay).toBe(arrows.slice(0, atSeven + 9));
});

test('the path moves in the same frame as the board, and a still page is not measured', async () => {
  const { page, painted } = await play();
  await painted().toEqual(edges);
  const isStill = await watchFrames(extension);
  for (const change of ['a banner', 'a style rule']) {
    await expect.poll(isStill).toBe(true);
    const drift = await page.evaluate(async (change) => {
      const { shadowRoot } = document.querySelector('throughline-overlay');
      const topOf = (element) => element.getBoundingClientRect().top;
      const gap = () =>
        topOf(shadowRoot.querySelector('.on-board')) -
        topOf(document.querySelector('[data-trail-grid]'));
      const before = gap();
      if (change === 'a banner')
        document.body.prepend(Object.assign(document.createElement('p'), { textContent: change }));
      else document.styleSheets[0].insertRule('html { padding-top: 70px }');
      // A task posted during a frame runs once that frame is painted.
      await new Promise((resolve) => requestAnimationFrame(() => scheduler.postTask(resolve)));
      return Math.round(Math.abs(gap() - before));
    }, change);
    expect(drift, change).toBe(0);
  }

  await page.evaluate(
    () =>
      document
        .querySelector('main')
        .animate({ translate: '0 40px' }, { duration: 200, fill: 'forwards' }).finished,
  );
  await painted().toEqual(edges);
  await expect.poll(isStill).toBe(true);
});

test('a board that needs an open end says so, and is drawn once that is allowed', async () => {
  const puzzle = { ...ONE_PATH, numbers: [0, 4, 7] };
  const page = await extension.open({ markup: 'hashed', puzzle });
  const overlay = await extension.showOverlay(page);
  await statusIn(overlay).toMatch(/^No path It has one if the line may go on past the highest/);
  await button(overlay, 'Allow an open end').click();
  await statusIn(overlay).toMatch(/^(Exactly|More than) one path/);
  const popup = await extension.openPopup(page);
  await button(popup, 'Edit your correction').click();
  await popup.getByLabel('Open end').uncheck();
  await statusIn(overlay).toMatch(/^No path It has one if the line may go on past the highest/);
});

test('the daily is solved while another board is being searched', async () => {
  await extension.closeOffscreen();
  const hard = await extension.open(
    { markup: 'hashed', puzzle: ONE_PATH },
    'https://example.test/hard',
  );
  await (await extension.showOverlay(hard)).locator('.badge').waitFor();
  const search = await holdJob(extension, 'solve');
  await hard.evaluate((puzzle) => game.load(puzzle), HOPELESS);
  await search.started();
  await movesIn((await play()).overlay).toBe(arrows);
  await statusIn(hard.locator('throughline-overlay')).toBe('Solving…');
});

test('a board that is being corrected keeps the player’s line', async () => {
  const { page, draw } = await play();
  await draw(path.slice(0, 14));
  const popup = await extension.openPopup(page);
  await button(popup, 'Correct this board').click();
  await popup.getByRole('grid').waitFor();
  await countOf(popup.locator('.moves .made')).toBe(13);
});
