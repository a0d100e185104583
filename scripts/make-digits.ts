// Draws the digit shapes that the image reader matches against: npx tsx scripts/make-digits.ts
import { readFileSync, writeFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { findBrowser } from './find-browser.mjs';

/** All under the SIL Open Font Licence. The tests draw in other fonts besides these. */
const FONTS = [
  ['inter', 500],
  ['inter', 700],
  ['roboto', 500],
  ['roboto', 700],
  ['open-sans', 600],
  ['source-sans-3', 600],
  ['arimo', 700],
  ['fira-sans', 600],
  ['inter', 400],
  ['arimo', 400],
  ['source-sans-3', 400],
] as const;
const BOX = { width: 16, height: 18, digitHeight: 16 };

/** Runs in the page. Gives each digit's advance, and its coverage as a hex digit for each pixel. */
async function drawDigits({ file, width, height, digitHeight }: typeof BOX & { file: string }) {
  const family = `font${document.fonts.size}`;
  document.fonts.add(await new FontFace(family, `url(data:font/woff2;base64,${file})`).load());
  // Drawn large and averaged down, so that hinting does not bend the shapes.
  const scale = 8;
  const context = new OffscreenCanvas(width * scale, height * scale).getContext('2d')!;
  context.font = `1000px ${family}`;
  context.font = `${(1000 * digitHeight * scale) / context.measureText('7').actualBoundingBoxAscent}px ${family}`;
  context.textAlign = 'center';
  return [...'0123456789'].map((digit) => {
    context.clearRect(0, 0, width * scale, height * scale);
    context.fillText(digit, (width * scale) / 2, ((height + digitHeight) * scale) / 2);
    const coverage = Array.from({ length: width * height }, (_, pixel) => {
      const { data } = context.getImageData(
        (pixel % width) * scale,
        Math.floor(pixel / width) * scale,
        scale,
        scale,
      );
      return Math.round(
        (15 * data.reduce((total, value) => total + value)) / (255 * scale * scale),
      );
    });
    const advance = Math.round(context.measureText(digit).width / scale);
    return { advance, pixels: coverage.map((value) => value.toString(16)).join('') };
  });
}

const browser = await chromium.launch({ executablePath: await findBrowser() });
const page = await browser.newPage();
const fonts = [];
for (const [name, weight] of FONTS) {
  const file = readFileSync(
    `node_modules/@fontsource/${name}/files/${name}-latin-${weight}-normal.woff2`,
    'base64',
  );
  fonts.push({
    name: `${name} ${weight}`,
    digits: await page.evaluate(drawDigits, { ...BOX, file }),
  });
}
await browser.close();
const madeBy = 'scripts/make-digits.ts, from fonts under the SIL Open Font Licence';
writeFileSync(
  'engine/image/digit-shapes.json',
  `${JSON.stringify({ madeBy, width: BOX.width, height: BOX.height, fonts }, null, 2)}\n`,
);
