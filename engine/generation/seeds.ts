import type { Random } from '../core/random';

/** No 0, 1, i, l or o, which are misread from paper, and no vowels to spell words with. */
const ALPHABET = '23456789bcdfghjkmnpqrstvwxz';
const LENGTH = 7;

/** A short seed that is easy to type. */
export function typeableSeed(random: Pick<Random, 'below'>): string {
  return Array.from({ length: LENGTH }, () => ALPHABET[random.below(ALPHABET.length)]).join('');
}

export const isTypeableSeed = (text: string) =>
  text.length === LENGTH && [...text].every((letter) => ALPHABET.includes(letter));
