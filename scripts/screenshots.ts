// Retakes the README's screenshots from the production build: npx tsx scripts/screenshots.ts
import { standInPage } from '../demo/page';
import { servePage } from '../demo/server';
import { EXAMPLE } from '../engine/doors/daily';
import { launchWithExtension } from './chromium';

const PANELS = [
  { kind: 'Numberlink', colorScheme: 'light', hints: 0 },
  { kind: 'Pearl', colorScheme: 'dark', hints: 17 },
  { kind: 'Zip', colorScheme: 'light', hints: 8 },
] as const;

const demo = await servePage(() => standInPage({ markup: 'hashed', puzzle: EXAMPLE }));
const { context, id, triggerAction } = await launchWithExtension();
const page = await context.newPage();
const press = (name: string) => page.getByRole('button', { name, exact: true }).click();

await page.goto(demo.url);
await triggerAction(page);
await page.getByRole('button', { name: 'Play' }).waitFor();
await page.getByRole('slider').fill('38');
await page.getByRole('slider').blur();
await page.screenshot({
  path: 'docs/images/overlay.png',
  clip: { x: 100, y: 20, width: 790, height: 478 },
});

await page.setViewportSize({ width: 360, height: 640 });
await page.goto(`chrome-extension://${id}/sidepanel.html`);
for (const { kind, colorScheme, hints } of PANELS) {
  await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
  await page.getByRole('tab', { name: kind }).click();
  await page.getByLabel('Seed').fill('autumn');
  await press('Generate');
  await page.getByText('seed autumn').waitFor();
  if (hints === 0) await press('Show answer');
  for (let count = 0; count < hints; count++) {
    await press('Hint');
    await page.getByRole('note').waitFor();
  }
  await page.mouse.move(0, 0);
  await page.screenshot({ path: `docs/images/${kind.toLowerCase()}.png` });
}

await context.close();
demo.close();
