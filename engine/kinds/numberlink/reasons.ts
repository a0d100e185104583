import type { Bounds } from '../../core/limits';
import type { Size } from '../../core/puzzle';
import { defineReasons } from '../../core/reason';
import { formatPlace, quote, type Place } from '../../core/words';

export const numberlinkReason = defineReasons({
  'malformed/names':
    'Each of “colours” must be like #ff8000, and each of “labels” up to three letters or digits.',
  'unsupported/bridges': 'This board has bridges, where paths cross, and those are not supported.',
  'unsupported/walls':
    'This board has walls or an uneven outline, and a Numberlink with those is not supported.',
  // The board is malformed, or has no solution.
  malformed: 'A Numberlink board needs a list of pairs, each of two cells.',
  'malformed/empty-cells': '“emptyCells” must be true, or be left out.',
  'too-few-numbers': 'A Numberlink board needs at least one pair.',
  checkerboard:
    'Picture a checkerboard: paths between these ends cannot cover both colours exactly.',

  // A drawing breaks a rule.
  'past-end': 'A path must stop at its number.',
  mismatch: 'A path must join two of the same number.',
  loop: 'A path may not close a loop.',
  unjoined: 'Every pair must be joined.',

  // Options or a text cannot be used.
  pairs: ({ min, max, rows, cols }: Bounds & Size) =>
    `Choose ${min} to ${max} pairs for a ${rows} by ${cols} board, or another size.`,
  unpaired: ({ label, count, place }: { label: string; count: number; place: Place }) =>
    `${quote(label)} appears ${count === 1 ? 'only once, at' : `${count} times, the last at`} ${formatPlace(place)}. Each number or letter must appear twice.`,
  'variant/layers': ({ layers }: { layers: number }) =>
    `This problem has ${layers} layers. Only flat boards are supported.`,
  'cut-short/pairs': ({ stated, count }: { stated: number; count: number }) =>
    `The problem says that it has ${stated} lines, but lists ${count}.`,
  'bad-link/question-mark': 'The link has a question-mark clue, which is not supported.',
});
