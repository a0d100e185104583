import { chromaOf, contrast, isAlike, type Colour } from './patch';

/** What the colours of a board's cells mean, as far as the game so far has shown. */
export interface Palette {
  /** That of a cell with no number that the player has not reached. */
  blank: Colour;
  isBlankSure: boolean;
  /** Every other colour that such cells have had. */
  tints: Colour[];
}

/** A colour that so many cells had at once is not that of a block, or of the cell under the pointer. */
const SURE_SHARE = 1 / 3;

let earlier: { game: string; sureBlank?: Colour; tints: Colour[] } | undefined;

/** `grounds` are those of the cells with no number. Readings of one `board` build on each other. */
export function readPalette(board: string, grounds: Colour[], page: Colour): Palette {
  const game = `${board} ${page}`;
  if (earlier?.game !== game) earlier = { game, tints: [] };
  const { tints, sureBlank } = earlier;
  const isTint = (colour: Colour) => tints.some((tint) => isAlike(tint, colour));

  // Most cells may be filled, so the commonest colour will not do. Blank is the most subdued.
  const loudness = (colour: Colour) => 2 * chromaOf(colour) + contrast(page, colour);
  const [subdued = page] = grounds.toSorted((a, b) => loudness(a) - loudness(b));
  // Once the line has filled them all, even that is one of its colours.
  const blank = sureBlank && isTint(subdued) ? sureBlank : subdued;

  const others = grounds.filter((ground) => !isAlike(blank, ground));
  for (const ground of others) if (!isTint(ground)) tints.push(ground);
  if (others.length <= grounds.length * (1 - SURE_SHARE)) earlier.sureBlank = blank;
  return { blank, tints, isBlankSure: !!earlier.sureBlank && isAlike(earlier.sureBlank, blank) };
}
