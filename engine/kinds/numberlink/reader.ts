import type { Cell } from '../../core/puzzle';
import { Refused } from '../../core/reason';
import { placeOf } from '../../core/words';
import type { Reader } from '../../formats/reader';
import { textReason } from '../../formats/reasons';
import { cluesOf, isMark, numberIn, shareOf, unknownToken, type Table } from '../../formats/table';
import { findAdc } from './adc';
import { numberlinkLink } from './read-link';
import { NUMBERLINK_SIZING, type NumberlinkPuzzle } from './puzzle';
import { numberlinkReason } from './reasons';

export const numberlinkReader: Reader<NumberlinkPuzzle> = {
  ...NUMBERLINK_SIZING,
  title: /\b(numberlink|arukone)\b/i,
  clueKeys: ['pairs', 'emptyCells'],
  likelihood(table) {
    const tokens = cluesOf(table).flatMap(([, token]) => (isMark(token) ? [] : token));
    if (tokens.length === 0) return 0;
    const isMostlyPairs =
      new Set(tokens).size <= tokens.length * 0.7 ||
      shareOf(table, (token) => numberIn(token) === undefined) > 0.75;
    return isMostlyPairs ? 0.7 : 0.3;
  },
  fromTable,
  link: numberlinkLink,
  formats: [(source) => findAdc(source, fromTable)],
};

/** With fewer pairs than this, a question mark is more likely an unknown clue of another kind. */
const FEWEST_PAIRS_FOR_QUESTION_MARK = 4;

/** Every font has these. A board with any other label is numbered afresh. */
const PRINTABLE_LABEL = /^[a-z\d]{1,3}$/i;

/** Numbers give the pairs their order. Other labels are taken as they come. */
function fromTable(table: Table): NumberlinkPuzzle {
  const cellsOf = new Map<string | number, Cell[]>();
  for (const [cell, token] of cluesOf(table)) {
    const label = numberIn(token) ?? token;
    if (typeof label === 'string' && [...label].length > 2)
      throw unknownToken(table, cell, 'a number, a letter');
    const cells = cellsOf.get(label) ?? [];
    cellsOf.set(label, cells);
    cells.push(cell);
  }
  if (cellsOf.has('?') && cellsOf.size < FEWEST_PAIRS_FOR_QUESTION_MARK)
    throw new Refused(textReason('unknown-cell/question-mark'));
  const labelled = [...cellsOf];
  if (labelled.length === 0) throw new Refused(numberlinkReason('too-few-numbers'));
  if (labelled.every(([label]) => typeof label === 'number'))
    labelled.sort(([a], [b]) => Number(a) - Number(b));
  const pairs = labelled.map(([label, cells]): [Cell, Cell] => {
    if (cells.length === 2) return [cells[0]!, cells[1]!];
    if (isMark(table.tokens[cells[0]!]!)) throw unknownToken(table, cells[0]!, 'one of a pair');
    const place = placeOf(table, cells.at(-1)!);
    throw new Refused(
      numberlinkReason('unpaired', { label: String(label), count: cells.length, place, cells }),
    );
  });
  const labels = labelled.map(([label]) => String(label));
  const hasOwnLabels =
    labels.some((label, pair) => label !== String(pair + 1)) &&
    labels.every((label) => PRINTABLE_LABEL.test(label));
  const { rows, cols } = table;
  return { kind: 'numberlink', rows, cols, pairs, ...(hasOwnLabels && { labels }) };
}
