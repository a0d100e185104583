import { resolve } from 'node:path';
import { standInPage } from '../demo/page';
import { servePage } from '../demo/server';
import { EXAMPLE } from '../engine/doors/kinds';
import { launchWithExtension } from './chromium';

const SCREENSHOT = resolve('.output/demo.png');
const { DISPLAY, WAYLAND_DISPLAY } = process.env;
const headless = process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY;

const demo = await servePage(() => standInPage({ markup: 'hashed', puzzle: EXAMPLE }));
console.log(`Serving the demo page at ${demo.url}`);
console.log(headless ? 'No display, so running the browser headless…' : 'Opening the browser…');
const { context, triggerAction } = await launchWithExtension({ headless });
context.on('close', demo.close);

try {
  const page = await context.newPage();
  await page.goto(demo.url);
  console.log('Clicking the toolbar button…');
  await triggerAction(page);
  const overlay = page.locator('throughline-overlay');
  await overlay.getByRole('button', { name: 'Play' }).waitFor();
  console.log(`Verdict: ${await overlay.getByRole('status').textContent()}`);
  console.log(`Moves: ${await overlay.getByLabel('Moves').textContent()}`);
  if (headless) {
    await page.screenshot({ path: SCREENSHOT });
    console.log(`Screenshot: ${SCREENSHOT}`);
    await context.close();
  } else {
    console.log('The board can be played. Close the browser to stop.');
  }
} catch (error) {
  await context.close();
  throw error;
}
