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

export type BookletEntry = Printable & { section: number };

/**
 * How many repeats a section may draw before giving up. A small board has few different puzzles.
 */
const REPEATS_ALLOWED = 600;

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
    throw new Error(`A booklet holds 1 to ${bookletPuzzles} puzzles.`);
  if (sections.length > bookletSections)
    throw new Error(`A booklet holds at most ${bookletSections} sections.`);
  if (seed.length > seedLength)
    throw new Error(`Choose a seed of at most ${seedLength} characters.`);
}

const isNew = (seen: Set<string>, key: string) => seen.size < seen.add(key).size;

/**
 * Makes a booklet's puzzles one by one. Its seed decides them all, and no two are alike. Picked
 * puzzles come last, and are left out if they repeat another, so that a footer needs no list of them.
 */
export async function* bookletEntries(
  booklet: Booklet,
  ask: Ask,
  signal?: AbortSignal,
): AsyncGenerator<BookletEntry> {
  requireMakeable(booklet);
  const symmetryKeys = new Set<string>();
  const made = booklet.sections.filter(isMade);
  for (const [section, each] of booklet.sections.entries()) {
    if (!isMade(each)) continue;
    const place = made.indexOf(each);
    const name = place === 0 ? booklet.seed : `${booklet.seed}\n${place}`;
    for await (const entry of sectionEntries(each, name, symmetryKeys, (options) =>
      ask('generate', options, signal),
    ))
      yield { ...entry, section };
  }
  for (const [section, each] of booklet.sections.entries())
    for (const picked of isMade(each) ? [] : each.picked) {
      if (!isNew(symmetryKeys, symmetryKey(picked.puzzle))) continue;
      const { puzzle, options } = picked;
      const result = await ask('assess', { puzzle }, signal);
      const {
        solutions: [solution],
        difficulty,
      } = result;
      yield { puzzle, options, difficulty, solution, notice: noticeOf(puzzle, result), section };
    }
}

async function* sectionEntries(
  section: MadeSection,
  name: string,
  symmetryKeys: Set<string>,
  generate: (options: GenerateOptions) => Promise<JobOutput<'generate'>>,
): AsyncGenerator<Printable> {
  const levels = section.rising ? risingLevels(section) : [];
  const [seeds, spareSeeds] = [new Random(`booklet ${name}`), new Random(`spare ${name}`)];
  const drawn = new Set<string>();
  let triesLeft = section.count + REPEATS_ALLOWED;

  async function draw(index: number, random: Random): Promise<Printable> {
    if (triesLeft-- === 0)
      throw new Error(
        `Only ${counted(index, 'different puzzle')} of ${nameOf(section.choice)} turned up. Choose a larger size, or fewer.`,
      );
    const choice = section.rising ? atLevel(section.choice, levels[index]) : section.choice;
    const options = { ...choice, seed: typeableSeed(random) };
    const { puzzle, solution, difficulty } = orThrow(await generate(options));
    return { puzzle, solution, difficulty, options };
  }

  for (let index = 0; index < section.count; index++) {
    let entry = await draw(index, seeds);
    while (!isNew(drawn, JSON.stringify(entry.puzzle))) entry = await draw(index, seeds);
    // A turned or mirrored repeat is replaced from a second run of seeds, so later puzzles keep theirs.
    while (!isNew(symmetryKeys, symmetryKey(entry.puzzle))) entry = await draw(index, spareSeeds);
    yield entry;
  }
}
