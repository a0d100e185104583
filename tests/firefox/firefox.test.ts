import { afterAll, afterEach, expect, onTestFinished, test } from 'vitest';
import { standInPage } from '../../demo/page';
import { servePage } from '../../demo/server';
import { generate } from '../../engine';
import { EXAMPLE } from '../../engine/doors/kinds';
import { answerTo } from '../support/answers';
import { canvasGame } from '../support/canvas-game';
import { startFirefox } from '../support/firefox';
import { packagePath } from '../support/packages';
import { paintBoard } from '../support/paint-board';
import { cellCentres, edgesInRouteColour } from '../support/pixels';

const firefox = await startFirefox(packagePath('firefox'));
afterAll(() => firefox.browser.close());
afterEach(() => firefox.closePopup());
const { arrows, edges } = answerTo(EXAMPLE);

async function open(html) {
  const server = await servePage(typeof html === 'string' ? () => html : html);
  const page = await firefox.browser.newPage();
  onTestFinished(() => page.close().finally(server.close));
  await page.goto(server.url);
  await page.bringToFront();
  return page;
}

const inOverlay = (page, selector) =>
  expect.poll(() =>
    page.evaluate(
      (selector) =>
        document.querySelector('throughline-overlay')?.shadowRoot.querySelector(selector)
          ?.textContent ?? '',
      selector,
    ),
  );

test.each(['hashed', 'ember'])('the %s board is read, solved and drawn', async (markup) => {
  const page = await open(standInPage({ markup, puzzle: EXAMPLE }));
  await firefox.clickToolbar();
  await expect.poll(() => firefox.textIn('popup', '.moves')).toBe(arrows);
  await inOverlay(page, '.moves').toBe(arrows);
  const centres = await cellCentres(page);
  await expect
    .poll(async () => edgesInRouteColour(Buffer.from(await page.screenshot()), EXAMPLE, centres))
    .toEqual(edges);
});

test('the guest board is found in its same-origin frame, beside a frame that is out of reach', async () => {
  const foreign = await servePage(() => '<p>Not the game');
  onTestFinished(foreign.close);
  const page = await open((path) =>
    path === '/guest'
      ? standInPage({ markup: 'ember', puzzle: EXAMPLE })
      : `<iframe src="${foreign.url.replace('127.0.0.1', 'localhost')}" height="40"></iframe>
         <iframe src="/guest" width="1000" height="700"></iframe>`,
  );
  await firefox.clickToolbar();
  await expect.poll(() => firefox.textIn('popup', '.moves')).toBe(arrows);
  const guest = page.frames().find((frame) => frame.url().endsWith('/guest'));
  await inOverlay(guest, '.moves').toBe(arrows);
  expect(await page.$('throughline-overlay')).toBeNull();
});

test('no shortcut has the keys of a menu or of a command of the browser’s', async () => {
  const commands = await firefox.inExtension(() => browser.commands.getAll());
  const letters = commands.map(({ shortcut }) => /^Alt\+Shift\+(.)$/.exec(shortcut)[1]);
  const taken = await firefox.inWindow(() =>
    [
      ...document.querySelectorAll(
        '#main-menubar > menu, #mainKeyset > [modifiers*=alt][modifiers*=shift]:not([modifiers*=accel])',
      ),
    ].map((each) => (each.getAttribute('accesskey') ?? each.getAttribute('key'))?.toUpperCase()),
  );
  expect(taken).toEqual(expect.arrayContaining(['H', 'S']));
  expect(letters.filter((letter) => taken.includes(letter))).toEqual([]);
});

test('the shortcuts find a wrong turn and close the overlay, after the background has slept', async () => {
  const page = await open(
    standInPage({ markup: 'hashed', puzzle: EXAMPLE, drawn: [48, 41, 34, 27] }),
  );
  await firefox.suspendBackground();
  await firefox.pressShortcut('hint');
  await inOverlay(page, '[role=note]').toMatch(/go back 1 cell/);
  await firefox.pressShortcut('toggle-overlay');
  await inOverlay(page, '.card').toBe('');
});

test('a board on a canvas is read from the visible tab', async () => {
  const page = await open('<!doctype html><body>');
  await page.evaluate(paintBoard, {
    puzzle: EXAMPLE,
    width: 900,
    height: 600,
    board: [400, 80, 56],
  });
  await firefox.clickToolbar();
  await expect.poll(() => firefox.textIn('popup', '.slim button')).toBe('Read the visible tab');
  await firefox.inExtension(() =>
    browser.extension.getViews({ type: 'popup' })[0].document.querySelector('.slim button').click(),
  );
  await inOverlay(page, '.moves').toBe(arrows);
});

test('the Hint shortcut gives a hint on a canvas, and the next click gives the path', async ({
  skip,
}) => {
  const version = await firefox.inWindow(() => parseInt(Services.appinfo.version));
  skip(version < 149, 'Older versions let no shortcut open the popup.');
  const page = await open(canvasGame(EXAMPLE));
  await expect.poll(() => page.title()).toBe('Ready');
  await firefox.pressShortcut('hint');
  await inOverlay(page, '[role=note]').toMatch(/lit cell/);
  await inOverlay(page, '.moves').toBe('');
  await firefox.closePopup();
  await expect.poll(() => firefox.textIn('popup', 'main')).toBeUndefined();
  await firefox.clickToolbar();
  await inOverlay(page, '.moves').toBe(arrows);
});

test('the sidebar opens with the day’s puzzles', async () => {
  await firefox.pressShortcut('practice');
  await expect.poll(() => firefox.textIn('sidebar', 'main')).toMatch(/Start a streak.*Zip/);
});

test.each([
  { kind: 'zip', rows: 8, cols: 8, walls: true },
  { kind: 'pearl', rows: 10, cols: 10 },
  { kind: 'numberlink', rows: 10, cols: 10 },
])('a seed gives the same $kind as in V8, at every level', async (choice) => {
  for (const difficulty of ['easy', 'medium', 'hard', 'expert']) {
    const input = { ...choice, difficulty, seed: 'Gölden 🌱' };
    const { value } = await firefox.inExtension(
      (input) =>
        browser.runtime.sendMessage({
          to: 'background',
          request: { type: 'run', id: 'seed', name: 'generate', input },
        }),
      input,
    );
    expect(value).toEqual({ ...generate(input), ok: true });
  }
});
