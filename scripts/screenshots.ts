// Retakes the README's screenshots from the production build: npx tsx scripts/screenshots.ts
import { standInPage } from '../demo/page';
import { servePage } from '../demo/server';
import { generate, solve } from '../engine';
import { orThrow } from '../engine/doors/core';
import { EXAMPLE, optionsOfTheDay } from '../engine/doors/kinds';
import { launchWithExtension } from './chromium';

/** The next hint there lights a whole area. */
const CELLS_DRAWN = 26;
/** A player's pace, so that the clock shows a likely time. */
const MOVE_MS = 600;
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
for (const name of ['Options', 'Hints only', 'Options']) await button(name).click();
await explainAfter(0);
await shoot('hint', BOARD_AND_CARD);

/** Draws a path on a square board. */
async function draw(side: number, cells: number[]) {
  const { x, y, width } = (await page.getByRole('grid').boundingBox())!;
  const along = (index: number) => ((index + 0.5) * width) / side;
  for (const [step, cell] of cells.entries()) {
    await page.mouse.move(x + along(cell % side), y + along(Math.floor(cell / side)));
    if (step === 0) await page.mouse.down();
    await page.waitForTimeout(MOVE_MS);
  }
  await page.mouse.up();
}

const now = new Date();
const daily = orThrow(
  generate(optionsOfTheDay('zip', now.getFullYear(), now.getMonth() + 1, now.getDate())),
);
await page.setViewportSize({ width: 360, height: 590 });
await page.goto(`chrome-extension://${id}/sidepanel.html#/daily/zip`);
await draw(daily.puzzle.cols, daily.solution[0]!);
await page.getByText('Flawless').waitFor();
await shoot('finish');
await page.emulateMedia({ colorScheme: 'dark' });
await button('Next').click();
await page.getByText('Today’s Pearl').waitFor();
await explainAfter(8);
await shoot('pearl');
await page.emulateMedia({ colorScheme: 'light' });
await page.getByRole('link', { name: 'Back' }).click();
await page.locator('.dailies .link-end').first().waitFor();
await shoot('today');

await page.setViewportSize({ width: 1280, height: 800 });
await page.goto(`chrome-extension://${id}/print.html`);
await button('Book').click();
await page.getByLabel('Title').fill('Sixty Zips');
await page.getByLabel('Puzzles', { exact: true }).fill('60');
await page.getByLabel('Rising levels').check();
await page.getByLabel('Seed').fill('autumn');
await page.getByText('60 of 60').waitFor();
await page
  .locator('.sheet')
  .nth(7)
  .evaluate((sheet) => sheet.scrollIntoView({ block: 'center' }));
await shoot('book');

await context.close();
demo.close();
