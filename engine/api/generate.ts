import type { Difficulty } from '../core/puzzle';
import { Random } from '../core/random';
import { refuse, type Refusal } from '../core/reason';
import { generationReason } from '../generation/reasons';
import { heavyKindOf } from '../kinds/heavy';
import { kindOf, type Puzzle } from '../kinds/light';
import { check } from './check';
import {
  countIn,
  validateOptions,
  varietyIn,
  type Generated,
  type GenerateOptions,
} from './choices';
import { formatVariant } from './format';
import { edgesOfSolution } from './game';
import { solveOnce } from './solve';

/** An attempt costs about as much as its board has cells. */
const WORK_LIMIT = 400_000;

/** Makes a puzzle with exactly one solution. The same options give the same puzzle, everywhere and always. */
export function generate(options: GenerateOptions): ({ ok: true } & Generated) | Refusal {
  const fault = validateOptions(options);
  if (fault) return refuse(fault);
  const { kind, rows, cols, seed, difficulty = 'medium' } = options;
  const own = kindOf(options).repertoire.varieties.map(
    (each) => [each.key, varietyIn(options, each)] as const,
  );
  const recipe = { ...options, ...Object.fromEntries(own), difficulty };
  // The level is mixed in, so that one seed's easy puzzle does not give away its hard one.
  const random = new Random(`${kind} ${rows} ${cols} ${countIn(options) ?? difficulty} ${seed}`);

  for (let work = 0; work < WORK_LIMIT; work += rows * cols) {
    const made = heavyKindOf(options).editions[1].attempt(recipe, random);
    if (!made) continue;
    const [broken] = check(made.puzzle, edgesOfSolution(made.puzzle, made.solution));
    if (broken) throw new Error(`The generator’s answer breaks a rule: ${broken.message}`);
    return { ok: true, ...made };
  }
  return refuse(generationReason('not-found'));
}

/** How hard a puzzle is for a person. Only one with exactly one solution, and its kind's usual rules, has a grade. */
export function grade(puzzle: Puzzle): Difficulty | undefined {
  if (solveOnce(puzzle).status !== 'unique' || formatVariant(puzzle)) return undefined;
  return heavyKindOf(puzzle).editions[1].grade(puzzle);
}
