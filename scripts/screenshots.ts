// Retakes the README's screenshots from the production build: npx tsx scripts/screenshots.ts
import { standInPage } from '../demo/page';
import { servePage } from '../demo/server';
import { solve } from '../engine';
import { EXAMPLE } from '../engine/doors/kinds';
import { launchWithExtension } from './chromium';

/** The next hint there lights a whole area. */
const CELLS_DRAWN = 26;
const PANELS = [
  { kind: 'Numberlink', colorScheme: 'light', hints: 0 },
  { kind: 'Pearl', colorScheme: 'dark', hints: 8 },
  { kind: 'Zip', colorScheme: 'light', hints: 4 },
] as const;
const BOARD_AND_CARD = { x: 100, y: 20, width: 790, height: 486 };

const drawn = solve(EXAMPLE).solutions[0]![0]!.slice(0, CELLS_DRAWN);
const demo = await servePage(() => standInPage({ markup: 'hashed', puzzle: EXAMPLE, drawn }));
const { context, id, triggerAction } = await launchWithExtension();
const page = await context.newPage();
const button = (name: string) => page.getByRole('button', { name, exact: true });

async function shoot(name: string, clip?: typeof BOARD_AND_CARD) {
  await page.mouse.move(0, 0);
  await page.screenshot({ path: `docs/images/${name}.png`, clip, animations: 'disabled' });
}

/** Goes through some hints, and stops at the why of the next. */
async function explainAfter(hints: number) {
  const onward = page
    .getByRole('note')
    .getByRole('button', { name: /^(Why\?|Next step|Show the move)$/ });
  for (let count = 0; count <= hints; count++) {
    await button('Hint').click();
    await button('Why?').click();
    while (count < hints && (await onward.count()) > 0) await onward.last().click();
  }
}

await page.emulateMedia({ reducedMotion: 'reduce' });
await page.goto(demo.url);
await triggerAction(page);
await page.locator('throughline-overlay .badge').waitFor();
await shoot('overlay', BOARD_AND_CARD);
await button('Hints only').click();
await explainAfter(0);
await shoot('hint', BOARD_AND_CARD);

await page.setViewportSize({ width: 360, height: 640 });
await page.goto(`chrome-extension://${id}/sidepanel.html`);
for (const { kind, colorScheme, hints } of PANELS) {
  await page.emulateMedia({ colorScheme });
  await page.getByRole('tab', { name: kind }).click();
  await page.getByLabel('Seed').fill('autumn');
  await button('Generate').click();
  await page.getByText('seed “autumn”').waitFor();
  await (hints === 0 ? button('Show answer').click() : explainAfter(hints));
  await page.evaluate('scrollTo(0, 0)');
  await page.waitForTimeout(500);
  await shoot(kind.toLowerCase());
}

await page.setViewportSize({ width: 1280, height: 800 });
await page.goto(`chrome-extension://${id}/print.html`);
await page.getByLabel('Title').fill('Friday puzzles');
await page.getByLabel('Rising levels').check();
await button('Add a section').click();
await page.getByLabel('Kind').last().selectOption('pearl');
await page.getByLabel('Orientation').selectOption({ label: 'Landscape' });
await page.getByLabel('Per page').selectOption('6');
await page.getByLabel('Seed').fill('autumn');
await page.getByText('16 of 16').waitFor();
await shoot('booklet');

await context.close();
demo.close();
