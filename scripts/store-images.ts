// Makes the store listing's pictures from the production build: npx tsx scripts/store-images.ts
// The side panels are the README's, so run scripts/screenshots.ts first.
import { readFileSync } from 'node:fs';
import { standInPage } from '../demo/page';
import { servePage } from '../demo/server';
import { EXAMPLE } from '../engine/doors/kinds';
import { launchWithExtension } from './chromium';

const SCREENSHOT = { width: 1280, height: 800 };
const TILE = { width: 440, height: 280 };

const demo = await servePage(() => standInPage({ markup: 'hashed', puzzle: EXAMPLE }));
const { context, triggerAction } = await launchWithExtension();
const page = await context.newPage();
const press = (name: string) => page.getByRole('button', { name, exact: true }).click();

async function save(name: string) {
  await page.mouse.move(0, 0);
  await page.screenshot({ path: `assets/store/${name}.png`, animations: 'disabled' });
}

/** Shows some HTML in the middle of the icon's colour. */
async function showPoster(size: typeof TILE, html: string) {
  await page.goto('about:blank');
  await page.setViewportSize(size);
  await page.setContent(`<style>
    body { margin: 0; height: 100vh; display: grid; place-content: center; justify-items: center;
      background: #5636e0; color: white; font: bold 36px system-ui }
    svg { width: 150px }
    img { height: 660px; margin: 24px 20px 0; border-radius: 16px; vertical-align: top }
  </style>${html}`);
}

await page.setViewportSize(SCREENSHOT);
await page.goto(demo.url);
await triggerAction(page);
await page.getByRole('button', { name: 'Play' }).waitFor();
await save('1-path');
await press('Hint');
await page.getByRole('note').waitFor();
await save('2-hint');

const panels = ['today', 'pearl', 'finish']
  .map((kind) => readFileSync(`docs/images/${kind}.png`, 'base64'))
  .map((data) => `<img src="data:image/png;base64,${data}">`)
  .join('');
await showPoster(SCREENSHOT, `New puzzles, each with one answer<div>${panels}</div>`);
await save('3-practice');

await showPoster(TILE, `${readFileSync('assets/icon.svg', 'utf8')}Throughline`);
await save('tile');

await context.close();
demo.close();
