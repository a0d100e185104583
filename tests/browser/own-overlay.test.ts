import { PNG } from 'pngjs';
import { afterAll, expect, test } from 'vitest';
import { readImage } from '../../engine';
import { tidyEdges } from '../../engine/core/geometry';
import { EXAMPLE } from '../../engine/doors/kinds';
import { answerTo } from '../support/answers';
import { openCanvas } from '../support/canvas';
import { gameFor, STYLES } from '../support/other-games';
import { paintGame } from '../support/paint-game';
import { button, pressOption, useExtension } from '../support/suite';

const extension = useExtension();
const canvas = await openCanvas(STYLES.fonts);
afterAll(canvas.close);

const { path } = answerTo(EXAMPLE);
const WALLED_IN = { ...EXAMPLE, walls: tidyEdges([...EXAMPLE.walls, [5, 6], [6, 13]]) };
const read = async (page) => readImage(PNG.sync.read(await page.screenshot()));

async function expectNoticed(page) {
  const { doubts, reason } = await read(page);
  expect(reason ? [reason.message] : doubts?.notes).toContainEqual(
    expect.stringContaining('is drawn over'),
  );
}

const drawn = (overlay, selector) =>
  overlay.locator(selector).first().waitFor({ state: 'attached' });
async function askForHint(overlay) {
  await button(overlay, 'Hint').click();
  // The note comes first if the hint is slow.
  await drawn(overlay, '.highlight');
}

const VIEWS = [
  { name: 'the whole path' },
  { name: 'the way to the next number', reveal: 'next' },
  { name: 'one move', act: (overlay) => overlay.getByRole('slider').fill('2') },
  { name: 'numbered cells', act: (overlay) => pressOption(overlay, 'Number the cells') },
  { name: 'the path ahead of the player', page: { drawn: path.slice(0, 14) } },
  { name: 'the last moves', page: { drawn: path.slice(0, -3), lineColour: '#1c7ed6' } },
  { name: 'a hint', reveal: 'hints', act: askForHint },
  { name: 'a mistake', reveal: 'hints', page: { drawn: [48, 41, 34, 27] }, act: askForHint },
  {
    name: 'only a framed cell',
    page: { puzzle: WALLED_IN },
    act: (overlay) => drawn(overlay, '.highlight.alarm'),
  },
];

test.each(VIEWS.map((view, index) => ({ ...view, dark: index % 2 === 1 })))(
  'a screenshot that shows $name is not taken at its word (dark: $dark)',
  async ({ reveal = 'path', page: options, act, dark }) => {
    await extension.setSettings({ reveal });
    const page = await extension.open({ markup: 'hashed', puzzle: EXAMPLE, dark, ...options });
    const overlay = await extension.showOverlay(page);
    await (act ? act(overlay) : drawn(overlay, '.next .route[d^="M"]'));
    await expectNoticed(page);
  },
);

test('a card beside a board on which nothing is drawn leaves no doubt', async () => {
  await extension.setSettings({ reveal: 'hints' });
  const page = await extension.open({ markup: 'hashed', puzzle: EXAMPLE });
  await extension.showOverlay(page);
  const puzzle = { ...EXAMPLE, walls: tidyEdges(EXAMPLE.walls) };
  expect(await read(page)).toEqual({ ok: true, puzzle, box: expect.anything() });
});

test.each([1, 2, 3, 5])('our path on game %i is noticed', async (number) => {
  const picture = await canvas.paint(gameFor(number), paintGame);
  const page = await extension.open(
    `<img src="data:image/png;base64,${picture.toString('base64')}">`,
    'https://example.test/game',
  );
  const popup = await extension.openPopup(page);
  await button(popup, 'Read the visible tab').click();
  await drawn(page.locator('throughline-overlay'), '.next .route[d^="M"]');
  await popup.close();
  await expectNoticed(page);
});
