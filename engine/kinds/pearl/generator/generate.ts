import { Drawing } from '../../../core/drawing';
import { clamp } from '../../../core/limits';
import type { Cell } from '../../../core/puzzle';
import type { Random } from '../../../core/random';
import type { Made, PuzzleGenerator, Recipe } from '../../../generation/generator';
import { isWellPaced, levelOf, SUPPOSITION, Grader } from '../../../generation/grader';
import { cross, line } from '../../../search/grid';
import { Proof } from '../../../techniques/proof';
import { refute } from '../../../techniques/refute';
import { openEdges } from '../../../techniques/technique';
import type { PearlOptions, PearlPuzzle } from '../puzzle';
import { PEARL_SCALE } from '../teaching';
import { Candidate, levelGoal, techniqueGoal } from './candidate';
import { EASY, MEDIUM } from './propagator';
import { Selection } from './selection';
import { pickStyle, hasLength, isCrowded, passesForPublished } from './style';

type PearlRecipe = Recipe<Required<PearlOptions>>;

export const pearlGenerator: PuzzleGenerator<PearlPuzzle, PearlOptions> = {
  mostAttempts: ({ rows, cols }) => Math.ceil(2_000_000 / (rows * cols)),
  attempt,
  scale: PEARL_SCALE,
};

const TECHNIQUES = PEARL_SCALE.tiers.flat();
const CODES = [...TECHNIQUES.map(({ code }) => code), SUPPOSITION];
/** How many choices of pearls are tried on one loop. */
const TRIES = 6;
/**
 * One area is rearranged for every this many cells: before the first try, and before each later
 * one.
 */
const CELLS_AN_AREA = { first: 8, later: 20 };

const needsLessThan = ({ technique }: PearlRecipe, code: string) =>
  technique !== undefined && CODES.indexOf(technique) < CODES.indexOf(code);

/**
 * Anneals a loop, keeps few of the pearls that it earns, removes more to make it harder, and then
 * restores some to fit the style.
 */
function attempt(recipe: PearlRecipe, random: Random): Made<PearlPuzzle> | undefined {
  const { rows, cols, technique, difficulty } = recipe;
  const levelStrength = difficulty === 'easy' ? EASY : MEDIUM;
  const wanted = technique ? CODES.indexOf(technique) - CODES.indexOf('white-turn') : levelStrength;
  const strength = clamp(wanted, { min: 0, max: MEDIUM });
  // The rim techniques alone can never finish a long loop.
  const loop = needsLessThan(recipe, 'ways-out') ? 'short' : recipe.loop;
  const candidate = new Candidate(pickStyle({ ...recipe, loop }, random), random);
  if (!candidate.repair(strength, random)) return undefined;

  const { isMet, thinning } = technique
    ? techniqueGoal(candidate, technique, wanted)
    : levelGoal(candidate, difficulty);
  const selection = new Selection(candidate, random);
  function complete() {
    if (thinning) selection.thin(thinning, isMet);
    if (!isMet(selection.pearls)) return undefined;
    selection.fill(isMet);
    return puzzleIfWanted(recipe, candidate, selection.pearls);
  }
  // The propagator's weakest strength is above the first techniques, so it cannot choose the pearls
  // for those.
  if (wanted < 0) return thinning!.isFair(selection.pearls) ? complete() : undefined;

  selection.economise(strength);
  for (let tries = 0; tries < TRIES; tries++) {
    for (
      let areas = (rows * cols) / CELLS_AN_AREA[tries ? 'later' : 'first'];
      areas > 0;
      areas -= isCrowded(recipe, selection.pearls.length) ? 0.25 : 1
    )
      selection.rearrange(strength, thinning ? undefined : isMet);
    const { pearls } = selection;
    const made = complete();
    if (made) return made;
    selection.pearls = pearls;
  }
  return undefined;
}

/** The puzzle that some pearls make, if it is what the recipe asks for. */
function puzzleIfWanted(
  recipe: PearlRecipe,
  candidate: Candidate,
  pearls: Cell[],
): Made<PearlPuzzle> | undefined {
  const { technique } = recipe;
  const puzzle = candidate.puzzleWith(pearls);
  if (!hasLength(candidate.annealer.style, candidate.annealer.length)) return undefined;
  // Few boards can be solved by the very first techniques, so for those the published proportions
  // are not required.
  if (!passesForPublished(puzzle, recipe.symmetric) && !needsLessThan(recipe, 'white-blocked'))
    return undefined;
  const grader = candidate.graderOn(pearls);
  if (technique === SUPPOSITION && hasImmediateRefutation(grader.run(CODES.at(-2)), candidate))
    return undefined;
  const difficulty = levelOf(grader.run(technique), PEARL_SCALE);
  const isWanted = technique
    ? grader.isFinished && grader.hardest === technique
    : difficulty === recipe.difficulty;
  if (!isWanted || !isWellPaced(grader, candidate.annealer.length)) return undefined;
  return {
    puzzle,
    solution: [new Drawing(puzzle, candidate.edges).follow(pearls[0]!)],
    difficulty,
  };
}

/**
 * Whether some wrong mark breaks a rule at once. A hint would name that rule, so the board would
 * not teach suppositions.
 */
function hasImmediateRefutation({ position }: Grader<PearlPuzzle>, { answer }: Candidate): boolean {
  const proof = new Proof(position, TECHNIQUES, PEARL_SCALE.reach);
  return openEdges(position).some((edge) =>
    refute(proof, answer.lines.has(edge) ? cross(edge) : line(edge), { longest: 0 }),
  );
}
