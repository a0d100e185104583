import type { Difficulty } from '../core/puzzle';
import { Random } from '../core/random';
import { refuse, type Refusal } from '../core/reason';
import { generationReason } from '../generation/reasons';
import { EDITION, validateEdition } from '../generation/seeds';
import { Grader, levelOf, SUPPOSITION } from '../generation/grader';
import { heavyKindOf } from '../kinds/heavy';
import type { Puzzle } from '../kinds/light';
import { gridOf } from '../search/grid';
import { check } from './check';
import {
  countIn,
  repertoireOf,
  validateOptions,
  varietyIn,
  withCount,
  type Generated,
  type GenerateOptions,
} from './choices';
import { variantOf } from './format';
import { edgesOfSolution } from './game';
import { solveOnce, type SolveResult } from './solve';

/** Makes a puzzle with exactly one solution. The same options give the same puzzle, on every machine. */
export function generate(options: GenerateOptions): ({ ok: true } & Generated) | Refusal {
  const fault = validateOptions(options);
  if (fault) return refuse(fault);
  const { kind, rows, cols, seed, technique, difficulty = 'medium' } = options;
  const own = repertoireOf(options).varieties.map(
    (each) => [each.key, varietyIn(options, each)] as const,
  );
  const recipe = {
    ...(technique ? withCount(options, undefined) : options),
    ...Object.fromEntries(own),
    difficulty,
  };
  // The level is mixed in, so that one seed's easy puzzle does not give away its hard one.
  const asked = `${kind} ${rows} ${cols} ${technique ?? countIn(options) ?? difficulty} ${seed}`;
  const random = new Random(`${EDITION} ${own.join()} ${asked}`);
  const { generator } = heavyKindOf(options);
  for (let attempts = generator.mostAttempts(recipe); attempts > 0; attempts--) {
    const made = generator.attempt(recipe, random);
    if (!made) continue;
    const [broken] = check(made.puzzle, edgesOfSolution(made.puzzle, made.solution));
    if (broken) throw new Error(`The generator’s answer breaks a rule: ${broken.message}`);
    return { ok: true, ...made };
  }
  return refuse(generationReason('not-found'));
}

/** How hard a puzzle is for a person. Only one with exactly one solution, and its kind's usual rules, has a grade. */
export function grade(
  puzzle: Puzzle,
  options?: { edition?: typeof EDITION },
): Difficulty | undefined;
/** Any edition but the current one is refused. */
export function grade(
  puzzle: Puzzle,
  options?: { edition?: number },
): Difficulty | undefined | Refusal;
export function grade(puzzle: Puzzle, options?: { edition?: number }) {
  const fault = validateEdition(options?.edition);
  return fault ? refuse(fault) : gradeSolved(puzzle, solveOnce(puzzle))?.difficulty;
}

/** A puzzle's level, and the names of the techniques past the easiest tier that it needs, or else of the hardest in that. */
export function gradeSolved(puzzle: Puzzle, { status, solutions }: SolveResult) {
  if (status !== 'unique' || variantOf(puzzle)) return undefined;
  const lines = edgesOfSolution(puzzle, solutions[0]!).map((edge) => gridOf(puzzle).idOf(edge));
  const { generator, teaching } = heavyKindOf(puzzle);
  const grader = new Grader(puzzle, generator.scale, { lines: new Set(lines), isOnly: true }).run();
  const codes = [
    ...grader.stalls.map(({ technique }) => technique),
    grader.isFinished ? grader.hardest : SUPPOSITION,
  ];
  const needs = teaching.techniques
    .filter(({ code }) => codes.includes(code))
    .map(({ name }) => name);
  return { difficulty: levelOf(grader, generator.scale), needs };
}
