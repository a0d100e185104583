import { COMMON_LIMITS } from '../core/limits';
import { DIFFICULTIES } from '../core/puzzle';
import { orRefusal, Refused, refuseIf, type Refusal } from '../core/reason';
import { generationReason } from '../generation/reasons';
import { EDITION, validateEdition } from '../generation/seeds';
import { KIND_NAMES, KINDS } from '../kinds/light';
import type { Booklet, MadeSection } from './booklet';
import { RISING } from './captions';
import {
  countIn,
  repertoireOf,
  validateOptions,
  withCount,
  type Choice,
  type SeededChoice,
} from './choices';
import { captionReason } from './reasons';

/** Reads a caption or a footer back, whether it was printed, copied from a PDF or typed. */

/** A footer can name a booklet's picked puzzles only by how many they were. */
export type Named = { options: SeededChoice } | { booklet: Booklet; pickedCount: number };

export const seedOf = (named: Named) => ('options' in named ? named.options : named.booklet).seed;

const BOARD = `\\b(${KIND_NAMES.join('|')}),? (\\d{1,3}) ?[×x] ?(\\d{1,3})\\b`;
const SIZE = /\d\s{0,9}[×x]\s{0,9}\d/i;
const SEED = /\bseed\b:?[\s\p{Cf}]*/giu;
const QUOTED = /^["“„]([^"“”„]*)["”“]/;
/** Longer than the longest footer, however it is wrapped. */
const LONGEST = 5000;
/** Of the seeds that an unquoted one could be, the user is offered the shortest few and the longest. */
const MOST_OFFERED = 8;

/**
 * Removes what may differ between a printed caption and a copied or typed one: case, spacing and
 * quotes.
 */
const plain = (text: string) =>
  text
    .normalize('NFKC')
    .replace(/\p{Cf}|["“”]/gu, '')
    .replace(/’/g, "'")
    .replace(/\n[> ]*/g, ' ')
    .replace(/\s+/g, ' ')
    .toLowerCase();

export const namesBoard = (text: string) => new RegExp(BOARD).test(plain(text));

/** The text before and after the first “seed” that follows a board's name. A title before that may have the word too. */
function splitAtSeed(text: string) {
  const size = text.length > LONGEST ? -1 : text.search(SIZE);
  const seed =
    size === -1
      ? undefined
      : [...text.matchAll(SEED)].find(
          ({ index }) => index > size && namesBoard(text.slice(0, index)),
        );
  return (
    seed && { before: text.slice(0, seed.index), after: text.slice(seed.index + seed[0].length) }
  );
}

export const isCaption = (text: string) => !!splitAtSeed(text);

/** What a caption names. Where the end of its seed is not certain, there is a reading for each seed that it could be. */
export const parseCaption = (text: string): { ok: true; readings: Named[] } | Refusal =>
  orRefusal(() => {
    const { before = '', after = '' } = splitAtSeed(text) ?? {};
    const [quoted = '', inside] = QUOTED.exec(after) ?? [];
    const rest = after.slice(quoted.length);
    if (isCaption(rest) || (namesBoard(rest) && /·|\bedition\b/i.test(rest)))
      throw new Refused(captionReason('several/captions'));
    const named = namedBy(plain(before));
    const seeds = inside === undefined ? unquotedSeeds(after) : quotedSeeds(inside);
    const usable = [...new Set(seeds)].filter(({ length }) => length <= COMMON_LIMITS.seedLength);
    if (usable.length === 0)
      throw new Refused(
        seeds.length > 0 ? generationReason('seed') : captionReason('cut-short/seed'),
      );
    return { readings: usable.map(named) };
  });

/** A line may have been wrapped at a space, which it then lost, or inside a word. */
const unwrapped = (text: string) => [' ', ''].map((gap) => text.replace(/ *[\r\n]+[> ]*/g, gap));

/** `escapeSeed` has left no invisible character but the joiners, and no space but single ones. So copying added any other. */
const quotedSeeds = (inside: string) =>
  unwrapped(inside.replace(/(?![\u200c\u200d])\p{Cf}/gu, '').replace(/[^\S\r\n]+/g, ' ')).map(
    (seed) =>
      seed.replace(/\\u([\da-f]{4})/g, (_, unit: string) =>
        String.fromCharCode(parseInt(unit, 16)),
      ),
  );

/** A seed that was typed, or printed by version 0.1.0, has nothing to mark its end. It may end after any word or sign. */
function unquotedSeeds(after: string): string[] {
  const whole = after.replace(/[\s\p{Cf}]+$/u, '');
  // An opening quotation mark with no closing one is a caption that was cut off.
  if (!whole || whole.startsWith('“')) return [];
  const [spaced = '', joined = ''] = unwrapped(whole);
  const ends = [...spaced.matchAll(/[\p{L}\p{M}\p{N}]+|[^\p{L}\p{M}\p{N}\s]+/gu)].map(
    ({ 0: run, index }) => index + run.length,
  );
  const inQuotes = /^['‘«‹‚] ?(.+?) ?['’»›‘](?!\p{L})/u.exec(spaced)?.slice(1) ?? [];
  return [
    ...inQuotes,
    ...ends.slice(0, MOST_OFFERED - 2).map((end) => spaced.slice(0, end)),
    spaced,
    joined,
  ];
}

/** What a description names, once it has a seed. */
function namedBy(described: string): (seed: string) => Named {
  const [, listed] = described.split(/\bthroughline booklet:?/);
  if (listed === undefined) {
    if (/\d puzzles?\b/.test(described.slice(described.search(BOARD))))
      throw new Refused(captionReason('cut-short/footer'));
    const { choice } = sectionIn(described, false);
    return (seed) => ({ options: { ...choice, seed } });
  }
  const parts = listed
    .split('+')
    .map((part) => ({ part, picked: /^ ?(\d+) from the library\W*$/.exec(part)?.[1] }));
  const sections = parts.filter(({ picked }) => !picked).map(({ part }) => sectionIn(part, true));
  const pickedCount = parts.reduce((sum, { picked }) => sum + Number(picked ?? 0), 0);
  return (seed) => ({ booklet: { seed, sections }, pickedCount });
}

/**
 * Removes each known phrase from a description. Any word left over is refused, since ignoring it
 * could give the wrong puzzle.
 */
function sectionIn(description: string, isOfBooklet: boolean): MadeSection {
  // A title before the caption may name a board too.
  const board = [...description.matchAll(new RegExp(BOARD, 'g'))].at(-1);
  if (!board) throw new Refused(captionReason('cut-short/caption'));
  let rest = description.slice(board.index + board[0].length);
  function take(phrase: string | RegExp) {
    const match = typeof phrase === 'string' ? [plain(phrase)] : phrase.exec(rest);
    if (!match || !rest.includes(match[0]!)) return undefined;
    rest = rest.replace(match[0]!, ' ');
    return match;
  }

  const stated = take(/\bedition (\d+)/)?.[1];
  const otherEdition = stated ? validateEdition(Number(stated)) : undefined;
  refuseIf(otherEdition);
  const kind = KIND_NAMES.find((each) => each === board[1])!;
  let choice: Choice = { kind, rows: Number(board[2]), cols: Number(board[3]), edition: EDITION };
  const { varieties, count: option } = repertoireOf(choice);
  const technique = Object.entries(KINDS[kind].techniqueNames)
    .sort((a, b) => b[1].length - a[1].length)
    .find(([, name]) => take(`needs ${name}`))?.[0];
  if (technique) choice.technique = technique;
  for (const { key, values } of varieties) {
    const value = values.find(({ caption }) => take(caption))?.value;
    if (value !== undefined) choice = { ...choice, [key]: value };
  }
  const clues = option && take(new RegExp(`(\\d+) ${option.key}`));
  if (clues) choice = withCount(choice, Number(clues[1]));
  const rising = isOfBooklet && !!take(RISING);
  const count = isOfBooklet ? Number(take(/(\d+) puzzles?/)?.[1]) : 1;
  const difficulty = DIFFICULTIES.find((level) => take(level));

  const [unknown] = /[\p{L}\d][\p{L}\d ]*/u.exec(rest) ?? [];
  if (unknown)
    throw new Refused(
      captionReason('bad-caption/word', { text: unknown.trim(), name: KINDS[kind].name }),
    );
  if (!(difficulty || technique || rising || countIn(choice)))
    throw new Refused(captionReason('bad-caption/level'));
  if (!count) throw new Refused(captionReason('bad-caption/count'));
  if (!stated) throw new Refused(generationReason('edition/unstated'));
  choice.difficulty = difficulty ?? 'medium';
  refuseIf(validateOptions({ ...choice, seed: '' }));
  return { choice, count, rising };
}
