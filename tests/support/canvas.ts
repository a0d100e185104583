import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { findBrowser } from '../../scripts/find-browser.mjs';
import { paintBoard } from './paint-board';
import { FONTS } from './screenshots';

/** A blank page in Chromium, to decode, scale and draw images as a browser does. */
export async function openCanvas(fonts = FONTS) {
  const browser = await chromium.launch({ executablePath: await findBrowser() });
  const page = await browser.newPage();
  await page.route('**', (route) => route.abort());

  for (const font of fonts) {
    const [, family, weight] = /(.*)-(\d+)$/.exec(font);
    const file = readFileSync(
      `node_modules/@fontsource/${family}/files/${family}-latin-${weight}-normal.woff2`,
      'base64',
    );
    await page.evaluate(
      async ([font, file]) =>
        void document.fonts.add(
          await new FontFace(font, `url(data:font/woff2;base64,${file})`).load(),
        ),
      [font, file],
    );
  }

  /** A scene as a PNG file. */
  async function paint(scene, painter = paintBoard) {
    await page.evaluate(() => document.body.replaceChildren());
    return Buffer.from(await page.evaluate(painter, scene), 'base64');
  }

  /** An image file's pixels, perhaps after scaling it and saving it as a JPEG. */
  async function decode(file, { scale = 1, quality } = {}) {
    const { base64, ...size } = await page.evaluate(
      async ([encoded, scale, quality]) => {
        const draw = async (blob, by) => {
          const image = await createImageBitmap(blob);
          const context = new OffscreenCanvas(
            Math.round(image.width * by),
            Math.round(image.height * by),
          ).getContext('2d');
          Object.assign(context, { fillStyle: '#fff', imageSmoothingQuality: 'high' });
          context.fillRect(0, 0, context.canvas.width, context.canvas.height);
          context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
          return context;
        };
        let context = await draw(
          new Blob([Uint8Array.from(atob(encoded), (char) => char.charCodeAt(0))]),
          scale,
        );
        if (quality)
          context = await draw(
            await context.canvas.convertToBlob({ type: 'image/jpeg', quality }),
            1,
          );
        const { data, width, height } = context.getImageData(
          0,
          0,
          context.canvas.width,
          context.canvas.height,
        );
        const reader = new FileReader();
        await new Promise(
          (resolve) => ((reader.onload = resolve), reader.readAsDataURL(new Blob([data]))),
        );
        return { width, height, base64: reader.result.split(',')[1] };
      },
      [file.toString('base64'), scale, quality],
    );
    return { ...size, data: new Uint8ClampedArray(Buffer.from(base64, 'base64')) };
  }

  /** A PNG file of a page, once `isReady` is true there. */
  async function photograph(html, { isReady, ...options }) {
    const tab = await browser.newPage({ viewport: { width: 1000, height: 900 }, ...options });
    await tab.route('**', (route) => route.abort());
    await tab.setContent(html);
    await tab.waitForFunction(isReady);
    const file = await tab.screenshot();
    await tab.close();
    return file;
  }

  return { paint, photograph, decode, close: () => browser.close() };
}
