import { allCells } from '../../../core/geometry';
import type { Cell, Difficulty, Edge } from '../../../core/puzzle';
import type { Random } from '../../../core/random';
import { Grader } from '../../../generation/grader';
import { gridOf } from '../../../search/grid';
import { findingsOf } from '../../../techniques/deduce';
import type { Answer } from '../../../techniques/technique';
import type { PearlPuzzle } from '../puzzle';
import { PEARL_SCALE } from '../teaching';
import { LoopAnnealer } from './annealer';
import { BLACK, EMPTY, WHITE } from './loop';
import { EASY, MEDIUM, PearlPropagator } from './propagator';
import { bareSpots, type Style } from './style';

/** A loop, on which choices of pearls can be tried. */
export class Candidate {
  readonly annealer: LoopAnnealer;
  readonly propagator: PearlPropagator;

  constructor(style: Style, random: Random) {
    this.annealer = new LoopAnnealer(style, random);
    this.propagator = new PearlPropagator(this.annealer);
  }

  /**
   * Reshapes the loop until the propagator can finish it from all the pearls that it earns, and no
   * region is bare. Returns whether that succeeded.
   */
  repair(strength: number, random: Random): boolean {
    const { annealer, propagator } = this;
    const findFlaws = () => {
      const pearls = annealer.groups.flat();
      propagator.solve(pearls, strength);
      return allCells(annealer.style)
        .filter((cell) => annealer.clues[cell] !== EMPTY && propagator.isOpenAt(cell))
        .concat(bareSpots(annealer.style, pearls));
    };
    let flaws = findFlaws();
    for (let repairs = 0; flaws.length > 0 && repairs < annealer.length; repairs++)
      annealer.reshapeAround(random.pick(flaws), () => {
        const left = findFlaws();
        if (left.length <= flaws.length) flaws = left;
        return flaws === left;
      });
    return flaws.length === 0 && propagator.isFinished;
  }

  get edges(): Edge[] {
    const { style, loop } = this.annealer;
    const cells = allCells(style);
    return [
      ...cells.filter(loop.goesRight).map((cell): Edge => [cell, cell + 1]),
      ...cells.filter(loop.goesDown).map((cell): Edge => [cell, cell + style.cols]),
    ];
  }

  get answer(): Answer {
    const grid = gridOf(this.annealer.style);
    return { lines: new Set(this.edges.map((edge) => grid.idOf(edge))), isOnly: true };
  }

  puzzleWith(pearls: Cell[]): PearlPuzzle {
    const { style, clues } = this.annealer;
    const coloured = (clue: number) =>
      pearls.filter((cell) => clues[cell] === clue).sort((a, b) => a - b);
    return {
      kind: 'pearl',
      rows: style.rows,
      cols: style.cols,
      white: coloured(WHITE),
      black: coloured(BLACK),
    };
  }

  graderOn(pearls: Cell[]) {
    return new Grader(this.puzzleWith(pearls), PEARL_SCALE, this.answer);
  }
}

export type Test = (pearls: Cell[]) => boolean;

/**
 * Cheap tests that a choice of pearls must pass to have a good chance of being the wanted puzzle.
 */
export interface Goal {
  /** Whether a board that can be finished is hard enough. */
  isMet: Test;
  /** How to take more pearls away, for goals that no strength of the propagator matches. */
  thinning?: {
    /** Whether a board can be finished. */
    isFair: Test;
    /** Of two choices of pearls, the one with the lower rank is tried first. */
    rankOf: (pearls: Cell[]) => number;
    /** How many groups of pearls are worth trying to take away. All, unless given. */
    mostTried?: number;
  };
}

/**
 * How many lines the propagator follows a supposition for. `short` is about as far as the grader
 * goes.
 */
const REACH = { short: 8, long: 20 };
/** This, and the three quarters in `isEarly`, anticipate the test in `isWellPaced`. */
const OPENING_LINES = 4;

const isEarly = ({ annealer }: Candidate, drawn: number) => 4 * drawn <= 3 * annealer.length;
const stallsEarly = (candidate: Candidate, pearls: Cell[]) =>
  isEarly(candidate, candidate.propagator.solve(pearls, EASY).drawn);

export function levelGoal(candidate: Candidate, level: Difficulty): Goal {
  const forExpert = PEARL_SCALE.hardStepsForExpert(candidate.annealer.style);
  if (level === 'easy') return { isMet: () => true };
  if (level === 'medium') return { isMet: (pearls) => stallsEarly(candidate, pearls) };
  return level === 'hard'
    ? supposingGoal(candidate, Math.floor((forExpert + 1) / 3), Math.floor((2 * forExpert) / 3))
    : supposingGoal(candidate, forExpert - Number(forExpert <= 3), 3 * forExpert, REACH.long);
}

/**
 * `strength` is the technique's place among the propagator's strengths. It may be below the weakest
 * or above the strongest.
 */
export function techniqueGoal(candidate: Candidate, code: string, strength: number): Goal {
  if (strength > MEDIUM) return supposingGoal(candidate, 1, 3);
  if (strength > 0)
    return {
      isMet: (pearls) =>
        !candidate.propagator.solve(pearls, strength - 1).isFinished &&
        (strength === EASY || stallsEarly(candidate, pearls)),
    };
  const technique = PEARL_SCALE.tiers[0].find((each) => each.code === code)!;
  return {
    isMet(pearls) {
      const { isFinished, hardest } = candidate.graderOn(pearls).run(code);
      return isFinished && hardest === code;
    },
    thinning: {
      isFair: (pearls) => candidate.graderOn(pearls).run(code).isFinished,
      // If the technique is a pattern of pearls, those pearls are taken away last.
      rankOf: (pearls) => -[...findingsOf(candidate.graderOn(pearls).position, technique)].length,
    },
  };
}

/**
 * A goal of `fewest` to `most` rounds of suppositions by the propagator, as an estimate of the
 * grader's hard steps.
 */
function supposingGoal(
  candidate: Candidate,
  fewest: number,
  most: number,
  furthest?: number,
): Goal {
  const { propagator } = candidate;
  /**
   * The tests often run one after another on the same pearls, so the propagator's progress is kept
   * between them.
   */
  let probing = { opening: 0, rounds: 0, isStuck: false };
  function openingOf(pearls: Cell[]) {
    if (propagator.startedFrom !== pearls)
      probing = { opening: propagator.solve(pearls, MEDIUM).drawn, rounds: 0, isStuck: false };
    return probing.opening;
  }
  function finishesWithin(rounds: number) {
    for (; !propagator.isFinished && !probing.isStuck && probing.rounds < rounds; probing.rounds++)
      probing.isStuck = !(
        propagator.suppose(REACH.short) ||
        (furthest && propagator.suppose(furthest))
      );
    return propagator.isFinished && probing.rounds <= rounds;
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
