import { DIFFICULTIES } from '../core/puzzle';
import { counted, quote } from '../core/words';
import { generationReason } from '../generation/reasons';
import { EDITION, isTypeableSeed, validateEdition } from '../generation/seeds';
import { KIND_NAMES, KINDS } from '../kinds/light';
import {
  atLevel,
  isMade,
  risingLevels,
  type Booklet,
  type MadeSection,
  type Printable,
} from './booklet';
import {
  countIn,
  describeChoice,
  nameOf,
  repertoireOf,
  validateOptions,
  withCount,
  type Choice,
  type SeededChoice,
} from './choices';
import { variantOf } from './format';

/** The line under a printed puzzle and the line at the foot of a booklet, which rebuild what they name. */

const RISING = 'rising levels';

const withLevel = (choice: Choice): Choice => ({
  ...choice,
  difficulty: choice.difficulty ?? 'medium',
});

const withSeed = (description: string, seed: string | undefined) =>
  seed === undefined ? description : `${description} · seed ${seed}`;

/** All of a caption but its seed. */
export const describePrintable = ({ puzzle, options, difficulty }: Printable) =>
  options
    ? describeChoice(withLevel(options))
    : [nameOf(puzzle), difficulty, variantOf(puzzle)?.name.toLowerCase()]
        .filter(Boolean)
        .join(' · ');

export const formatCaption = (printable: Printable) =>
  withSeed(describePrintable(printable), printable.options?.seed);

function describeSection(section: MadeSection): string {
  const { choice, count, rising } = section;
  // With too few puzzles for the levels to rise, the footer names their one level instead.
  const [level, higher] = rising ? new Set(risingLevels(section)) : [];
  const described = describeChoice(
    rising ? atLevel(choice, higher ? undefined : level) : withLevel(choice),
  );
  return [described, ...(higher ? [RISING] : []), counted(count, 'puzzle')].join(' · ');
}

/** All of a footer but its seed. */
export function describeBooklet({ sections }: Booklet): string {
  const described = sections.map((each) =>
    isMade(each) ? describeSection(each) : `${each.picked.length} from the library`,
  );
  return `Throughline booklet: ${described.join(' + ')}`;
}

export const formatFooter = (booklet: Booklet) => withSeed(describeBooklet(booklet), booklet.seed);

/** A footer can name a booklet's picked puzzles only by how many they were. */
export type Named = { options: SeededChoice } | { booklet: Booklet; pickedCount: number };

const BOARD = `\\b(${KIND_NAMES.join('|')}),? (\\d{1,3}) ?[×x] ?(\\d{1,3})\\b`;
/** The first “seed” that follows a size. A title before that may have the word too. */
const UP_TO_SEED = /^([^]*?\d\s*[×x]\s*\d[^]*?)\bseed:?\s+([^]*)$/i;
/** Longer than the longest footer, however it is wrapped. */
const LONGEST = 3000;

export const isCaption = (text: string) =>
  text.length <= LONGEST && namesBoard(text) && /\bseed\b/i.test(text) && UP_TO_SEED.test(text);

export const namesBoard = (text: string) => new RegExp(BOARD).test(plain(text));

/**
 * Removes what may differ between a printed caption and a copied or typed one: case, spacing and
 * quotes.
 */
const plain = (text: string) =>
  text
    .normalize('NFKC')
    .replace(/\p{Cf}|["“”]/gu, '')
    .replace(/’/g, "'")
    .replace(/\s+/g, ' ')
    .toLowerCase();

/**
 * Parses a text for which `isCaption` holds, whether printed, copied from a PDF or typed. It throws
 * an error that says what is wrong.
 */
export function parseCaption(text: string): Named {
  // Copying can add invisible characters at the ends. Those inside a seed are part of it, and stay.
  const bare = text.replace(/^[\s\p{Cf}]+|[\s\p{Cf}]+$/gu, '');
  const [, before = bare, after = ''] = UP_TO_SEED.exec(bare) ?? [];
  const described = plain(before);
  const [seed = '', ...more] = withoutTail(before, after.trim()).split(/\s*[\n\r]\s*/);
  if (namesBoard(after))
    throw new Error('That names several puzzles. Paste one caption at a time.');
  if (more.length > 0)
    throw new Error(
      `More follows the seed ${quote(seed)} on another line. Take that off, or join the two.`,
    );
  if (!seed) throw new Error('The caption is cut short: its seed is missing.');

  const [, listed] = described.split(/\bthroughline booklet:?/);
  if (listed === undefined && !/\d puzzles?\b/.test(described))
    return { options: { ...sectionIn(described, false).choice, seed } };
  if (listed === undefined)
    throw new Error('That is only the end of a footer. Copy it from “Throughline booklet”.');
  const parts = listed
    .split('+')
    .map((part) => ({ part, picked: /^ ?(\d+) from the library\W*$/.exec(part)?.[1] }));
  return {
    booklet: {
      seed,
      sections: parts.filter(({ picked }) => !picked).map(({ part }) => sectionIn(part, true)),
    },
    pickedCount: parts.reduce((sum, { picked }) => sum + Number(picked ?? 0), 0),
  };
}

/**
 * Cuts off the rest of a sentence that the caption stands in. The seed ends at the closing
 * quotation mark or, if it has the form of our own seeds, at the punctuation after it.
 */
function withoutTail(before: string, seed: string): string {
  const isQuoted = (before.match(/["“”`]/g)?.length ?? 0) % 2 === 1;
  const unquoted = isQuoted ? seed.split(/["”`]/)[0]! : seed;
  const [first = ''] = unquoted.split(/[.,;!?)](?:\s|$)/);
  return isTypeableSeed(first) ? first : unquoted;
}

/**
 * Removes each known phrase from a description. Any word left over is refused, since ignoring it
 * could give the wrong puzzle.
 */
function sectionIn(description: string, isOfBooklet: boolean): MadeSection {
  const board = new RegExp(BOARD).exec(description);
  if (!board) throw new Error('The caption is cut short: its kind and size are missing.');
  let rest = description.slice(board.index + board[0].length);
  function take(phrase: string | RegExp) {
    const match = typeof phrase === 'string' ? [plain(phrase)] : phrase.exec(rest);
    if (!match || !rest.includes(match[0]!)) return undefined;
    rest = rest.replace(match[0]!, ' ');
    return match;
  }

  const stated = take(/\bedition (\d+)/)?.[1];
  const otherEdition = stated && validateEdition(Number(stated));
  if (otherEdition) throw new Error(otherEdition.message);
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
    throw new Error(`${quote(unknown.trim())} is not part of a ${KINDS[kind].name} caption.`);
  if (!(difficulty || technique || rising || countIn(choice)))
    throw new Error('The caption has no level, such as “medium”.');
  if (!count) throw new Error('The footer does not say how many puzzles it has.');
  if (!stated) throw new Error(generationReason('edition/unstated').message);
  choice.difficulty = difficulty ?? 'medium';
  const fault = validateOptions({ ...choice, seed: '' });
  if (fault) throw new Error(fault.message);
  return { choice, count, rising };
}
