import { clamp, COMMON_LIMITS, isWithin, type Bounds } from '../core/limits';
import { DIFFICULTIES, type Difficulty, type Size } from '../core/puzzle';
import type { Reason } from '../core/reason';
import type { Made } from '../generation/edition';
import { generationReason } from '../generation/reasons';
import {
  EDITIONS,
  NEWEST_EDITION,
  optionValue,
  type EditionNumber,
  type Variety,
} from '../generation/repertoire';
import {
  byKind,
  isKind,
  KIND_NAMES,
  kindOf,
  KINDS,
  type KindName,
  type OwnOptions,
  type Puzzle,
} from '../kinds/light';

/** What to generate, short of the seed. The difficulty is medium by default. */
export type Choice = Size &
  OwnOptions & {
    kind: KindName;
    difficulty?: Difficulty;
    /** 1 unless given. */
    edition?: EditionNumber;
    /** Edition 2. The puzzle needs this technique and none harder. It overrides `difficulty`. */
    technique?: string;
  };
export type GenerateOptions = Choice & { seed: string };
export type Generated = Made<Puzzle>;

/** Past any of these, the engine refuses at once and names the limit. */
export const LIMITS = {
  side: byKind((kind) => ({ ...KINDS[kind].sides })),
  /** In edition 1. `choicesFor` gives those of any edition. */
  generatedSide: byKind((kind) => ({ ...KINDS[kind].repertoires[1].sides })),
  ...COMMON_LIMITS,
};

/** What `generate` can make of one kind at one size, with the bounds of its count if it has one. */
export type Choices = {
  /** The lengths allowed for each side, whatever the size asked about. */
  side: Bounds;
  difficulties: Difficulty[];
  /** From edition 2: the codes that `technique` may be. */
  techniques?: string[];
} & {
  [Key in keyof OwnOptions as OwnOptions[Key] extends number | undefined ? Key : never]?: Bounds;
};

export const repertoireOf = ({ kind, edition = 1 }: Pick<Choice, 'kind' | 'edition'>) =>
  KINDS[kind].repertoires[edition];

/** The edition may be given with the size, as a `Choice` has it, or after it. */
export function choicesFor(
  kind: KindName,
  size: Size & Pick<Choice, 'edition'>,
  { edition }: Pick<Choice, 'edition'> = size,
): Choices {
  const { sides, count, difficultiesAt, techniquesAt } = repertoireOf({ kind, edition });
  return {
    side: { ...sides },
    difficulties: difficultiesAt(size),
    ...(techniquesAt && { techniques: techniquesAt(size) }),
    ...(count && { [count.key]: count.boundsAt(size) }),
  };
}

export const starterOf = (kind: KindName): Choice => ({
  kind,
  ...KINDS[kind].starter,
  edition: NEWEST_EDITION,
});

/** The number of clues that was asked for in place of a difficulty, if any was. */
export const countIn = (choice: Choice) =>
  optionValue(choice, repertoireOf(choice).count) as number | undefined;

export function withCount(choice: Choice, count: number | undefined): Choice {
  const option = repertoireOf(choice).count;
  return option ? { ...choice, [option.key]: count } : choice;
}

export const varietyIn = (choice: Choice, variety: Variety) =>
  optionValue(choice, variety) ?? variety.fallback;

/** The nearest choice to this one that its edition offers. */
export function nearestOffered(wanted: Choice): Choice {
  const { sides, count: option, difficultiesAt, techniquesAt } = repertoireOf(wanted);
  const choice = { ...wanted, rows: clamp(wanted.rows, sides), cols: clamp(wanted.cols, sides) };
  const offered = difficultiesAt(choice);
  const difficulty = offered.find((level) => level === choice.difficulty) ?? offered.at(-1);
  const [count, bounds] = [countIn(choice), option?.boundsAt(choice)];
  const technique = techniquesAt?.(choice).find((code) => code === choice.technique);
  return withCount({ ...choice, difficulty, technique }, count && bounds && clamp(count, bounds));
}

export const nameOf = (board: Size & { kind: KindName }) =>
  `${kindOf(board).name} ${board.rows} × ${board.cols}`;

export const techniqueName = ({ kind }: Pick<Choice, 'kind'>, code: string) =>
  KINDS[kind].techniqueNames[code] ?? code;

/** All that must be entered, with the seed, to get a puzzle again. */
export function describeChoice(choice: Choice): string {
  const { varieties, count } = repertoireOf(choice);
  const counted = countIn(choice) && `${countIn(choice)} ${count?.key}`;
  const level = choice.technique
    ? `needs “${techniqueName(choice, choice.technique)}”`
    : counted || choice.difficulty;
  const own = varieties.map(
    (variety) => variety.values.find(({ value }) => value === varietyIn(choice, variety))?.caption,
  );
  return [nameOf(choice), level, ...own, `edition ${choice.edition ?? 1}`]
    .filter(Boolean)
    .join(' · ');
}

/** Why `generate` cannot take some options. It takes nothing on trust. */
export function validateOptions(options: GenerateOptions): Reason | undefined {
  if (!isKind(options?.kind)) return generationReason('unknown-kind', { kinds: [...KIND_NAMES] });
  const { rows, cols, seed, difficulty = 'medium' } = options;
  if (!EDITIONS.includes(options.edition ?? 1)) return generationReason('edition');
  const [{ name }, repertoire] = [kindOf(options), repertoireOf(options)];
  if (!isWithin(rows, repertoire.sides) || !isWithin(cols, repertoire.sides))
    return generationReason('size', { name, ...repertoire.sides });
  if (typeof seed !== 'string' || seed.length > LIMITS.seedLength) return generationReason('seed');
  // Another kind's option is ignored, but only if it makes sense.
  for (const variety of KIND_NAMES.flatMap(
    (kind) => repertoireOf({ ...options, kind }).varieties,
  )) {
    const given = optionValue(options, variety);
    if (given !== undefined && !variety.values.some(({ value }) => value === given))
      return variety.refusal;
  }
  if (!DIFFICULTIES.includes(difficulty)) return generationReason('difficulty/unknown');

  if (options.technique !== undefined) {
    const offered = repertoire.techniquesAt?.(options);
    if (!offered) return generationReason('technique/edition');
    return offered.includes(options.technique)
      ? undefined
      : generationReason('technique/not-offered', { name, rows, cols, offered });
  }
  if (repertoire.count && countIn(options) !== undefined) {
    const bounds = repertoire.count.boundsAt(options);
    return isWithin(countIn(options), bounds)
      ? undefined
      : repertoire.count.refusal(bounds, options);
  }
  const offered = repertoire.difficultiesAt(options);
  if (offered.includes(difficulty)) return undefined;
  if (offered.includes('hard'))
    return generationReason('difficulty/too-large', { name, rows, cols, wanted: difficulty });
  return generationReason('difficulty/too-small', {
    name,
    rows,
    cols,
    wanted: difficulty,
    offered,
  });
}
