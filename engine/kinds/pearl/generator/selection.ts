import { range } from '../../../core/geometry';
import type { Cell } from '../../../core/puzzle';
import type { Random } from '../../../core/random';
import type { Candidate, Goal, Test } from './candidate';
import { RESHAPE_REACH, type Group } from './annealer';
import type { PearlPropagator } from './propagator';
import { areNear, bareSpots, costOf, isCrowded } from './style';

const AREA_REACH = 2;
const CHOICES_AN_AREA = 3;
/** The cost of missing the goal. It outweighs most departures from the style. */
const UNMET = 20;

/** Which of the pearls that a loop earns are on the board. It starts with them all. */
export class Selection {
  pearls: Cell[];

  constructor(
    private readonly candidate: Candidate,
    private readonly random: Random,
  ) {
    this.pearls = joined(candidate.annealer.groups);
  }

  /** Removes each group that the propagator can finish without, in random order. */
  economise(strength: number) {
    const { propagator, annealer } = this.candidate;
    this.pearls = neededOf(propagator.solve([], strength), this.random.shuffled(annealer.groups));
  }

  /**
   * Chooses the pearls of one area afresh, and keeps a choice that costs no more. If the board has
   * too many pearls, the loop may be the cause, so it is sometimes reshaped there too.
   */
  rearrange(strength: number, isMet?: Test) {
    const { random } = this;
    const { annealer, propagator } = this.candidate;
    const { style } = annealer;
    const old = this.pearls;
    const spot = random.pick(old);
    let least = this.costOf(old) + (isMet?.(old) === false ? UNMET : 0);
    const choose = (reach: number) => {
      const near = this.groupsNear(spot, reach);
      const others = old.filter((cell) => !areNear(style, spot, cell, reach));
      if (!propagator.solve(others, strength).withPearls(joined(near), () => propagator.isFinished))
        return false;
      const choices = range(CHOICES_AN_AREA).map(() =>
        others.concat(neededOf(propagator, random.shuffled(near))),
      );
      for (const pearls of choices) {
        let cost = this.costOf(pearls);
        if (cost <= least && isMet?.(pearls) === false) cost += UNMET;
        if (cost <= least) [this.pearls, least] = [pearls, cost];
      }
      return this.pearls !== old;
    };
    // A flip changes the pearls as far as two cells from its face's corner.
    if (isCrowded(style, old.length) && random.chance(500))
      annealer.reshapeAround(spot, () => choose(RESHAPE_REACH + 2));
    else choose(AREA_REACH);
  }

  /**
   * Removes groups until the goal is met and the board is not crowded. A group stays if removing it
   * would leave a region bare.
   */
  thin({ isFair, rankOf, mostTried }: Required<Goal>['thinning'], isMet: Test) {
    const { style } = this.candidate.annealer;
    const ranked = this.ranked(this.candidate.annealer.groups, true, (each) =>
      rankOf(this.without(each)),
    );
    for (const group of ranked.slice(0, mostTried)) {
      const rest = this.without(group);
      const bareness = bareSpots(style, this.pearls).length;
      const serves = (pearls: Cell[]) =>
        bareSpots(style, pearls).length <= bareness && isFair(pearls);
      // If the board cannot be finished without the group, try a nearby one in its place.
      const next = serves(rest)
        ? rest
        : isMet(rest) &&
          this.ranked(this.groupsNear(group[0]!, AREA_REACH), false, (spare) =>
            this.costOf(rest.concat(spare)),
          )
            .map((spare) => rest.concat(spare))
            .find((pearls) => isMet(pearls) && serves(pearls));
      if (!next) continue;
      this.pearls = next;
      if (!isCrowded(style, next.length) && isMet(next)) return;
    }
  }

  /** Restores the groups that most improve the style, as long as the goal stays met. */
  fill(isMet: Test) {
    const costWith = (group: Group) => this.costOf(this.pearls.concat(group), true);
    for (const group of this.ranked(this.candidate.annealer.groups, false, costWith)) {
      const more = this.pearls.concat(group);
      if (costWith(group) < costWith([]) && isMet(more)) this.pearls = more;
    }
  }

  /**
   * The groups that are on the board, or those that are off it, by rising rank. Ties are in random
   * order.
   */
  private ranked(groups: Group[], isOn: boolean, rankOf: (group: Group) => number): Group[] {
    return this.random
      .shuffled(groups.filter(([cell]) => this.pearls.includes(cell!) === isOn))
      .map((group) => ({ group, rank: rankOf(group) }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ group }) => group);
  }

  private groupsNear(spot: Cell, reach: number): Group[] {
    const { style, groups } = this.candidate.annealer;
    return groups.filter(([cell]) => areNear(style, spot, cell!, reach));
  }

  private costOf(pearls: Cell[], isFinal = false) {
    const { style, clues } = this.candidate.annealer;
    return costOf(style, clues, pearls, isFinal);
  }

  private without(unwanted: Cell[]): Cell[] {
    return this.pearls.filter((cell) => !unwanted.includes(cell));
  }
}

const joined = (groups: Group[]) => ([] as Cell[]).concat(...groups);

/**
 * The pearls that are left when each group in turn is removed if the propagator can finish without
 * it. Halving the list gives the same result as going one by one, but shares the deductions from
 * the pearls that those boards have in common.
 */
function neededOf(propagator: PearlPropagator, groups: Group[]): Cell[] {
  if (propagator.isFinished) return [];
  if (groups.length <= 1) return joined(groups);
  const [early, late] = [groups.slice(0, groups.length >> 1), groups.slice(groups.length >> 1)];
  const kept = propagator.withPearls(joined(late), () => neededOf(propagator, early));
  return kept.concat(propagator.withPearls(kept, () => neededOf(propagator, late)));
}
