import { chromaOf, contrast, isAlike, type Colour } from './patch';

/** What the colours of a board's cells mean, as far as the game so far has shown. */
export interface Palette {
  /** That of a cell with no number that the player has not reached. */
  blank: Colour;
  isBlankSure: boolean;
  /** Every other colour that such cells have had. */
  tints: Colour[];
  /** The one tint that has gone from cell to cell and never been on two, if only one has. */
  head?: Colour;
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
const FEWEST_ROAMED = 7;

interface Memory {
  key: string;
  tints: Tint[];
  sureBlank?: Colour;
  /** What passed for blank on only a few cells. Unlike a block's colour, it goes as the board fills. */
  scarceBlank?: Colour;
  wasNearlyFull?: boolean;
}

let earlier: Memory | undefined;

/** `grounds` are those of the cells with no number. Readings with one `boardKey` build on each other. */
export function readPalette(boardKey: string, grounds: Colour[], page: Colour): Palette {
  const key = `${boardKey} ${page}`;
  if (earlier?.key !== key) earlier = { key, tints: [] };
  const { tints, wasNearlyFull } = earlier;

  // Most cells may be filled, so the commonest colour will not do. Blank is the most subdued.
  const loudness = (colour: Colour) => 2 * chromaOf(colour) + contrast(page, colour);
  const [subdued = page] = grounds.toSorted((a, b) => loudness(a) - loudness(b));
  // Once the line has filled them all, even that is one of its colours, or a new one that marks a win.
  const isWon = wasNearlyFull && grounds.every((ground) => isAlike(subdued, ground));
  const isFull = isWon || !!tintLike(subdued, tints);
  if (isFull) earlier.sureBlank ??= earlier.scarceBlank;
  const blank = (isFull && earlier.sureBlank) || subdued;

  const blanks = grounds.filter((ground) => isAlike(blank, ground));
  earlier.wasNearlyFull = blanks.length < grounds.length * SURE_SHARE;
  if (!earlier.wasNearlyFull) earlier.sureBlank = blank;
  // One alone may be the cell under the pointer.
  else if (blanks.length > 1) earlier.scarceBlank = blank;
  noteTints(grounds, blank, tints);
  const roaming = tints.filter(
    ({ wearers, isShared }) => !isShared && wearers.size >= FEWEST_ROAMED,
  );
  return {
    blank,
    isBlankSure: !!earlier.sureBlank && isAlike(earlier.sureBlank, blank),
    tints: tints.map(({ colour }) => colour),
    head: roaming.length === 1 ? roaming[0]!.colour : undefined,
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
