import type { Random } from '../core/random';
import type { Reason } from '../core/reason';
import { generationReason } from './reasons';

/**
 * The version of the generators. Within an edition, the same options and seed always give the same
 * puzzle. A change that breaks this must raise the number.
 */
export const EDITION = 2;

/** Seeds of any other edition would give a different puzzle here, so they are refused. */
export function validateEdition(edition: unknown = EDITION): Reason | undefined {
  if (edition === EDITION) return undefined;
  if (edition === 1) return generationReason('edition/retired');
  return generationReason('edition/unknown', {
    edition: JSON.stringify(edition),
    current: EDITION,
  });
}

/** No 0, 1, i, l or o, which are misread from paper, and no vowels to spell words with. */
const ALPHABET = '23456789bcdfghjkmnpqrstvwxz';
const LENGTH = 7;

/** A short seed that is easy to type. */
export function typeableSeed(random: Pick<Random, 'below'>): string {
  return Array.from({ length: LENGTH }, () => ALPHABET[random.below(ALPHABET.length)]).join('');
}
