import { COMMON_LIMITS } from '../core/limits';
import { defineReasons } from '../core/reason';

/** Why a picture cannot be read. */
export const imageReason = defineReasons({
  'bad-image/format': 'This file is not a PNG, JPEG or WebP image, or it is damaged.',
  'bad-image/damaged': 'This image file is damaged or incomplete.',
  'bad-image/missing': 'There are no pixels to read.',
  'bad-image/length': 'The pixels must be four bytes each: red, green, blue and alpha.',
  'too-large': ({ width, height }: { width: number; height: number }) =>
    `The image is ${width} by ${height}, over the limit of ${COMMON_LIMITS.imagePixels / 1e6} million pixels.`,
  'no-board/absent':
    'No Zip, Numberlink, Flow or Masyu board was found in this image. It needs a grid of square cells with numbers, dots or pearls. Hexagons and other shapes are not supported.',
  'no-board/outlined':
    'No clues of a Zip, Numberlink, Flow or Masyu were found between those corners. Check the corners, the rows and the columns.',
  'bad-outline': 'The corners must go clockwise round the board, from its top left.',
  'no-board/busy': 'This image is too busy to be a screenshot of a board.',
  'no-board/overlaid':
    'A path or a hint is drawn over this board. Use a screenshot from before it was shown.',
  finished:
    'This board is finished, and a finished board hides its walls. Use a screenshot from before it was solved.',
  'cut-off': 'Part of the board is outside the image. Take a screenshot that shows all of it.',
});
