import { imageDimensionsFromData } from 'image-dimensions';
import { orRefusal, placeIn, refuse, type Refusal } from '../../../engine/doors/core';
import type { Outline, PicturedReading } from '../../../engine/doors/kinds';
import {
  confirmedBy,
  imageReason,
  readImage,
  requireReadableSize,
  snapToBorder,
  straightened,
} from '../../../engine/doors/worker';
import { parseDataUrl, toDataUrl } from './data-url';

const FORMATS = ['png', 'jpeg', 'webp'];
const PICTURE_WIDTH = 560;

/** In the worker: decodes an image file, given as a data URL, and reads the board in it. */
export async function readImageFile(input: {
  file: string;
  outline?: Outline;
  /** That of the tab, for a picture of one. */
  address?: string;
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
    const pixels = whole.getImageData(0, 0, width, height);
    const { outline, address = '' } = input;
    const reading = readImage(pixels, { outline });
    if (!reading.ok) return reading;
    const { colours, labels, ...rest } = reading;
    const puzzle = { ...reading.puzzle, ...(colours && { colours }), ...(labels && { labels }) };
    const crop = paper(PICTURE_WIDTH, Math.round((PICTURE_WIDTH * puzzle.rows) / puzzle.cols));
    if (outline) {
      const { data, width, height } = straightened(pixels, snapToBorder(pixels, outline)).image;
      const board = await createImageBitmap(
        new ImageData(new Uint8ClampedArray(data), width, height),
      );
      crop.drawImage(board, 0, 0, crop.canvas.width, crop.canvas.height);
    } else {
      const { left, top, width, height } = placeIn(
        { left: 0, top: 0, width: image.width, height: image.height },
        reading.box,
      );
      crop.drawImage(image, left, top, width, height, 0, 0, crop.canvas.width, crop.canvas.height);
    }
    const picture = await toDataUrl(await crop.canvas.convertToBlob({ type: 'image/jpeg' }));
    return confirmedBy(address, { ...rest, puzzle, picture });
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
