import type { Cell } from '../../core/puzzle';
import { Refused } from '../../core/reason';
import { placeOf } from '../../core/words';
import type { Reader } from '../../formats/reader';
import { textReason } from '../../formats/reasons';
import { cluesOf, numberIn, shareOf, unknownToken, type Table } from '../../formats/table';
import { ADC_SIZE, readAdc } from './adc';
import { isWholeBody, readLabels } from './read-link';
import { NUMBERLINK_SIZING, type NumberlinkPuzzle } from './puzzle';
import { numberlinkReason } from './reasons';

export const numberlinkReader: Reader<NumberlinkPuzzle> = {
  ...NUMBERLINK_SIZING,
  title: /\b(numberlink|arukone)\b/i,
  clueKeys: ['pairs', 'emptyCells'],
  likelihood(table) {
    const tokens = cluesOf(table).map(([, token]) => token);
    if (tokens.length === 0) return 0;
    const isMostlyPairs =
      new Set(tokens).size <= tokens.length * 0.7 ||
      shareOf(table, (token) => numberIn(token) === undefined) > 0.75;
    return isMostlyPairs ? 0.7 : 0.3;
  },
  fromTable,
  link: { types: ['numlin', 'numberlink', 'arukone'], tokensOf: readLabels, isWhole: isWholeBody },
  ownStart: ADC_SIZE,
  fromOwnFormat(text) {
    const table = readAdc(text);
    return table && fromTable(table);
  },
};

/** With fewer pairs than this, a question mark is more likely an unknown clue of another kind. */
const FEWEST_PAIRS_FOR_QUESTION_MARK = 4;

/** Among empty cells that are marked another way, a 0 is a label, and so is any mark that comes twice. */
function labelsOf(table: Table): [Cell, string][] {
  const odd = [...(table.oddMarks ?? [])];
  const isLabel = (mark: string) =>
    mark === '0' || odd.filter(([, other]) => other === mark).length === 2;
  const labels = new Set([...new Set(odd.map(([, mark]) => mark))].filter(isLabel));
  return [...cluesOf(table), ...odd.filter(([, mark]) => labels.has(mark))].sort(
    (a, b) => a[0] - b[0],
  );
}

/** Numbers give the pairs their order. Other labels are taken as they come. */
function fromTable(table: Table): NumberlinkPuzzle {
  const cellsOf = new Map<string | number, Cell[]>();
  for (const [cell, token] of labelsOf(table)) {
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
  if (labelled.every(([label]) => typeof label === 'number'))
    labelled.sort(([a], [b]) => Number(a) - Number(b));
  const pairs = labelled.map(([label, cells]): [Cell, Cell] => {
    if (cells.length === 2) return [cells[0]!, cells[1]!];
    const place = placeOf(table, cells.at(-1)!);
    throw new Refused(
      numberlinkReason('unpaired', { label: String(label), count: cells.length, place, cells }),
    );
  });
  return { kind: 'numberlink', rows: table.rows, cols: table.cols, pairs };
}
