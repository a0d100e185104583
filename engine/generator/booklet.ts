import type { Ask } from '../jobs';
import { isWithin, LIMITS } from '../limits';
import { Random } from '../random';
import { choicesFor } from './choices';
import type { Generated, GenerateOptions } from './generator';
import { typeableSeed } from './seeds';

export interface BookletOptions extends GenerateOptions {
  count: number;
  /** From easy to hard in equal parts, in place of one level or pair count. */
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
  if (!isWithin(count, { min: 1, max: LIMITS.bookletPuzzles })) {
    throw new Error(`A booklet holds 1 to ${LIMITS.bookletPuzzles} puzzles.`);
  }
  if (base.seed.length > LIMITS.seedLength)
    throw new Error(`Choose a seed of at most ${LIMITS.seedLength} characters.`);
  const random = new Random(`booklet ${base.seed}`);
  const levels = choicesFor(base.kind, base).difficulties.filter((level) => level !== 'expert');
  const seen = new Set<string>();
  for (let tries = 0; seen.size < count; tries++) {
    if (tries > count + REPEATS_ALLOWED)
      throw new Error(`Only ${seen.size} different puzzles turned up. Choose a larger size.`);
    const level = rising && {
      difficulty: levels[Math.floor((seen.size * levels.length) / count)],
      pairs: undefined,
    };
    const options = { ...base, ...level, seed: typeableSeed(random) };
    const made = await ask('generate', options, signal);
    if (!made.ok) throw new Error(made.reason.message);
    const key = JSON.stringify(made.puzzle);
    if (seen.has(key)) continue;
    seen.add(key);
    yield { ...made, options };
  }
}
