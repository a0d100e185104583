import { chromaOf, contrast, isAlike, type Colour } from './patch';

/** What the colours of a board's cells mean, as far as the game so far has shown. */
export interface Palette {
  /** That of a cell with no number that the player has not reached. */
  blank: Colour;
  isBlankSure: boolean;
  /** Every other colour that such cells have had. */
  tints: Colour[];
  /** Those that have gone from cell to cell and never been on two, as the head's does. */
  roaming: Colour[];
}

interface Tint {
  colour: Colour;
  /** Which cells have had it, and whether two ever did at once. */
  wearers: Set<number>;
  isShared: boolean;
}

/** A colour that so many cells had at once is not that of a block, or of the cell under the pointer. */
const SURE_SHARE = 1 / 3;
/** Open moves come one at a time too, but seldom so often in a row. */
const FEWEST_ROAMED = 4;

let earlier: { key: string; sureBlank?: Colour; tints: Tint[] } | undefined;

/** `grounds` are those of the cells with no number. Readings with one `boardKey` build on each other. */
export function readPalette(boardKey: string, grounds: Colour[], page: Colour): Palette {
  const key = `${boardKey} ${page}`;
  if (earlier?.key !== key) earlier = { key, tints: [] };
  const { tints, sureBlank } = earlier;

  // Most cells may be filled, so the commonest colour will not do. Blank is the most subdued.
  const loudness = (colour: Colour) => 2 * chromaOf(colour) + contrast(page, colour);
  const [subdued = page] = grounds.toSorted((a, b) => loudness(a) - loudness(b));
  // Once the line has filled them all, even that is one of its colours.
  const blank = sureBlank && tintLike(subdued, tints) ? sureBlank : subdued;

  const blanks = grounds.filter((ground) => isAlike(blank, ground));
  if (blanks.length >= grounds.length * SURE_SHARE) earlier.sureBlank = blank;
  noteTints(grounds, blank, tints);
  return {
    blank,
    isBlankSure: !!earlier.sureBlank && isAlike(earlier.sureBlank, blank),
    tints: tints.map(({ colour }) => colour),
    roaming: tints
      .filter(({ wearers, isShared }) => !isShared && wearers.size >= FEWEST_ROAMED)
      .map(({ colour }) => colour),
  };
}

const tintLike = (ground: Colour, tints: Tint[]) =>
  tints.find(({ colour }) => isAlike(colour, ground));

function noteTints(grounds: Colour[], blank: Colour, tints: Tint[]) {
  const worn = new Set<Tint>();
  for (const [wearer, colour] of grounds.entries()) {
    if (isAlike(blank, colour)) continue;
    const tint = tintLike(colour, tints) ?? { colour, wearers: new Set(), isShared: false };
    if (tint.wearers.size === 0) tints.push(tint);
    tint.wearers.add(wearer);
    tint.isShared ||= worn.has(tint);
    worn.add(tint);
  }
}
