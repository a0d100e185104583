import type { Cell, Difficulty } from '../../../core/puzzle';
import { findingsOf } from '../../../techniques/deduce';
import type { Candidate } from './candidate';
import { EASY, MEDIUM } from './quick-solver';
import { PEARL_SCALE } from './scale';

export type Test = (pearls: Cell[]) => boolean;

/** What some pearls must do to have a good chance of being the wanted puzzle. */
export interface Goal {
  /** Whether a board that can be finished is hard enough. */
  isMet: Test;
  /** Where the goal is not one of the quick solver's skills: how to take pearls away. */
  thinning?: {
    /** Whether a board can be finished. */
    isFair: Test;
    /** Of two choices of pearls, the one with the lower rank is tried first. */
    rankOf: (pearls: Cell[]) => number;
    /** How many groups of pearls are worth trying to take away. All, unless given. */
    mostTried?: number;
  };
}

/** How many lines the quick solver follows a supposition for: about as far as a walk does, and much further. */
const REACH = { short: 8, long: 20 };
/** This and the three quarters below are what `isWellPaced` will ask. */
const OPENING_LINES = 4;

const isEarly = ({ shape }: Candidate, drawn: number) => 4 * drawn <= 3 * shape.length;
const stallsEarly = (candidate: Candidate, pearls: Cell[]) =>
  isEarly(candidate, candidate.solver.solve(pearls, EASY).drawn);

export function levelGoal(candidate: Candidate, level: Difficulty): Goal {
  const forExpert = PEARL_SCALE.hardStepsForExpert(candidate.shape.looks);
  if (level === 'easy') return { isMet: () => true };
  if (level === 'medium') return { isMet: (pearls) => stallsEarly(candidate, pearls) };
  return level === 'hard'
    ? supposingGoal(candidate, Math.floor((forExpert + 1) / 3), Math.floor((2 * forExpert) / 3))
    : supposingGoal(candidate, forExpert - Number(forExpert <= 3), 3 * forExpert, REACH.long);
}

/** `skill` is what the technique would be to the quick solver, and may lie either side of those it has. */
export function techniqueGoal(candidate: Candidate, code: string, skill: number): Goal {
  if (skill > MEDIUM) return supposingGoal(candidate, 1, 3);
  if (skill > 0)
    return {
      isMet: (pearls) =>
        !candidate.solver.solve(pearls, skill - 1).isFinished &&
        (skill === EASY || stallsEarly(candidate, pearls)),
    };
  const technique = PEARL_SCALE.tiers[0].find((each) => each.code === code)!;
  return {
    isMet(pearls) {
      const { isFinished, hardest } = candidate.walkOn(pearls).run(code);
      return isFinished && hardest === code;
    },
    thinning: {
      isFair: (pearls) => candidate.walkOn(pearls).run(code).isFinished,
      // Where the technique is a pattern of pearls, they go last.
      rankOf: (pearls) => -[...findingsOf(candidate.walkOn(pearls).position, technique)].length,
    },
  };
}

/** The quick solver's rounds of suppositions stand in for a walk's hard steps. */
function supposingGoal(
  candidate: Candidate,
  fewest: number,
  most: number,
  furthest?: number,
): Goal {
  const { solver } = candidate;
  /** One test often follows the other on the same pearls, and takes the solver on from where it stopped. */
  let trial = { opening: 0, rounds: 0, isStuck: false };
  function openingOf(pearls: Cell[]) {
    if (solver.startedFrom !== pearls)
      trial = { opening: solver.solve(pearls, MEDIUM).drawn, rounds: 0, isStuck: false };
    return trial.opening;
  }
  function finishesWithin(rounds: number) {
    for (; !solver.isFinished && !trial.isStuck && trial.rounds < rounds; trial.rounds++)
      trial.isStuck = !(solver.suppose(REACH.short) || (furthest && solver.suppose(furthest)));
    return solver.isFinished && trial.rounds <= rounds;
  }
  return {
    isMet: (pearls) => isEarly(candidate, openingOf(pearls)) && !finishesWithin(fewest - 1),
    thinning: {
      isFair: (pearls) => openingOf(pearls) >= OPENING_LINES && finishesWithin(most),
      rankOf: openingOf,
      mostTried: 2 * most,
    },
  };
}
