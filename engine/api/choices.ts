import { clamp, COMMON_LIMITS, isWithin, type Bounds } from '../core/limits';
import { DIFFICULTIES, type Difficulty, type Size } from '../core/puzzle';
import { refuse, type Reason, type Refusal } from '../core/reason';
import { optionValue, type Made, type Variety } from '../generation/generator';
import { generationReason } from '../generation/reasons';
import { EDITION, validateEdition } from '../generation/seeds';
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

/** What to generate, short of the seed. */
type Wanted = Size &
  OwnOptions & {
    kind: KindName;
    /** Medium by default. */
    difficulty?: Difficulty;
    /** The puzzle needs this technique and none harder. It overrides `difficulty`. */
    technique?: string;
  };

/** The edition is the current one unless given, and any other is refused. */
export type GenerateOptions = Wanted & { seed: string; edition?: number };

/** A choice may be stored or printed and outlive its generator, so it always names its edition. */
export type Choice = Wanted & { edition: number };
export type SeededChoice = Choice & { seed: string };

export type Generated = Made<Puzzle>;

/** Past any of these, the engine refuses at once and names the limit. */
export const LIMITS = {
  side: byKind((kind) => ({ ...KINDS[kind].sides })),
  generatedSide: byKind((kind) => ({ ...KINDS[kind].repertoire.sides })),
  ...COMMON_LIMITS,
};

/** What `generate` can make of one kind at one size, with the bounds of its count if it has one. */
export type Choices = {
  /** The lengths allowed for each side, whatever the size asked about. */
  side: Bounds;
  difficulties: Difficulty[];
  /** The codes that `technique` may be. */
  techniques: string[];
} & {
  [Key in keyof OwnOptions as OwnOptions[Key] extends number | undefined ? Key : never]?: Bounds;
};

export const repertoireOf = ({ kind }: { kind: KindName }) => KINDS[kind].repertoire;

/** An edition may be given with the size, as a `Choice` has it, or after it. Any but the current one is refused. */
export function choicesFor(
  kind: KindName,
  size: Size & { edition?: typeof EDITION },
  options?: { edition?: typeof EDITION },
): Choices;
export function choicesFor(
  kind: KindName,
  size: Size & { edition?: number },
  options?: { edition?: number },
): Choices | Refusal;
export function choicesFor(
  kind: KindName,
  size: Size & { edition?: number },
  { edition }: { edition?: number } = size,
): Choices | Refusal {
  const fault = validateEdition(edition);
  if (fault) return refuse(fault);
  const { sides, count, difficultiesAt, techniquesAt } = repertoireOf({ kind });
  return {
    side: { ...sides },
    difficulties: difficultiesAt(size),
    techniques: techniquesAt(size),
    ...(count && { [count.key]: count.boundsAt(size) }),
  };
}

export const starterOf = (kind: KindName): Choice => ({
  kind,
  ...KINDS[kind].starter,
  edition: EDITION,
});

/** The number of clues that was asked for in place of a difficulty, if any was. */
export const countIn = (choice: Wanted) =>
  optionValue(choice, repertoireOf(choice).count) as number | undefined;

export function withCount<Given extends Wanted>(choice: Given, count: number | undefined): Given {
  const option = repertoireOf(choice).count;
  return option ? { ...choice, [option.key]: count } : choice;
}

export const varietyIn = (choice: Wanted, variety: Variety) =>
  optionValue(choice, variety) ?? variety.fallback;

/** The nearest choice to this one that the current edition offers. */
export function nearestOffered(wanted: Choice): Choice {
  const { sides, count: option, difficultiesAt, techniquesAt } = repertoireOf(wanted);
  const choice = { ...wanted, rows: clamp(wanted.rows, sides), cols: clamp(wanted.cols, sides) };
  const offered = difficultiesAt(choice);
  const difficulty =
    offered.find((level) => level === (choice.difficulty ?? 'medium')) ?? offered.at(-1);
  const [count, bounds] = [countIn(choice), option?.boundsAt(choice)];
  const technique = techniquesAt(choice).find((code) => code === choice.technique);
  return withCount(
    { ...choice, difficulty, technique, edition: EDITION },
    count && bounds && clamp(count, bounds),
  );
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
  // A saved game may be from another edition, whose defaults are not known here.
  const valueIn = choice.edition === EDITION ? varietyIn : optionValue;
  const own = varieties.map(
    (variety) => variety.values.find(({ value }) => value === valueIn(choice, variety))?.caption,
  );
  return [nameOf(choice), level, ...own, `edition ${choice.edition}`].filter(Boolean).join(' · ');
}

/**
 * Why `generate` cannot use some options, if it cannot. Every field is checked, since they may come
 * from any caller.
 */
export function validateOptions(options: GenerateOptions): Reason | undefined {
  if (!isKind(options?.kind)) return generationReason('unknown-kind', { kinds: [...KIND_NAMES] });
  const { rows, cols, seed, difficulty = 'medium' } = options;
  const otherEdition = validateEdition(options.edition);
  if (otherEdition) return otherEdition;
  const [{ name }, repertoire] = [kindOf(options), repertoireOf(options)];
  if (!isWithin(rows, repertoire.sides) || !isWithin(cols, repertoire.sides))
    return generationReason('size', { name, ...repertoire.sides });
  if (typeof seed !== 'string' || seed.length > LIMITS.seedLength) return generationReason('seed');
  // An option of another kind has no effect, but its value must still be valid.
  for (const variety of KIND_NAMES.flatMap((kind) => repertoireOf({ kind }).varieties)) {
    const given = optionValue(options, variety);
    if (given !== undefined && !variety.values.some(({ value }) => value === given))
      return variety.refusal;
  }
  if (!DIFFICULTIES.includes(difficulty)) return generationReason('difficulty/unknown');

  if (options.technique !== undefined) {
    const offered = repertoire.techniquesAt(options);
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
