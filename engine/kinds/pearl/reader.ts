import type { Reader } from '../../formats/reader';
import { cluesOf, isMark, shareOf, unknownToken, type Table } from '../../formats/table';
import { pearlLink } from './read-link';
import { PEARL_SIZING, type PearlPuzzle } from './puzzle';
import { findGameIds, findSaveFiles } from './read-tatham';

export const pearlReader: Reader<PearlPuzzle> = {
  ...PEARL_SIZING,
  title: /\b(pearl|masyu)\b/i,
  clueKeys: ['white', 'black'],
  likelihood(table) {
    const isPearl = (token: string) => /^[?wb○◯◦⚪●•⚫]$/iu.test(token);
    // A mark among pearls is most likely a pearl written in another way.
    if (
      shareOf(table, isPearl) > 0 &&
      shareOf(table, (token) => isPearl(token) || isMark(token)) > 0.75
    )
      return 0.9;
    // Only janko-style files write pearls as 1 and 2. Anywhere else, that is a slip in another kind.
    return table.hasSizeLine && shareOf(table, (token) => /^[12]$/.test(token)) === 1 ? 0.1 : 0;
  },
  fromTable,
  link: pearlLink,
  formats: [findSaveFiles, findGameIds].map((find) => (source) => find(source, fromTable)),
};

const WHITE = /^(w|1|○|◯|◦|⚪)$/iu;
const BLACK = /^(b|2|●|•|⚫)$/iu;

function fromTable(table: Table): PearlPuzzle {
  const puzzle: PearlPuzzle = {
    kind: 'pearl',
    rows: table.rows,
    cols: table.cols,
    white: [],
    black: [],
  };
  // Each colour is written in one way. A second sign for it is more likely a slip, or a mark for an empty cell.
  const signs: Record<string, string> = {};
  for (const [cell, token] of cluesOf(table)) {
    const colour = WHITE.test(token) ? 'white' : BLACK.test(token) ? 'black' : undefined;
    if (!colour || (signs[colour] ??= token.toLowerCase()) !== token.toLowerCase())
      throw unknownToken(table, cell, colour ? `the grid’s ${colour} pearl` : 'a pearl (W or B)');
    puzzle[colour].push(cell);
  }
  return puzzle;
}
