import { COMMON_LIMITS, isWithin } from '../core/limits';
import { Random } from '../core/random';
import { typeableSeed } from '../generation/seeds';
import { choicesFor, withCount, type Generated, type GenerateOptions } from './choices';
import type { Ask } from './jobs';

export interface BookletOptions extends GenerateOptions {
  count: number;
  /** From easy to hard in equal parts, in place of one level or count. */
  rising: boolean;
}

/** A puzzle with the options that give it again. */
export type BookletEntry = Generated & { options: GenerateOptions };

/** A small board has only so many puzzles. */
const REPEATS_ALLOWED = 300;

/** Makes a booklet's puzzles one by one, all different. Its seed decides every one of them. */
export async function* bookletEntries(
  { count, rising, ...base }: BookletOptions,
  ask: Ask,
  signal?: AbortSignal,
): AsyncGenerator<BookletEntry> {
  if (!isWithin(count, { min: 1, max: COMMON_LIMITS.bookletPuzzles })) {
    throw new Error(`A booklet holds 1 to ${COMMON_LIMITS.bookletPuzzles} puzzles.`);
  }
  if (base.seed.length > COMMON_LIMITS.seedLength)
    throw new Error(`Choose a seed of at most ${COMMON_LIMITS.seedLength} characters.`);
  const random = new Random(`booklet ${base.seed}`);
  const levels = choicesFor(base.kind, base).difficulties.filter((level) => level !== 'expert');
  const seen = new Set<string>();
  for (let tries = 0; seen.size < count; tries++) {
    if (tries > count + REPEATS_ALLOWED)
      throw new Error(`Only ${seen.size} different puzzles turned up. Choose a larger size.`);
    const difficulty = levels[Math.floor((seen.size * levels.length) / count)];
    const choice = rising
      ? withCount({ ...base, difficulty, technique: undefined }, undefined)
      : base;
    const options = { ...choice, seed: typeableSeed(random) };
    const made = await ask('generate', options, signal);
    if (!made.ok) throw new Error(made.reason.message);
    const key = JSON.stringify(made.puzzle);
    if (seen.has(key)) continue;
    seen.add(key);
    yield { ...made, options };
  }
}
