import { check } from './check';
import { choicesFor } from './generator/choices';
import type { Attempt, Generated, GenerateOptions, Recipe } from './generator/generator';
import { edgesOfSolution } from './geometry';
import { isKind, KINDS } from './kinds';
import { isWithin, LIMITS } from './limits';
import { attemptNumberlink } from './numberlink/generate';
import { attemptPearl } from './pearl/generate';
import { DIFFICULTIES, refuse, type KindName, type Refusal } from './puzzle';
import { Random } from './random';
import { attemptZip } from './zip/generate';

/** Kept apart from `KINDS`, so that pages which only draw puzzles do not carry the generators. */
const ATTEMPTS: Record<KindName, Attempt> = {
  numberlink: attemptNumberlink,
  pearl: attemptPearl,
  zip: attemptZip,
};

/** An attempt costs about as much as its board has cells. */
const WORK_LIMIT = 400_000;

/** Makes a puzzle with exactly one solution. The same options give the same puzzle, everywhere and always. */
export function generate(options: GenerateOptions): ({ ok: true } & Generated) | Refusal {
  const refusal = refusalOf(options);
  if (refusal) return refusal;
  const {
    kind,
    rows,
    cols,
    seed,
    pairs,
    difficulty = 'medium',
    loop = 'long',
    walls = false,
  } = options;
  const recipe: Recipe = { kind, rows, cols, seed, pairs, difficulty, loop, walls };
  // The level is mixed in, so that one seed's easy puzzle does not give away its hard one.
  const level = kind === 'numberlink' ? (pairs ?? difficulty) : difficulty;
  const random = new Random(`${kind} ${rows} ${cols} ${level} ${seed}`);

  for (let work = 0; work < WORK_LIMIT; work += rows * cols) {
    const made = ATTEMPTS[kind](recipe, random);
    if (!made) continue;
    const [broken] = check(made.puzzle, edgesOfSolution(made.puzzle, made.solution));
    if (broken) throw new Error(`The generator’s answer breaks a rule: ${broken.message}`);
    return { ok: true, ...made };
  }
  return refuse(
    'not-found',
    'No such puzzle turned up. Try another seed, an easier level or more pairs.',
  );
}

function refusalOf(options: GenerateOptions): Refusal | undefined {
  if (!isKind(options?.kind))
    return refuse('unknown-kind', `Choose a kind: ${Object.keys(KINDS).join(', ')}.`);
  const { kind, rows, cols, seed, difficulty, pairs, loop, walls } = options;
  const { name } = KINDS[kind];

  const side = LIMITS.generatedSide[kind];
  if (!isWithin(rows, side) || !isWithin(cols, side)) {
    return refuse(
      'size',
      `Choose a size from ${side.min} to ${side.max} cells a side to generate ${name}.`,
    );
  }
  if (typeof seed !== 'string' || seed.length > LIMITS.seedLength) {
    return refuse(
      'seed',
      `Choose a seed that is text, of at most ${LIMITS.seedLength} characters.`,
    );
  }
  if (loop !== undefined && loop !== 'short' && loop !== 'long')
    return refuse('loop', 'Choose a short or a long loop.');
  if (walls !== undefined && typeof walls !== 'boolean')
    return refuse('walls', 'Choose true or false for walls.');
  if (difficulty !== undefined && !DIFFICULTIES.includes(difficulty)) {
    return refuse('difficulty', `Choose a difficulty: ${DIFFICULTIES.join(', ')}.`);
  }

  const choices = choicesFor(kind, options);
  if (choices.pairs && pairs !== undefined) {
    if (isWithin(pairs, choices.pairs)) return undefined;
    return refuse(
      'pairs',
      `Choose ${choices.pairs.min} to ${choices.pairs.max} pairs for a ${rows} by ${cols} board, or another size.`,
    );
  }
  if (choices.difficulties.includes(difficulty ?? 'medium')) return undefined;
  return refuse(
    'difficulty',
    `A ${rows} by ${cols} ${name} board is too small to be ${difficulty}. Choose ${choices.difficulties.join(' or ')}, or 6 by 6 and up.`,
  );
}
