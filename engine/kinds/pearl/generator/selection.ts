import { range } from '../../../core/geometry';
import type { Cell } from '../../../core/puzzle';
import type { Random } from '../../../core/random';
import type { Candidate } from './candidate';
import type { Goal, Test } from './goals';
import { areNear, bareSpots, faultOf, isCrowded } from './looks';
import type { QuickSolver } from './quick-solver';
import { MELT_REACH, type Group } from './shape';

const AREA_REACH = 2;
const CHOICES_AN_AREA = 3;
/** Missing the goal outweighs most faults of looks. */
const UNMET = 20;

/** Which of the pearls that a loop earns are on the board. It starts with them all. */
export class Selection {
  pearls: Cell[];

  constructor(
    private readonly candidate: Candidate,
    private readonly random: Random,
  ) {
    this.pearls = joined(candidate.shape.groups);
  }

  /** Leaves few pearls, with which the quick solver still finishes. */
  economise(skill: number) {
    const { solver, shape } = this.candidate;
    this.pearls = neededOf(solver.solve([], skill), this.random.shuffled(shape.groups));
  }

  /**
   * Chooses the pearls of one area afresh, and keeps a choice that is no worse. If there are too
   * many, the loop itself may be to blame, and that is reshaped there too.
   */
  rearrange(skill: number, isMet?: Test) {
    const { random } = this;
    const { shape, solver } = this.candidate;
    const { looks } = shape;
    const old = this.pearls;
    const spot = random.pick(old);
    let least = this.faultOf(old) + (isMet?.(old) === false ? UNMET : 0);
    const choose = (reach: number) => {
      const near = this.groupsNear(spot, reach);
      const others = old.filter((cell) => !areNear(looks, spot, cell, reach));
      if (!solver.solve(others, skill).withPearls(joined(near), () => solver.isFinished))
        return false;
      const choices = range(CHOICES_AN_AREA).map(() =>
        others.concat(neededOf(solver, random.shuffled(near))),
      );
      for (const pearls of choices) {
        let fault = this.faultOf(pearls);
        if (fault <= least && isMet?.(pearls) === false) fault += UNMET;
        if (fault <= least) [this.pearls, least] = [pearls, fault];
      }
      return this.pearls !== old;
    };
    // A flip changes the pearls as far as two cells from its face's corner.
    if (isCrowded(looks, old.length) && random.chance(500))
      shape.reshapeAround(spot, () => choose(MELT_REACH + 2));
    else choose(AREA_REACH);
  }

  /** Takes groups away until the goal is met by few enough pearls. None goes that would leave a region bare. */
  thin({ isFair, rankOf, mostTried }: Required<Goal>['thinning'], isMet: Test) {
    const { looks } = this.candidate.shape;
    const ranked = this.ranked(this.candidate.shape.groups, true, (each) =>
      rankOf(this.without(each)),
    );
    for (const group of ranked.slice(0, mostTried)) {
      const rest = this.without(group);
      const bareness = bareSpots(looks, this.pearls).length;
      const serves = (pearls: Cell[]) =>
        bareSpots(looks, pearls).length <= bareness && isFair(pearls);
      // Where the board cannot do without the group, a weaker one nearby may serve instead.
      const next = serves(rest)
        ? rest
        : isMet(rest) &&
          this.ranked(this.groupsNear(group[0]!, AREA_REACH), false, (spare) =>
            this.faultOf(rest.concat(spare)),
          )
            .map((spare) => rest.concat(spare))
            .find((pearls) => isMet(pearls) && serves(pearls));
      if (!next) continue;
      this.pearls = next;
      if (!isCrowded(looks, next.length) && isMet(next)) return;
    }
  }

  /** Gives back the groups that most improve the looks, as long as the goal stays met. */
  fill(isMet: Test) {
    const faultWith = (group: Group) => this.faultOf(this.pearls.concat(group), true);
    for (const group of this.ranked(this.candidate.shape.groups, false, faultWith)) {
      const more = this.pearls.concat(group);
      if (faultWith(group) < faultWith([]) && isMet(more)) this.pearls = more;
    }
  }

  /** Those of some groups that are on the board, or those that are off it: lowest rank first, equals at random. */
  private ranked(groups: Group[], isOn: boolean, rankOf: (group: Group) => number): Group[] {
    return this.random
      .shuffled(groups.filter(([cell]) => this.pearls.includes(cell!) === isOn))
      .map((group) => ({ group, rank: rankOf(group) }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ group }) => group);
  }

  private groupsNear(spot: Cell, reach: number): Group[] {
    const { looks, groups } = this.candidate.shape;
    return groups.filter(([cell]) => areNear(looks, spot, cell!, reach));
  }

  private faultOf(pearls: Cell[], isFinal = false) {
    const { looks, clues } = this.candidate.shape;
    return faultOf(looks, clues, pearls, isFinal);
  }

  private without(unwanted: Cell[]): Cell[] {
    return this.pearls.filter((cell) => !unwanted.includes(cell));
  }
}

const joined = (groups: Group[]) => ([] as Cell[]).concat(...groups);

/**
 * What is left of some groups when each in turn goes if the solver can do without it. Halving the
 * list lets those boards share the deductions of the pearls that they have in common.
 */
function neededOf(solver: QuickSolver, groups: Group[]): Cell[] {
  if (solver.isFinished) return [];
  if (groups.length <= 1) return joined(groups);
  const [early, late] = [groups.slice(0, groups.length >> 1), groups.slice(groups.length >> 1)];
  const kept = solver.withPearls(joined(late), () => neededOf(solver, early));
  return kept.concat(solver.withPearls(kept, () => neededOf(solver, late)));
}
