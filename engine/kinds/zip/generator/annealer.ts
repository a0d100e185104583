import type { Cell } from '../../../core/puzzle';
import { scramble, type Random } from '../../../core/random';
import { tipsOf, withImages } from './figure';
import type { Target } from './generate';
import type { PathMoves } from './path-moves';
import { ZipPropagator, PROBING } from './propagator';

/**
 * The cost is measured in three stages, each slower than the last: the count of turns, then
 * propagation, then probing too. A path moves on to the next stage once it has no cost in this one.
 */
const [TURNING, ROUGH, EXACT] = [0, 1, 2];
/**
 * Probing is slow, so it waits until propagation alone leaves no more than this many lines missing.
 */
const ROUGH_STALL = 60;
/** How many lines a probe follows. Deeper probes would finish boards that the grader cannot. */
const PROBE_DEPTH = 6;
/** How many changes in a row may bring no progress. */
const PATIENCE_PER_CELL = 3;
/**
 * Odds per thousand: of moving an end, of making the change in an unsolved part, and of accepting
 * each further unit of cost.
 */
const ODDS = { end: 120, unsolved: 800, worse: 700 };
/** How many numbers to try, when taking one away or adding one. */
const TRIES = { drop: 6, add: 12 };
/**
 * A number may be removed if that leaves at most this many lines unsolved, since annealing can
 * repair so few.
 */
const MOST_REPAIRABLE_LINES = 10;

/**
 * Changes a path on a figure by simulated annealing, until the propagator finds that the board
 * meets the target.
 */
export class PathAnnealer {
  private readonly propagator: ZipPropagator;
  private readonly isNumbered: Uint8Array;
  private stage = TURNING;
  private probes: number;
  private additionsLeft: number;
  /**
   * How far the path is from the target, the least that this has been, and how many changes ago
   * that was.
   */
  private cost = 0;
  private leastCost = 0;
  private idle = 0;
  /** The indices of the moves along the path that the propagator may not have found. */
  private unsolved: number[] = [];
  /**
   * Hashes of the paths already tried. Walls can leave so few paths that the same ones keep coming
   * up.
   */
  private readonly seen = new Set<number>();

  constructor(
    private readonly moves: PathMoves,
    private path: Cell[],
    private readonly target: Target,
    private readonly random: Random,
  ) {
    this.propagator = new ZipPropagator(moves.grid, moves.figure);
    this.isNumbered = moves.figure.isNumbered;
    this.probes = target.probes;
    this.additionsLeft = target.additions;
  }

  /**
   * The next path that meets the target, or nothing if it gives up. Each needs more probes than the
   * one before.
   */
  next(): Cell[] | undefined {
    const patience = PATIENCE_PER_CELL * this.path.length;
    for (this.restart(); this.cost > 0 || this.stage < EXACT;) {
      if (this.cost === 0) this.stage = this.target.strength === PROBING ? this.stage + 1 : EXACT;
      else if (this.idle++ < patience) {
        this.change();
        continue;
      } else if (!this.addNumber()) return undefined;
      this.restart();
    }
    this.probes = this.propagator.probes + 1;
    return this.path;
  }

  /**
   * Call it when the figure, the stage or the target has changed, since that changes every path's
   * cost.
   */
  private restart() {
    this.seen.clear();
    this.seen.add(keyOf(this.path));
    this.leastCost = Infinity;
    this.accept(this.path, this.costOf(this.path));
  }

  private change() {
    const { path, moves, random, unsolved } = this;
    const isFocused = unsolved.length > 0 && random.chance(ODDS.unsolved);
    const changed = random.chance(ODDS.end)
      ? moves.withEndMoved(random.below(2) ? path : path.toReversed())
      : moves.rewired(path, isFocused ? random.pick(unsolved) : random.below(path.length - 1));
    if (!changed) return;
    const key = keyOf(changed);
    if (this.seen.has(key)) return;
    this.seen.add(key);
    let limit = this.cost;
    while (random.chance(ODDS.worse)) limit++;
    const cost = this.costOf(changed, limit);
    if (cost <= limit) this.accept(changed, cost);
  }

  /** The propagator must still hold its result for this path. */
  private accept(path: Cell[], cost: number) {
    const { lacks, missing } = this.propagator;
    this.path = path;
    this.cost = cost;
    if (cost < this.leastCost) [this.leastCost, this.idle] = [cost, 0];
    if (this.stage === TURNING) return;
    this.unsolved = [];
    for (let index = 0; index < path.length - 1; index++)
      if (lacks[path[index]!] || lacks[path[index + 1]!]) this.unsolved.push(index);
    const isTooEasy = cost > 0 && missing === 0 && this.stage === EXACT;
    if (isTooEasy && this.target.strength === PROBING && this.dropTip()) this.restart();
  }

  /** How far a path is from the target. It returns early once the cost is past `limit`. */
  private costOf(path: Cell[], limit = Infinity): number {
    const { propagator, stage } = this;
    const { strength, stall, turns } = this.target;
    const turned = countTurns(path);
    let cost = 2 * Math.max(0, turns.min - turned, turned - turns.max);
    if (cost > limit || stage === TURNING) return cost;
    propagator.start(path);
    propagator.deduce(strength - 1);
    if (stage === ROUGH) return cost + Math.max(0, propagator.missing - ROUGH_STALL);
    const lateness = Math.max(0, stall - propagator.missing);
    // When probing, a late stall costs less, because removing a number will correct it.
    cost += strength === PROBING ? Math.ceil(lateness / 4) : lateness;
    if (cost > limit) return cost;
    if (strength === PROBING) propagator.probe(path, PROBE_DEPTH);
    else propagator.deduce(strength);
    return cost + propagator.missing + 2 * Math.max(0, this.probes - propagator.probes);
  }

  /**
   * Removes a number from the tip of a shape, with its images, if the board stays nearly solvable.
   * That makes it harder.
   */
  private dropTip(): boolean {
    const { path, moves } = this;
    const spare = path.filter((cell) => this.isNumbered[cell]).length - this.target.fewestNumbers;
    const tips = spare > 0 ? this.random.shuffled(tipsOf(moves.grid, moves.figure)) : [];
    for (const tip of tips.slice(0, TRIES.drop)) {
      if (tip.length > spare || tip.includes(path[0]!) || tip.includes(path.at(-1)!)) continue;
      this.toggle(tip);
      this.costOf(path);
      if (this.propagator.missing <= MOST_REPAIRABLE_LINES) return true;
      this.toggle(tip);
    }
    return false;
  }

  /**
   * Adds a number, with its images, on the unsolved cell where it helps most. On a large board that
   * is much cheaper than starting again.
   */
  private addNumber(): boolean {
    const { path, moves } = this;
    if (this.additionsLeft-- <= 0) return false;
    let best = { images: [] as Cell[], cost: this.cost };
    for (const index of this.random.shuffled(this.unsolved).slice(0, TRIES.add)) {
      if (this.isNumbered[path[index]!]) continue;
      const images = withImages([path[index]!], moves.figure.symmetries);
      this.toggle(images);
      const cost = this.costOf(path, best.cost);
      if (cost < best.cost) best = { images, cost };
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

/**
 * A hash of a path's edges, so it is the same in either direction. A collision only skips one path.
 */
function keyOf(path: Cell[]): number {
  let key = 0;
  for (let index = 1; index < path.length; index++)
    key ^= scramble(
      Math.min(path[index - 1]!, path[index]!) * 256 + Math.max(path[index - 1]!, path[index]!),
    );
  return key >> 2;
}
