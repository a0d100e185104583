import { orRefusal, Refused } from '../../core/reason';
import { textReason } from '../../formats/reasons';
import { RUN_BASE } from './link';
import { numberlinkReason } from './reasons';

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
