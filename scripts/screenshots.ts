// Retakes the README's screenshots from the production build: npx tsx scripts/screenshots.ts
import { standInPage } from '../demo/page';
import { servePage } from '../demo/server';
import { EXAMPLE } from '../engine/zip/example';
import { launchWithExtension } from './chromium';

const demo = await servePage(() => standInPage({ markup: 'hashed', puzzle: EXAMPLE }));
const { context, triggerAction } = await launchWithExtension();

const page = await context.newPage();
await page.goto(demo.url);
await triggerAction(page);
await page.getByRole('button', { name: 'Play' }).waitFor();
await page.getByRole('slider').fill('38');
await page.getByRole('slider').blur();
await page.screenshot({
  path: 'docs/images/overlay.png',
  clip: { x: 110, y: 20, width: 790, height: 540 },
});

await context.close();
demo.close();
