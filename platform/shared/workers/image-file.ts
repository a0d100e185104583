import { imageDimensionsFromData } from 'image-dimensions';
import { orRefusal, refuse, type Refusal } from '../../../engine/doors/core';
import type { PicturedReading } from '../../../engine/doors/kinds';
import { imageReason, readImage, requireReadableSize } from '../../../engine/doors/worker';
import { parseDataUrl, toDataUrl } from './data-url';

const FORMATS = ['png', 'jpeg', 'webp'];
const PICTURE_WIDTH = 560;

/** In the worker: decodes an image file, given as a data URL, and reads the board in it. */
export async function readImageFile(input: {
  file: string;
}): Promise<({ ok: true } & PicturedReading) | Refusal> {
  const bytes = parseDataUrl(input.file);
  // The header is checked first, as a small file can unpack to gigabytes.
  const header = imageDimensionsFromData(bytes);
  if (!header || !FORMATS.includes(header.type)) return refuse(imageReason('bad-image/format'));
  const sized = orRefusal(() => requireReadableSize(header));
  if (!sized.ok) return sized;
  const image = await createImageBitmap(new Blob([bytes])).catch(() => undefined);
  if (!image) return refuse(imageReason('bad-image/damaged'));

  try {
    const { width, height } = image;
    const whole = paper(width, height);
    whole.drawImage(image, 0, 0);
    const reading = readImage(whole.getImageData(0, 0, width, height));
    if (!reading.ok) return reading;
    const { box, puzzle } = reading;
    const crop = paper(PICTURE_WIDTH, Math.round((PICTURE_WIDTH * puzzle.rows) / puzzle.cols));
    const source = [
      box.left * width,
      box.top * height,
      box.width * width,
      box.height * height,
    ] as const;
    crop.drawImage(image, ...source, 0, 0, crop.canvas.width, crop.canvas.height);
    return {
      ...reading,
      picture: await toDataUrl(await crop.canvas.convertToBlob({ type: 'image/jpeg' })),
    };
  } finally {
    image.close();
  }
}

/** White, for any transparent pixels to lie on. */
function paper(width: number, height: number) {
  const context = new OffscreenCanvas(width, height).getContext('2d', {
    willReadFrequently: true,
  })!;
  context.imageSmoothingQuality = 'high';
  context.fillStyle = '#ffffff';
  context.fillRect(0, 0, width, height);
  return context;
}
