import { Refused } from '../../core/reason';
import { textReason } from '../../formats/reasons';
import { LETTERS } from './link';

export function readPearls(body: string, cellCount: number): string[] {
  return [...body.slice(0, Math.ceil(cellCount / 3))].flatMap((digit) => {
    const value = parseInt(digit, 27);
    if (Number.isNaN(value)) throw new Refused(textReason('bad-link', { text: digit }));
    return [9, 3, 1].map((place) => LETTERS[Math.floor(value / place) % 3]!);
  });
}

export const isWholeBody = (body: string, cellCount: number) =>
  body.length === Math.ceil(cellCount / 3) && /^[\da-q]+$/.test(body);
