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
await browser.close();
