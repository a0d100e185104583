import type { Cell } from '../../../core/puzzle';
import { scramble, type Random } from '../../../core/random';
import { tipsOf, withImages } from './figure';
import type { Target } from './generate';
import type { PathMoves } from './path-moves';
import { ZipPropagator, PROBING } from './propagator';

/** A path is put right in stages, as each costs more to measure than the last. */
const [TURNING, ROUGH, EXACT] = [0, 1, 2];
/** Trials are slow, and wait until no more lines than this are missing without them. */
const ROUGH_STALL = 60;
/** Deeper trials finish boards that the walk cannot. */
const PROBE_DEPTH = 6;
/** How many changes in a row may bring no progress. */
const PATIENCE_PER_CELL = 3;
/** Per thousand: of moving an end, of changing the path where it is unsolved, and of bearing one more fault. */
const ODDS = { end: 120, unsolved: 800, worse: 700 };
/** How many numbers to try, when taking one away or adding one. */
const TRIES = { drop: 6, add: 12 };
/** A number may go if that leaves no more lines than this unsolved, as the path can then be mended. */
const MOST_REPAIRABLE_LINES = 10;

/** Anneals a path on a figure until a rehearsal finds the board to be as aimed at. */
export class PathAnnealer {
  private readonly propagator: ZipPropagator;
  private readonly isNumbered: Uint8Array;
  private stage = TURNING;
  private probes: number;
  private additionsLeft: number;
  /** How far the path is from the aim, the nearest that it has been, and how many changes ago. */
  private cost = 0;
  private leastCost = 0;
  private idle = 0;
  /** The places along the path whose moves the rehearsal may not have found. */
  private unsolved: number[] = [];
  /** Walls can leave so few paths that the same ones keep coming up. */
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

  /** A path that meets the aim, unless it gives up. Each needs more trials than the last. */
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

  /** For when the figure or the aim has changed, and with it every path's fault. */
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

  /** The path is the one last rehearsed. */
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

  /** How far a path is from the aim. Once that is past `limit`, the rest is not worked out. */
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
    // With trials, a late stall weighs little, as dropping a number mends it.
    cost += strength === PROBING ? Math.ceil(lateness / 4) : lateness;
    if (cost > limit) return cost;
    if (strength === PROBING) propagator.probe(path, PROBE_DEPTH);
    else propagator.deduce(strength);
    return cost + propagator.missing + 2 * Math.max(0, this.probes - propagator.probes);
  }

  /** Shortens a shape of numbers, if the board can bear it. */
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

  /** Numbers the unsolved cell that helps most, with its images. A large board is costly to give up. */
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

/** The same whichever way the path runs. Two paths seldom share one, and that only costs a try. */
function keyOf(path: Cell[]): number {
  let key = 0;
  for (let index = 1; index < path.length; index++)
    key ^= scramble(
      Math.min(path[index - 1]!, path[index]!) * 256 + Math.max(path[index - 1]!, path[index]!),
    );
  return key >> 2;
}
