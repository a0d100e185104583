import { imageDimensionsFromData } from 'image-dimensions';
import { imageMeta } from 'image-meta';
import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import { orRefusal, refuse } from '../../engine/doors/core';
import type { KindName } from '../../engine/doors/kinds';
import { imageReason, readImage, requireReadableSize } from '../../engine/doors/worker';

const PNG_END = Buffer.from('IEND\xae\x42\x60\x82', 'latin1');

/** Some phones add their own data after the end of a screenshot, which pngjs would refuse. */
const decodePng = (bytes: Buffer) =>
  PNG.sync.read(bytes.subarray(0, bytes.indexOf(PNG_END) + PNG_END.length));

/** A camera stores a photo as its sensor lay, with an Exif number that says how to show it. */
function decodeJpeg(bytes: Uint8Array) {
  const stored = jpeg.decode(bytes, { maxMemoryUsageInMB: 2000 });
  const { orientation = 1 } = imageMeta(bytes);
  if (orientation === 1) return stored;
  const isTransposed = orientation > 4;
  const [flipsX, flipsY] = [[2, 3, 7, 8].includes(orientation), [3, 4, 6, 7].includes(orientation)];
  const [width, height] = isTransposed
    ? [stored.height, stored.width]
    : [stored.width, stored.height];
  const data = Buffer.alloc(stored.data.length);
  for (let y = 0; y < stored.height; y++)
    for (let x = 0; x < stored.width; x++) {
      const across = flipsX ? stored.width - 1 - x : x;
      const down = flipsY ? stored.height - 1 - y : y;
      const shown = isTransposed ? across * width + down : down * width + across;
      data.writeUInt32LE(stored.data.readUInt32LE(4 * (y * stored.width + x)), 4 * shown);
    }
  return { data, width, height };
}

/** In a worker: reads the board in a PNG or JPEG file. */
export function readPicture({ bytes, kind }: { bytes: Uint8Array; kind?: KindName }) {
  // The header is checked first, as a small file can unpack to gigabytes.
  const header = imageDimensionsFromData(bytes)!;
  const sized = orRefusal(() => requireReadableSize(header));
  if (!sized.ok) return sized;
  let pixels;
  try {
    pixels = header.type === 'png' ? decodePng(Buffer.from(bytes)) : decodeJpeg(bytes);
  } catch {
    return refuse(imageReason('bad-image/damaged'));
  }
  const { data, width, height } = pixels;
  // Transparent pixels lie on white, as they do in the app.
  for (let alpha = 3; alpha < data.length; alpha += 4)
    for (let channel = alpha - 3; data[alpha]! < 255 && channel <= alpha; channel++)
      data[channel] = channel === alpha ? 255 : 255 - ((255 - data[channel]!) * data[alpha]!) / 255;
  return readImage(
    { data: new Uint8ClampedArray(data.buffer, data.byteOffset, data.length), width, height },
    { kind },
  );
}
