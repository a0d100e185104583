import { clamp, COMMON_LIMITS, isWithin, type Bounds } from '../core/limits';
import { DIFFICULTIES, type Difficulty, type Size } from '../core/puzzle';
import type { Reason } from '../core/reason';
import type { Made } from '../generation/edition';
import { difficultiesAt, optionValue, type Variety } from '../generation/repertoire';
import { generationReason } from '../generation/reasons';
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
export type Choice = Size & { kind: KindName; difficulty?: Difficulty } & OwnOptions;
export type GenerateOptions = Choice & { seed: string };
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
} & {
  [Key in keyof OwnOptions as OwnOptions[Key] extends number | undefined ? Key : never]?: Bounds;
};

export function choicesFor(kind: KindName, size: Size): Choices {
  const { sides, count } = KINDS[kind].repertoire;
  return {
    side: { ...sides },
    difficulties: difficultiesAt(size),
    ...(count && { [count.key]: count.boundsAt(size) }),
  };
}

export const starterOf = (kind: KindName): Choice => ({ kind, ...KINDS[kind].repertoire.starter });

/** The number of clues that was asked for in place of a difficulty, if any was. */
export const countIn = (choice: Choice) =>
  optionValue(choice, kindOf(choice).repertoire.count) as number | undefined;

export function withCount(choice: Choice, count: number | undefined): Choice {
  const option = kindOf(choice).repertoire.count;
  return option ? { ...choice, [option.key]: count } : choice;
}

export const varietyIn = (choice: Choice, variety: Variety) =>
  optionValue(choice, variety) ?? variety.fallback;

/** The nearest choice that is on offer at another size. */
export function resizeChoice(choice: Choice, size: Size): Choice {
  const offered = difficultiesAt(size);
  const difficulty = offered.find((level) => level === choice.difficulty) ?? offered.at(-1);
  const [count, bounds] = [countIn(choice), kindOf(choice).repertoire.count?.boundsAt(size)];
  return withCount({ ...choice, ...size, difficulty }, count && bounds && clamp(count, bounds));
}

export const nameOf = (board: Size & { kind: KindName }) =>
  `${kindOf(board).name} ${board.rows} × ${board.cols}`;

/** All that must be entered, with the seed, to get a puzzle again. */
export function describeChoice(choice: Choice): string {
  const { varieties, count } = kindOf(choice).repertoire;
  const level = countIn(choice) ? `${countIn(choice)} ${count?.key}` : choice.difficulty;
  const own = varieties.map(
    (variety) => variety.values.find(({ value }) => value === varietyIn(choice, variety))?.caption,
  );
  return [nameOf(choice), level, ...own].filter(Boolean).join(' · ');
}

/** Why `generate` cannot take some options. It takes nothing on trust. */
export function validateOptions(options: GenerateOptions): Reason | undefined {
  if (!isKind(options?.kind)) return generationReason('unknown-kind', { kinds: [...KIND_NAMES] });
  const { rows, cols, seed, difficulty = 'medium' } = options;
  const { name, repertoire } = kindOf(options);
  if (!isWithin(rows, repertoire.sides) || !isWithin(cols, repertoire.sides))
    return generationReason('size', { name, ...repertoire.sides });
  if (typeof seed !== 'string' || seed.length > LIMITS.seedLength) return generationReason('seed');
  // Another kind's option is ignored, but only if it makes sense.
  for (const variety of KIND_NAMES.flatMap((kind) => KINDS[kind].repertoire.varieties)) {
    const given = optionValue(options, variety);
    if (given !== undefined && !variety.values.some(({ value }) => value === given))
      return variety.refusal;
  }
  if (!DIFFICULTIES.includes(difficulty)) return generationReason('difficulty/unknown');

  if (repertoire.count && countIn(options) !== undefined) {
    const bounds = repertoire.count.boundsAt(options);
    return isWithin(countIn(options), bounds)
      ? undefined
      : repertoire.count.refusal(bounds, options);
  }
  const offered = difficultiesAt(options);
  if (offered.includes(difficulty)) return undefined;
  return generationReason('difficulty/too-small', {
    name,
    rows,
    cols,
    wanted: difficulty,
    offered,
  });
}
