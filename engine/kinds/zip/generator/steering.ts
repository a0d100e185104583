import type { Cell } from '../../../core/puzzle';
import { scramble, type Random } from '../../../core/random';
import type { Aim } from './aim';
import { tipsOf, withImages } from './figure';
import { Rehearsal, TRIALS } from './rehearsal';
import type { Router } from './router';

/** A path is put right in stages, as each costs more to measure than the last. */
const [TURNING, ROUGH, EXACT] = [0, 1, 2];
/** Trials are slow, and wait until no more lines than this are missing without them. */
const ROUGH_STALL = 60;
/** Deeper trials finish boards that the walk cannot. */
const TRIAL_DEPTH = 6;
/** How many changes in a row may bring no progress. */
const PATIENCE_PER_CELL = 3;
/** Per thousand: of moving an end, of changing the path where it is unsolved, and of bearing one more fault. */
const ODDS = { end: 120, unsolved: 800, worse: 700 };
/** How many numbers to try, when taking one away or adding one. */
const TRIES = { drop: 6, add: 12 };
/** A number may go if that leaves no more lines than this unsolved, as the path can then be mended. */
const MENDABLE = 10;

/** Anneals a path on a figure until a rehearsal finds the board to be as aimed at. */
export class Steering {
  private readonly rehearsal: Rehearsal;
  private readonly isNumbered: Uint8Array;
  private stage = TURNING;
  private trials: number;
  private additionsLeft: number;
  /** How far the path is from the aim, the nearest that it has been, and how many changes ago. */
  private fault = 0;
  private leastFault = 0;
  private idle = 0;
  /** The places along the path whose moves the rehearsal may not have found. */
  private unsolved: number[] = [];
  /** Walls can leave so few paths that the same ones keep coming up. */
  private readonly seen = new Set<number>();

  constructor(
    private readonly router: Router,
    private path: Cell[],
    private readonly aim: Aim,
    private readonly random: Random,
  ) {
    this.rehearsal = new Rehearsal(router.grid, router.figure);
    this.isNumbered = router.figure.isNumbered;
    this.trials = aim.trials;
    this.additionsLeft = aim.additions;
  }

  /** A path that meets the aim, unless it gives up. Each needs more trials than the last. */
  next(): Cell[] | undefined {
    const patience = PATIENCE_PER_CELL * this.path.length;
    for (this.restart(); this.fault > 0 || this.stage < EXACT;) {
      if (this.fault === 0) this.stage = this.aim.skill === TRIALS ? this.stage + 1 : EXACT;
      else if (this.idle++ < patience) {
        this.change();
        continue;
      } else if (!this.addNumber()) return undefined;
      this.restart();
    }
    this.trials = this.rehearsal.trials + 1;
    return this.path;
  }

  /** For when the figure or the aim has changed, and with it every path's fault. */
  private restart() {
    this.seen.clear();
    this.seen.add(keyOf(this.path));
    this.leastFault = Infinity;
    this.accept(this.path, this.faultOf(this.path));
  }

  private change() {
    const { path, router, random, unsolved } = this;
    const isAimed = unsolved.length > 0 && random.chance(ODDS.unsolved);
    const changed = random.chance(ODDS.end)
      ? router.withEndMoved(random.below(2) ? path : path.toReversed())
      : router.rewired(path, isAimed ? random.pick(unsolved) : random.below(path.length - 1));
    if (!changed) return;
    const key = keyOf(changed);
    if (this.seen.has(key)) return;
    this.seen.add(key);
    let limit = this.fault;
    while (random.chance(ODDS.worse)) limit++;
    const fault = this.faultOf(changed, limit);
    if (fault <= limit) this.accept(changed, fault);
  }

  /** The path is the one last rehearsed. */
  private accept(path: Cell[], fault: number) {
    const { lacks, missing } = this.rehearsal;
    this.path = path;
    this.fault = fault;
    if (fault < this.leastFault) [this.leastFault, this.idle] = [fault, 0];
    if (this.stage === TURNING) return;
    this.unsolved = [];
    for (let index = 0; index < path.length - 1; index++)
      if (lacks[path[index]!] || lacks[path[index + 1]!]) this.unsolved.push(index);
    const isTooEasy = fault > 0 && missing === 0 && this.stage === EXACT;
    if (isTooEasy && this.aim.skill === TRIALS && this.dropTip()) this.restart();
  }

  /** How far a path is from the aim. Once that is past `limit`, the rest is not worked out. */
  private faultOf(path: Cell[], limit = Infinity): number {
    const { rehearsal, stage } = this;
    const { skill, stall, turns } = this.aim;
    const turned = countTurns(path);
    let fault = 2 * Math.max(0, turns.min - turned, turned - turns.max);
    if (fault > limit || stage === TURNING) return fault;
    rehearsal.start(path);
    rehearsal.deduce(skill - 1);
    if (stage === ROUGH) return fault + Math.max(0, rehearsal.missing - ROUGH_STALL);
    const lateness = Math.max(0, stall - rehearsal.missing);
    // With trials, a late stall weighs little, as dropping a number mends it.
    fault += skill === TRIALS ? Math.ceil(lateness / 4) : lateness;
    if (fault > limit) return fault;
    if (skill === TRIALS) rehearsal.tryEdges(path, TRIAL_DEPTH);
    else rehearsal.deduce(skill);
    return fault + rehearsal.missing + 2 * Math.max(0, this.trials - rehearsal.trials);
  }

  /** Shortens a shape of numbers, if the board can bear it. */
  private dropTip(): boolean {
    const { path, router } = this;
    const spare = path.filter((cell) => this.isNumbered[cell]).length - this.aim.fewestNumbers;
    const tips = spare > 0 ? this.random.shuffled(tipsOf(router.grid, router.figure)) : [];
    for (const tip of tips.slice(0, TRIES.drop)) {
      if (tip.length > spare || tip.includes(path[0]!) || tip.includes(path.at(-1)!)) continue;
      this.toggle(tip);
      this.faultOf(path);
      if (this.rehearsal.missing <= MENDABLE) return true;
      this.toggle(tip);
    }
    return false;
  }

  /** Numbers the unsolved cell that helps most, with its images. A large board is costly to give up. */
  private addNumber(): boolean {
    const { path, router } = this;
    if (this.additionsLeft-- <= 0) return false;
    let best = { images: [] as Cell[], fault: this.fault };
    for (const index of this.random.shuffled(this.unsolved).slice(0, TRIES.add)) {
      if (this.isNumbered[path[index]!]) continue;
      const images = withImages([path[index]!], router.figure.symmetries);
      this.toggle(images);
      const fault = this.faultOf(path, best.fault);
      if (fault < best.fault) best = { images, fault };
      this.toggle(images);
    }
    this.toggle(best.images);
    return best.images.length > 0;
  }

  private toggle(cells: Cell[]) {
    for (const cell of cells) this.isNumbered[cell]! ^= 1;
  }
}

function countTurns(path: Cell[]): number {
  let turns = 0;
  for (let index = 2; index < path.length; index++)
    if (path[index]! + path[index - 2]! !== 2 * path[index - 1]!) turns++;
  return turns;
}

/** The same whichever way the path runs. Two paths seldom share one, and that only costs a try. */
function keyOf(path: Cell[]): number {
  let key = 0;
  for (let index = 1; index < path.length; index++)
    key ^= scramble(
      Math.min(path[index - 1]!, path[index]!) * 256 + Math.max(path[index - 1]!, path[index]!),
    );
  return key >> 2;
}
