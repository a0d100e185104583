import type { Reader } from '../../formats/reader';
import { textReason } from '../../formats/reasons';
import { LETTERS } from './link';
import type { PearlPuzzle } from './puzzle';

export const pearlLink: Reader<PearlPuzzle>['link'] = {
  types: ['mashu', 'masyu', 'pearl'],
  read(body, cellCount) {
    const [digits] = /^[\da-q]*/i.exec(body.slice(0, Math.ceil(cellCount / 3)))!;
    const tokens = [...digits].flatMap((digit) =>
      [9, 3, 1].map((place) => LETTERS[Math.floor(parseInt(digit, 27) / place) % 3]!),
    );
    return { tokens, length: digits.length };
  },
  endsAtLastCell: (tokens, cellCount) => !tokens.slice(cellCount).some(Boolean),
  refuse: (text) => textReason('bad-link', { text }),
};
