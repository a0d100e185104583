import type { Reader } from '../../formats/reader';
import { cluesOf, shareOf, unknownToken, type Table } from '../../formats/table';
import { isWholeBody, readPearls } from './read-link';
import { PEARL_SIZING, type PearlPuzzle } from './puzzle';
import { readTathamId, TATHAM_START } from './tatham';

export const pearlReader: Reader<PearlPuzzle> = {
  ...PEARL_SIZING,
  title: /\b(pearl|masyu)\b/i,
  clueKeys: ['white', 'black'],
  likelihood(table) {
    if (shareOf(table, (token) => /^[?wb○◯⚪●⚫]$/iu.test(token)) > 0.75) return 0.9;
    // Only janko-style files write pearls as 1 and 2. Anywhere else, that is a slip in another kind.
    return table.hasSizeLine && shareOf(table, (token) => /^[12]$/.test(token)) === 1 ? 0.1 : 0;
  },
  fromTable,
  link: { types: ['mashu', 'masyu', 'pearl'], tokensOf: readPearls, isWhole: isWholeBody },
  ownStart: TATHAM_START,
  fromOwnFormat(text) {
    const table = readTathamId(text);
    return table && fromTable(table);
  },
};

const WHITE = /^(w|1|○|◯|⚪)$/iu;
const BLACK = /^(b|2|●|⚫)$/iu;

function fromTable(table: Table): PearlPuzzle {
  const puzzle: PearlPuzzle = {
    kind: 'pearl',
    rows: table.rows,
    cols: table.cols,
    white: [],
    black: [],
  };
  for (const [cell, token] of cluesOf(table)) {
    if (WHITE.test(token)) puzzle.white.push(cell);
    else if (BLACK.test(token)) puzzle.black.push(cell);
    else throw unknownToken(table, cell, 'a pearl (W or B)');
  }
  return puzzle;
}
