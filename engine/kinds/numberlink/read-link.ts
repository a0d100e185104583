import type { Reader } from '../../formats/reader';
import { textReason } from '../../formats/reasons';
import { RUN_BASE } from './link';
import type { NumberlinkPuzzle } from './puzzle';
import { numberlinkReason } from './reasons';

const PIECE = /([g-z])|-([\da-f]{2})|(?:\+|%2[Bb])([\da-f]{3})|([\da-f])/gy;

export const numberlinkLink: Reader<NumberlinkPuzzle>['link'] = {
  types: ['numlin', 'numberlink', 'arukone'],
  variantFlags: { arukone: ['e', 'allowempty', 'dontpassallcell'] },
  read(body, cellCount) {
    const tokens: string[] = [];
    let length = 0;
    for (const [piece, run, ...hex] of body.matchAll(PIECE)) {
      if (tokens.length >= cellCount) break;
      length += piece.length;
      if (run) tokens.push(...new Array<string>(parseInt(run, 36) - RUN_BASE).fill(''));
      else tokens.push(String(parseInt(hex.join(''), 16)));
    }
    return { tokens, length };
  },
  endsAtLastCell: (tokens, cellCount) => tokens.length === cellCount,
  refuse: (text) =>
    text === '.' ? numberlinkReason('bad-link/question-mark') : textReason('bad-link', { text }),
};
