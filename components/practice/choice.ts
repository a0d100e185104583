import { choicesFor } from '../../engine/generator/choices';
import type { GenerateOptions } from '../../engine/generator/generator';
import { typeableSeed } from '../../engine/generator/seeds';
import { KINDS } from '../../engine/kinds';
import type { Puzzle } from '../../engine/puzzle';

/** What to generate, short of the seed. */
export type Choice = Omit<GenerateOptions, 'seed'>;

export const freshSeed = () =>
  typeableSeed({ below: (bound) => crypto.getRandomValues(new Uint32Array(1))[0]! % bound });

/** The nearest choice that is on offer at another size. */
export function resizeChoice(choice: Choice, side: number): Choice {
  const size = { rows: side, cols: side };
  const { difficulties, pairs } = choicesFor(choice.kind, size);
  return {
    ...choice,
    ...size,
    difficulty: difficulties.find((level) => level === choice.difficulty) ?? difficulties.at(-1),
    pairs: pairs && choice.pairs && Math.max(pairs.min, Math.min(choice.pairs, pairs.max)),
  };
}

export const nameOf = ({ kind, rows, cols }: Pick<Puzzle, 'kind' | 'rows' | 'cols'>) =>
  `${KINDS[kind].name} ${rows} × ${cols}`;

/** All that must be entered, with the seed, to get a puzzle again. */
export function describeChoice(choice: Choice): string {
  const own = {
    numberlink: undefined,
    pearl: `${choice.loop} loop`,
    zip: choice.walls ? 'with walls' : 'no walls',
  }[choice.kind];
  return [nameOf(choice), choice.pairs ? `${choice.pairs} pairs` : choice.difficulty, own]
    .filter(Boolean)
    .join(' · ');
}
