import { allCells } from '../../core/geometry';
import { orRefusal, Refused } from '../../core/reason';
import { linkTo } from '../../formats/puzz-link';
import { textReason } from '../../formats/reasons';
import { numberAt, type NumberlinkPuzzle } from './puzzle';
import { numberlinkReason } from './reasons';

/** The letters g to z stand for runs of 1 to 20 empty cells. */
const RUN_BASE = 15;
const LONGEST_RUN = 20;

export function readLabels(body: string, cellCount: number): string[] {
  const tokens: string[] = [];
  for (const [piece] of body.replace(/%2b/gi, '+').matchAll(/-[\da-f]{2}|\+[\da-f]{3}|./g)) {
    if (tokens.length >= cellCount) break;
    if (/^[g-z]$/.test(piece))
      tokens.push(...new Array<string>(parseInt(piece, 36) - RUN_BASE).fill(''));
    else if (/[\da-f]$/.test(piece)) tokens.push(String(Math.abs(parseInt(piece, 16))));
    else
      throw new Refused(
        piece === '.'
          ? numberlinkReason('bad-link/question-mark')
          : textReason('bad-link', { text: piece }),
      );
  }
  return tokens;
}

export function isWholeBody(body: string, cellCount: number): boolean {
  const read = orRefusal(() => ({ count: readLabels(body, cellCount + 1).length }));
  return read.ok && read.count === cellCount;
}

export function formatNumberlinkLink(puzzle: NumberlinkPuzzle): string {
  const pieces = allCells(puzzle).map((cell) => {
    const hex = numberAt(puzzle, cell)?.toString(16);
    return hex === undefined ? ' ' : ['', '-', '+'][hex.length - 1] + hex;
  });
  const body = pieces
    .join('')
    .replace(new RegExp(` {1,${LONGEST_RUN}}`, 'g'), (run) => (RUN_BASE + run.length).toString(36));
  return linkTo('numlin', puzzle, body);
}
