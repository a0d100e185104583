import { inOrder, isNew } from '../core/batches';
import { range } from '../core/geometry';
import { COMMON_LIMITS, isWithin } from '../core/limits';
import type { Difficulty, Solution } from '../core/puzzle';
import { Random } from '../core/random';
import { orThrow } from '../core/reason';
import { counted } from '../core/words';
import { typeableSeed, validateEdition } from '../generation/seeds';
import { nameOf, repertoireOf, withCount, type Choice, type GenerateOptions } from './choices';
import { symmetryKey } from './format';
import { noticeOf, type Game } from './game';
import type { Ask, JobOutput } from './jobs';

/** A puzzle with what its caption says. One with no answer has no `solution`. */
export type Printable = Pick<Game, 'puzzle' | 'options' | 'difficulty' | 'notice'> & {
  solution?: Solution;
};

export interface MadeSection {
  choice: Choice;
  count: number;
  /** From easy to hard in equal parts, in place of one level or count. */
  rising: boolean;
}

/** Puzzles to make, or puzzles picked from the library. */
export type Section = MadeSection | { picked: Printable[] };

export interface Booklet {
  seed: string;
  sections: Section[];
}

/** A picked puzzle keeps its `place` in its list, from 1, as a book may number it otherwise. */
export type BookletEntry = Printable & { section: number; place?: number };

/** A small board has few different puzzles. After so many repeats in a row, they have run out. */
const MOST_REPEATS = 600;

export function requireMorePuzzles(choice: Choice, made: number, repeatsInRow: number) {
  if (repeatsInRow > MOST_REPEATS)
    throw new Error(
      `Only ${counted(made, 'different puzzle')} of ${nameOf(choice)} turned up. Choose a larger size, or fewer.`,
    );
}

export const isMade = (section: Section) => 'choice' in section;

export const sizeOf = (sections: Section[]) =>
  sections.reduce((sum, each) => sum + (isMade(each) ? each.count : each.picked.length), 0);

/** The level of each puzzle in a section whose levels rise. */
export function risingLevels({
  choice,
  count,
}: Pick<MadeSection, 'choice' | 'count'>): Difficulty[] {
  const levels = repertoireOf(choice)
    .difficultiesAt(choice)
    .filter((each) => each !== 'expert');
  return range(count).map((index) => levels[Math.floor((index * levels.length) / count)]!);
}

/** The same choice with nothing but `difficulty` to set its level. */
export const atLevel = (choice: Choice, difficulty: Difficulty | undefined) =>
  withCount({ ...choice, difficulty, technique: undefined }, undefined);

function requireMakeable({ seed, sections }: Booklet) {
  for (const { choice } of sections.filter(isMade)) {
    const fault = validateEdition(choice.edition);
    if (fault) throw new Error(fault.message);
  }
  const { bookletPuzzles, bookletSections, seedLength } = COMMON_LIMITS;
  const counts = [sizeOf(sections), ...sections.filter(isMade).map(({ count }) => count)];
  if (!counts.every((count) => isWithin(count, { min: 1, max: bookletPuzzles })))
    throw new Error(`A book holds 1 to ${bookletPuzzles} puzzles.`);
  if (sections.length > bookletSections)
    throw new Error(`A book holds at most ${bookletSections} sections.`);
  if (seed.length > seedLength)
    throw new Error(`Choose a seed of at most ${seedLength} characters.`);
}

/**
 * Makes a booklet's puzzles one by one. Its seed decides them all, and no two are alike. Picked
 * puzzles come last, and are left out if they repeat another, so that a footer needs no list of them.
 * Up to `ahead` more are made meanwhile, which changes nothing but the time that it takes.
 */
export async function* bookletEntries(
  booklet: Booklet,
  ask: Ask,
  signal?: AbortSignal,
  ahead = 0,
): AsyncGenerator<BookletEntry> {
  requireMakeable(booklet);
  const symmetryKeys = new Set<string>();
  const made = booklet.sections.filter(isMade);
  for (const [section, each] of booklet.sections.entries()) {
    if (!isMade(each)) continue;
    const place = made.indexOf(each);
    const name = place === 0 ? booklet.seed : `${booklet.seed}\n${place}`;
    for await (const entry of sectionEntries(each, name, symmetryKeys, ahead, (options) =>
      ask('generate', options, signal),
    ))
      yield { ...entry, section };
  }
  const picked = booklet.sections
    .flatMap((each, section) =>
      isMade(each)
        ? []
        : each.picked.map(({ puzzle, options }, index) => ({
            puzzle,
            options,
            section,
            place: index + 1,
          })),
    )
    .filter(({ puzzle }) => isNew(symmetryKeys, symmetryKey(puzzle)));
  async function assess(entry: BookletEntry): Promise<BookletEntry> {
    const result = await ask('assess', { puzzle: entry.puzzle }, signal);
    const { solutions, difficulty } = result;
    return { ...entry, difficulty, solution: solutions[0], notice: noticeOf(entry.puzzle, result) };
  }
  yield* inOrder(picked, assess, ahead);
}

async function* sectionEntries(
  section: MadeSection,
  name: string,
  symmetryKeys: Set<string>,
  ahead: number,
  generate: (options: GenerateOptions) => Promise<JobOutput<'generate'>>,
): AsyncGenerator<Printable> {
  const levels = section.rising ? risingLevels(section) : [];
  const [seeds, spareSeeds] = [new Random(`booklet ${name}`), new Random(`spare ${name}`)];
  const drawn = new Set<string>();
  let repeats = 0;

  /** The seeds that come next, and the work that has begun on them for the places that they will most likely fill. */
  const upcoming: string[] = [];
  const begun = new Map<string, ReturnType<typeof generate>>();
  const keyOf = (options: GenerateOptions) => JSON.stringify(options);
  const optionsFor = (index: number, seed: string) => ({
    ...(section.rising ? atLevel(section.choice, levels[index]) : section.choice),
    seed,
  });

  function nextSeed(index: number): string {
    while (upcoming.length <= ahead) upcoming.push(typeableSeed(seeds));
    for (const [offset, seed] of upcoming.slice(0, section.count - index).entries()) {
      const options = optionsFor(index + offset, seed);
      if (begun.has(keyOf(options))) continue;
      begun.set(keyOf(options), generate(options));
      // After a repeat, or a stop, nothing may wait for it.
      begun.get(keyOf(options))!.catch(() => {});
    }
    return upcoming.shift()!;
  }

  async function draw(index: number, seed: string): Promise<Printable> {
    requireMorePuzzles(section.choice, index, repeats++);
    const options = optionsFor(index, seed);
    const made = begun.get(keyOf(options)) ?? generate(options);
    begun.delete(keyOf(options));
    const { puzzle, solution, difficulty } = orThrow(await made);
    return { puzzle, solution, difficulty, options };
  }

  for (let index = 0; index < section.count; index++) {
    repeats = 0;
    let entry = await draw(index, nextSeed(index));
    while (!isNew(drawn, JSON.stringify(entry.puzzle))) entry = await draw(index, nextSeed(index));
    // A turned or mirrored repeat is replaced from a second run of seeds, so later puzzles keep theirs.
    while (!isNew(symmetryKeys, symmetryKey(entry.puzzle)))
      entry = await draw(index, typeableSeed(spareSeeds));
    yield entry;
  }
}
