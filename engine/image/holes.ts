import type { Plane } from './plane';
import { INK, PAPER, regionsOf, type Extent } from './regions';

const HOLE = 2;

/** A pixel is ink if no channel is lighter than this. */
const INK_LEVEL = 105;
const SHORTEST_HOLE = 4;

/** Sorts pixels into ink, paper, and small holes in the ink, such as the digits on a disc. */
export function findHoles(plane: Plane): { mask: Uint8Array; holes: Extent[] } {
  const { width, height } = plane.pixels;
  const mask = inkMask(plane);
  const runs = regionsOf(mask, width);

  // Even on a board of three cells a side, a number is under a fifth of its width.
  const largest = Math.min(width, height) / 5;
  const boxes = runs.boxes();
  const isSmall = ({ left, top, right, bottom }: Extent) =>
    right - left < largest && bottom - top < largest;
  for (let run = 0; run < runs.count; run++) {
    const start = runs.row[run]! * width;
    if (isSmall(boxes.get(runs.rootOf(run))!))
      mask.fill(HOLE, start + runs.left[run]!, start + runs.right[run]!);
  }
  const isDigitShaped = ({ left, top, right, bottom }: Extent) =>
    bottom - top >= SHORTEST_HOLE && right - left <= 2.6 * (bottom - top);
  return { mask, holes: [...boxes.values()].filter((box) => isSmall(box) && isDigitShaped(box)) };
}

function inkMask(plane: Plane): Uint8Array {
  const { data, width, height } = plane.pixels;
  const inkTable = (channel: number) =>
    new Uint8Array(256).map((_, byte) =>
      plane.valueOfByte(byte, channel) < INK_LEVEL ? INK : PAPER,
    );
  const [red, green, blue] = [inkTable(0), inkTable(1), inkTable(2)];
  const mask = new Uint8Array(width * height);
  for (let pixel = 0, byte = 0; pixel < mask.length; pixel++, byte += 4)
    mask[pixel] = red[data[byte]!]! & green[data[byte + 1]!]! & blue[data[byte + 2]!]!;
  return mask;
}
