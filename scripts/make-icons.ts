// Renders assets/icon.svg to the PNG sizes that browsers ask for: npx tsx scripts/make-icons.ts
import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { findBrowser } from './find-browser.mjs';

const browser = await chromium.launch({ executablePath: await findBrowser() });
for (const size of [16, 32, 48, 128]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  // The Chrome Web Store wants 96 px of art in the largest, with clear space around it.
  const margin = size === 128 ? 16 : 0;
  await page.setContent(
    `<body style="margin: ${margin}px">${readFileSync('assets/icon.svg', 'utf8')}`,
  );
  await page.screenshot({ path: `public/icon/${size}.png`, omitBackground: true });
}
// A phone cuts the last to a shape of its own, so its colour runs to the edges.
for (const [name, size, margin] of [
  ['192', 192, 0],
  ['512', 512, 0],
  ['maskable', 512, 72],
] as const) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  const style = `margin: ${margin}px; background: ${margin ? '#5636e0' : 'none'}`;
  await page.setContent(`<body style="${style}">${readFileSync('assets/icon.svg', 'utf8')}`);
  await page.screenshot({ path: `web/public/icon/${name}.png`, omitBackground: true });
}
await browser.close();
