import { createHash, randomInt } from 'node:crypto';
import { inOrder, orThrow } from '../../engine/doors/core';
import {
  formatCode,
  formatPuzzle,
  formatSvg,
  requireMorePuzzles,
  symmetryKey,
  typeableSeed,
  validateOptions,
  type Choice,
  type JobOutput,
} from '../../engine/doors/kinds';
import type { Pool } from './pool';
import { print, startProgress, warn } from './terminal';

type Made = Extract<JobOutput<'generate'>, { ok: true }>;

export const FORMATS = {
  text: ({ puzzle }: Made) => formatPuzzle(puzzle),
  json: (made: Made) => JSON.stringify(made),
  code: ({ puzzle }: Made) => formatCode(puzzle),
  svg: ({ puzzle }: Made) => formatSvg(puzzle),
};

export const MOST_PUZZLES = 1_000_000;

const hashOf = (text: string) => createHash('sha256').update(text).digest();

/** The given seed, or else a fresh one, which is said so that the run can be repeated. */
export function seedOrFresh(seed: string | undefined): string {
  if (seed !== undefined) return seed;
  const fresh = typeableSeed({ below: (bound) => randomInt(bound) });
  warn(`The seed is ${fresh}.`);
  return fresh;
}

export function requireOffered(choice: Choice, seed = '') {
  const fault = validateOptions({ ...choice, seed });
  if (fault) throw new Error(fault.message);
}

/** The first is the batch's own, so that one puzzle is what `generate` gives for that seed. */
function* seedsFrom(seed: string) {
  yield seed;
  for (let index = 1; ; index++) yield hashOf(`${index} ${seed}`).toString('hex', 0, 8);
}

/**
 * A Bloom filter, whose size is fixed. It never passes a repeat. In a full batch it takes about one
 * new puzzle in a million for a repeat, which only means that another is made.
 */
function createRepeatFilter() {
  const bits = new Uint8Array(2 ** 24);
  return function isNew(key: string) {
    const hash = hashOf(key);
    const places = [0, 4, 8, 12].map((offset) => hash.readUInt32LE(offset) % (8 * bits.length));
    const isSeen = places.every((place) => bits[place >> 3]! & (1 << (place & 7)));
    for (const place of places) bits[place >> 3]! |= 1 << (place & 7);
    return !isSeen;
  };
}

interface GeneratingOptions {
  count: number;
  seed?: string;
  format: keyof typeof FORMATS;
}

/** Results are taken in the order of their seeds, so the number of threads changes nothing. */
export async function runGenerate(
  pool: Pool,
  choice: Choice,
  { count, seed, format }: GeneratingOptions,
) {
  requireOffered(choice, seed);
  const [isNew, progress] = [createRepeatFilter(), startProgress('Generating')];
  const make = (each: string) => pool.ask('generate', { ...choice, seed: each });
  let [done, repeats] = [0, 0];
  for await (const result of inOrder(
    seedsFrom(seedOrFresh(seed)),
    make,
    Math.min(count - 1, pool.ahead),
  )) {
    const made = orThrow(result);
    if (!isNew(symmetryKey(made.puzzle))) {
      requireMorePuzzles(choice, done, ++repeats);
      continue;
    }
    repeats = 0;
    await print(
      (done > 0 && format === 'text' ? '\n' : '') + FORMATS[format]({ ...made, ok: true }),
    );
    progress(++done, count);
    if (done === count) break;
  }
  return 0;
}
