import { expect, test } from 'vitest';
import { formatCode, generate } from '../../engine';
import { axeViolations } from '../support/extension';
import { centresIn, linesIn, titleIn } from '../support/panel';
import { clipboardOf, path, puzzle, swipe, usePhone } from '../support/phone';
import { button, lines, statusIn, textOf } from '../support/suite';
import { touch } from '../support/web';

const { site, phone, restartPhone, linkTo } = usePhone();

test('a link opens a game that is played by touch, and its result gives a friend the time to beat', async () => {
  const page = await phone.open(linkTo(puzzle));
  await swipe(page, path);
  await statusIn(page).toMatch(/^Solved in/);
  expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);
  for (const name of ['Share', 'Copy link']) await button(page, name).tap();
  await expect.poll(() => clipboardOf(page)).toBe(linkTo(puzzle));
  await button(page, 'Copy result').tap();
  await expect.poll(() => clipboardOf(page)).toMatch(/^Throughline/);
  const shared = (await clipboardOf(page)).match(/http\S+/)[0];
  expect(site.requests.join()).not.toContain(formatCode(puzzle));

  await restartPhone();
  const friends = await phone.open(`${shared.replace(/beat\/\d+/, 'beat/95')}.`);
  await friends.getByText('1:35 to beat').waitFor();
  expect(await axeViolations(friends)).toEqual([]);
  await swipe(friends, path);
  await statusIn(friends).toMatch(/faster than your friend’s 1:35/);
  await textOf(titleIn(await phone.open(shared.slice(0, -1)))).toBe('This link is damaged');
});

test('the tap after a quick stroke is not lost', async () => {
  const page = await phone.open(linkTo(puzzle));
  const { x, y, width, height } = await button(page, 'Hint').boundingBox();
  const centreOf = await centresIn(page, puzzle);
  const flick = [0, 1, 2, 3, 4, 5].map((cell) => [centreOf(cell)]);
  await touch(page, flick, { secondsPerStep: 0.01 });
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await button(page, 'Why?').waitFor();
});

test('a stray second finger ends a stroke, and does not lose it', async () => {
  const page = await phone.open(linkTo(puzzle));
  const points = path.slice(0, 9).map(await centresIn(page, puzzle));
  await touch(page, [...points.map((point) => [point]), [points.at(-1), points[0]]]);
  await lines(page).toBe(8);
});

test('a large board is pinched and panned without a mark, and then drawn on', async () => {
  const large = generate({
    kind: 'pearl',
    rows: 15,
    cols: 15,
    seed: 'large',
    difficulty: 'easy',
  }).puzzle;
  const page = await phone.open(linkTo(large));
  const box = () => page.getByRole('grid').boundingBox();
  const fitted = await box();
  const [x, y] = [fitted.x + fitted.width / 2, fitted.y + fitted.height / 2];
  const apart = (gap, shift = 0) => [-gap, gap].map((side) => ({ x: x + side + shift, y }));
  await touch(page, [[{ x: x - 70, y }], [{ x: x - 40, y }], apart(40), apart(60), apart(80)]);
  await expect.poll(async () => (await box()).width / fitted.width).toBeCloseTo(2, 1);
  const zoomed = await box();
  await touch(page, [apart(40), apart(40, 30), apart(40, 60)]);
  await expect.poll(async () => (await box()).x - zoomed.x).toBeCloseTo(60, -1);
  expect([await linesIn(page), await page.evaluate(() => visualViewport.scale)]).toEqual([0, 1]);
  await touch(page, [[{ x, y }], [{ x: x + (2 * zoomed.width) / 15, y }]]);
  await lines(page).toBe(2);
  await touch(page, [apart(90), apart(50), apart(20)]);
  await expect.poll(box).toEqual(fitted);
});

test.each([
  [360, 590],
  [844, 390],
])(
  'at %i by %i a game and its hint fit, with targets that suit a finger',
  async (width, height) => {
    const page = await phone.open(linkTo(puzzle));
    await page.setViewportSize({ width, height });
    for (const name of ['Hint', 'Why?']) await button(page, name).tap();
    const overflow = () => [
      document.documentElement.scrollWidth - innerWidth,
      document.documentElement.scrollHeight - innerHeight,
    ];
    await expect.poll(() => page.evaluate(overflow)).toEqual([0, 0]);
    for (const control of await page.locator('.title, .tools').locator('a, button').all()) {
      const box = await control.boundingBox();
      expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(40);
    }
  },
);

test('Paste reads the clipboard at each press, and a friend’s result keeps its time', async () => {
  const page = await phone.open(`${site.url}#/solve`);
  async function pasteByButton(text) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await button(page, 'Paste').tap();
  }
  await pasteByButton('hello');
  await page.getByText('No grid, link or code').waitFor();
  await pasteByButton(`Solved in 0:45\n${linkTo(puzzle).replace('/play/', '/beat/45/')}`);
  await page.getByText('0:45 to beat').waitFor();
});
