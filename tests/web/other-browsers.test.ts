import puppeteer from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { formatCode, generate } from '../../engine';
import { optionsOfTheDay } from '../../engine/doors/kinds';
import { findFirefox, findOnPath, hasDisplayTools } from '../../scripts/find-browser.mjs';
import { openCanvas } from '../support/canvas';
import { paintBoard } from '../support/paint-board';
import { drag } from '../support/pixels';
import { sceneFor } from '../support/screenshots';
import { serveSite } from '../support/web';
import { startWebKit } from '../support/webkit';

const BROWSERS = {
  WebKit: startWebKit,
  async Firefox() {
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: findFirefox(),
      extraPrefsFirefox: { 'network.dns.disabled': true },
    });
    const page = await browser.newPage();
    return {
      goto: (url) => page.goto(url),
      evaluate: (action, argument) => page.evaluate(action, argument),
      drag: (points) => drag(page, points),
      close: () => browser.close(),
    };
  },
};

test.for(Object.keys(BROWSERS))(
  'in %s, a linked game is played and kept, and with the server stopped a daily, a picture and printing work',
  async (name, { skip }) => {
    if (name === 'WebKit' && !(findOnPath(['WebKitWebDriver']) && hasDisplayTools())) skip();
    const [site, browser] = await Promise.all([serveSite(), BROWSERS[name]()]);
    onTestFinished(() => browser.close().then(site.stop));
    const inPage = (action, argument) =>
      expect.poll(() => browser.evaluate(action, argument).catch(String), { timeout: 30_000 });
    const text = () => inPage(() => document.body.innerText);
    const press = (label) =>
      inPage((label) => {
        const control = [...document.querySelectorAll('button, a')].find(
          (each) => (each.ariaLabel ?? each.textContent.trim()) === label,
        );
        control?.click();
        return !!control;
      }, label).toBe(true);

    const { puzzle, solution } = generate({
      kind: 'zip',
      rows: 5,
      cols: 5,
      seed: name,
      difficulty: 'easy',
    });
    await browser.goto(`${site.url}#/play/${formatCode(puzzle)}`);
    await text().toMatch(/Drag from the 1/);
    const { x, y, width } = await browser.evaluate(() =>
      document.querySelector('[role=grid]').getBoundingClientRect().toJSON(),
    );
    const along = (index) => ((index + 0.5) * width) / 5;
    await browser.drag(
      solution[0].map((cell) => ({ x: x + along(cell % 5), y: y + along(Math.floor(cell / 5)) })),
    );
    await text().toMatch(/Solved in[^]*Flawless/);
    await inPage(() => navigator.serviceWorker.controller?.state).toBe('activated');
    site.stop();

    await browser.goto(`${site.url}?again`);
    await text().toMatch(/1-day streak/);
    expect(/seven days/.test(await browser.evaluate(() => document.body.innerText))).toBe(
      name === 'WebKit',
    );
    await press('Play');
    const now = new Date();
    const daily = generate(
      optionsOfTheDay('zip', now.getFullYear(), now.getMonth() + 1, now.getDate()),
    );
    await inPage(() => location.hash).toBe(`#/play/${formatCode(daily.puzzle)}`);
    await press('Hint');
    await press('Why?');

    await press('Back');
    const canvas = await openCanvas();
    const picture = await canvas.paint(sceneFor(3), paintBoard).finally(canvas.close);
    await text().toMatch(/from a screenshot/);
    await browser.evaluate((encoded) => {
      const data = new DataTransfer();
      const bytes = Uint8Array.from(atob(encoded), (char) => char.charCodeAt(0));
      data.items.add(new File([bytes], 'a.png', { type: 'image/png' }));
      Object.assign(document.querySelector('input[type=file]'), {
        files: data.files,
      }).dispatchEvent(new Event('change'));
    }, picture.toString('base64'));
    await text().toMatch(/Exactly one path[^]*Why\?/);

    await press('Library');
    await press('Print');
    await text().toMatch(/Back to the puzzles/);
  },
);
