import type { Cell } from '../../../core/puzzle';
import type { LoopAnnealer } from './annealer';
import { BLACK, WHITE } from './loop';

/**
 * A strength is how many of the scale's techniques the propagator uses beyond “Turn beside white”.
 */
export const [EASY, SHORT_LOOP, NO_TURN, TWO_WHITES, DIAGONALS, MEDIUM] = [1, 2, 3, 4, 5, 6];

/**
 * An edge's states. They are chosen so that the sum of a cell's four edges gives the count of each.
 */
const OPEN = 0;
const LINE = 1;
const CROSS = 8;
/**
 * Padding round the board, in half cells, because a black pearl's patterns reach three cells away.
 */
const MARGIN = 6;
/**
 * Two counters, stored in the padding so that `undo` restores them with the board. A pearl with no
 * line counts as a piece.
 */
const DRAWN = 0;
const PIECES = 1;
/** The most edges that one round of suppositions settles. It matches the grader's. */
const WAYS_A_ROUND = 3;

/**
 * Applies the scale's easy and medium techniques without keeping reasons, which is many times as
 * fast as the grader. It is used to choose pearls, and the grader then decides their level. Every
 * step follows from the rules alone, so a board that it finishes has one answer.
 *
 * The board is a lattice of half cells. A cell's place holds its pearl, and the four places beside
 * it hold its edges. The place on its diagonal holds its mate: the far end of its piece of line, or
 * 0 once the cell is full.
 */
export class PearlPropagator {
  /**
   * The array last given to `solve`. A caller compares it by identity, to know whether the board is
   * still the one that it set up.
   */
  startedFrom?: Cell[];
  private readonly stride: number;
  private readonly toMate: number;
  private readonly blank: Int16Array;
  private readonly state: Int16Array;
  /** The undo log: pairs of a place and the value that it held. */
  private readonly trail: Int16Array;
  private trailLength = 0;
  private readonly queue: Int16Array;
  private queueLength = 0;
  private readonly isQueued: Uint8Array;
  private readonly stood: Uint8Array;
  private readonly places: number[] = [];
  private isBroken = false;
  private strength = EASY;

  constructor(private readonly annealer: LoopAnnealer) {
    const { rows, cols } = annealer.style;
    const stride = (this.stride = 2 * (cols + MARGIN));
    const length = stride * 2 * (rows + MARGIN);
    this.toMate = stride + 1;
    const blank = (this.blank = new Int16Array(length).fill(CROSS, PIECES + 1));
    for (let cell = 0; cell < rows * cols; cell++) {
      const at = (2 * Math.floor(cell / cols) + MARGIN) * stride + 2 * (cell % cols) + MARGIN;
      this.places.push(at);
      blank[at] = 0;
      blank[at + this.toMate] = at;
      if ((cell + 1) % cols) blank[at + 1] = OPEN;
      if (cell < (rows - 1) * cols) blank[at + stride] = OPEN;
    }
    this.state = blank.slice();
    this.trail = new Int16Array(8 * length);
    this.queue = new Int16Array(8 * length);
    this.stood = new Uint8Array(length);
    this.isQueued = new Uint8Array(length);
  }

  get drawn() {
    return this.state[DRAWN]!;
  }

  get isFinished() {
    return this.drawn === this.annealer.length;
  }

  /** Starts afresh, and goes as far as it can. */
  solve(pearls: Cell[], strength: number): this {
    this.state.set(this.blank);
    this.trailLength = 0;
    this.strength = strength;
    this.startedFrom = pearls;
    this.add(pearls);
    return this;
  }

  /** Calls `inspect` with some further pearls on the board, and then takes them off again. */
  withPearls<Seen>(pearls: Cell[], inspect: () => Seen): Seen {
    const before = this.trailLength;
    this.add(pearls);
    const seen = inspect();
    this.undo(before);
    return seen;
  }

  /** Whether a cell has an edge that is still open. */
  isOpenAt(cell: Cell): boolean {
    const { state, stride } = this;
    const at = this.places[cell]!;
    return [1, -1, stride, -stride].some((step) => state[at + step] === OPEN);
  }

  /**
   * Settles a few edges whose wrong mark breaks a rule within `reach` lines. Returns whether it
   * found any.
   */
  suppose(reach: number): boolean {
    const { state, trail, places } = this;
    const { goesDown, goesRight } = this.annealer.loop;
    const proved: [edge: number, mark: number][] = [];
    // Marks that follow from a supposition that did not fail are unlikely to fail themselves, so
    // they are skipped.
    const stood = this.stood.fill(OPEN);
    for (let slot = 0; slot < 2 * places.length && proved.length < WAYS_A_ROUND; slot++) {
      const edge = places[slot >> 1]! + (slot & 1 ? this.stride : 1);
      if (state[edge] !== OPEN) continue;
      const wrong = (slot & 1 ? goesDown : goesRight)(slot >> 1) ? CROSS : LINE;
      if (stood[edge]! & wrong) continue;
      const before = this.trailLength;
      this.mark(edge, wrong);
      this.propagate(this.drawn + reach);
      if (this.isBroken) proved.push([edge, LINE + CROSS - wrong]);
      else
        for (let index = before; index < this.trailLength; index += 2)
          stood[trail[index]!]! |= state[trail[index]!]!;
      this.undo(before);
    }
    for (const [edge, mark] of proved) this.mark(edge, mark);
    this.propagate(Infinity);
    return proved.length > 0;
  }

  private add(pearls: Cell[]) {
    const { state } = this;
    for (const cell of pearls) {
      const at = this.places[cell]!;
      this.write(at, this.annealer.clues[cell]!);
      if (state[at + this.toMate] === at) this.write(PIECES, state[PIECES]! + 1);
      this.disturb(at);
    }
    this.propagate(Infinity);
  }

  private write(place: number, value: number) {
    this.trail[this.trailLength++] = place;
    this.trail[this.trailLength++] = this.state[place]!;
    this.state[place] = value;
  }

  private undo(length: number) {
    const { state, trail } = this;
    for (let index = this.trailLength - 2; index >= length; index -= 2)
      state[trail[index]!] = trail[index + 1]!;
    this.trailLength = length;
    this.isBroken = false;
  }

  private enqueue(at: number) {
    if (this.isQueued[at]) return;
    this.isQueued[at] = 1;
    this.queue[this.queueLength++] = at;
  }

  /** Queues a cell and the pearls beside it. */
  private disturb(at: number) {
    const { state } = this;
    const down = 2 * this.stride;
    this.enqueue(at);
    if (state[at + 2]! & (WHITE | BLACK)) this.enqueue(at + 2);
    if (state[at - 2]! & (WHITE | BLACK)) this.enqueue(at - 2);
    if (state[at + down]! & (WHITE | BLACK)) this.enqueue(at + down);
    if (state[at - down]! & (WHITE | BLACK)) this.enqueue(at - down);
  }

  private propagate(mostDrawn: number) {
    for (let index = 0; index < this.queueLength; index++) {
      const at = this.queue[index]!;
      this.isQueued[at] = 0;
      if (!this.isBroken && this.drawn <= mostDrawn) this.examine(at);
    }
    this.queueLength = 0;
  }

  private mark(edge: number, mark: number) {
    const held = this.state[edge];
    if (held === mark || (this.isBroken ||= held !== OPEN)) return;
    this.write(edge, mark);
    // The stride is even, so only an edge that runs across has an odd place.
    const step = edge & 1 ? 1 : this.stride;
    this.disturb(edge - step);
    this.disturb(edge + step);
    if (mark === LINE) this.join(edge - step, edge + step);
  }

  private join(first: number, second: number) {
    const { state, toMate } = this;
    const firstEnd = state[first + toMate]!;
    const secondEnd = state[second + toMate]!;
    if (!firstEnd || !secondEnd || (firstEnd === second && state[PIECES]! > 1))
      this.isBroken = true;
    this.write(DRAWN, state[DRAWN]! + 1);
    if (this.isBroken || firstEnd === second) return;
    const fresh =
      Number(firstEnd === first && !state[first]) + Number(secondEnd === second && !state[second]);
    this.write(PIECES, state[PIECES]! + fresh - 1);
    if (firstEnd !== first) this.write(first + toMate, 0);
    if (secondEnd !== second) this.write(second + toMate, 0);
    this.write(firstEnd + toMate, secondEnd);
    this.write(secondEnd + toMate, firstEnd);
    if (this.strength < SHORT_LOOP) return;
    this.disturb(firstEnd);
    this.enqueue(secondEnd);
  }

  private examine(at: number) {
    const { state, stride } = this;
    const sum = state[at + 1]! + state[at - 1]! + state[at + stride]! + state[at - stride]!;
    const lines = sum & (CROSS - 1);
    const open = 4 - lines - (sum >> 3);
    if (open === 0 ? lines & 1 : lines > 2) this.isBroken = true;
    else if (open === 1 || (open > 0 && lines === 2)) {
      const mark = lines === 1 ? LINE : CROSS;
      if (state[at + 1] === OPEN) this.mark(at + 1, mark);
      if (state[at - 1] === OPEN) this.mark(at - 1, mark);
      if (state[at + stride] === OPEN) this.mark(at + stride, mark);
      if (state[at - stride] === OPEN) this.mark(at - stride, mark);
    } else if (lines === 1 && this.strength >= SHORT_LOOP && state[PIECES]! > 1) {
      const step = (state[at + this.toMate]! - at) >> 1;
      const isBeside = Math.abs(step) === 1 || Math.abs(step) === stride;
      if (isBeside && state[at + step] === OPEN) this.mark(at + step, CROSS);
    }
    if (state[at] === WHITE) {
      this.examineWhite(at, 1, stride);
      this.examineWhite(at, stride, 1);
    } else if (state[at] === BLACK) {
      this.examineBlack(at, 1, stride);
      this.examineBlack(at, -1, stride);
      this.examineBlack(at, stride, 1);
      this.examineBlack(at, -stride, 1);
    }
  }

  private examineWhite(at: number, step: number, sideways: number) {
    const { state, strength } = this;
    const ahead = at + 2 * step;
    const behind = at - 2 * step;
    if (state[at + step] === LINE || state[at - step] === LINE) {
      this.mark(at + step, LINE);
      this.mark(at - step, LINE);
      if (state[ahead] === WHITE || state[ahead + step] === LINE) this.mark(behind - step, CROSS);
      if (state[behind] === WHITE || state[behind - step] === LINE) this.mark(ahead + step, CROSS);
    } else if (
      state[at + step] === CROSS ||
      state[at - step] === CROSS ||
      (strength >= EASY && state[ahead] === WHITE && state[behind] === WHITE) ||
      (strength >= NO_TURN &&
        this.cannotTurn(ahead, step, sideways) &&
        this.cannotTurn(behind, -step, sideways)) ||
      (strength === MEDIUM && state[ahead + this.toMate] === behind && state[PIECES]! > 2)
    ) {
      this.mark(at + sideways, LINE);
      this.mark(at - sideways, LINE);
    }
  }

  private cannotTurn(at: number, step: number, sideways: number): boolean {
    const { state } = this;
    return (
      state[at] === WHITE ||
      state[at + step] === LINE ||
      (state[at + sideways] === CROSS && state[at - sideways] === CROSS)
    );
  }

  /** If a black pearl's line cannot leave by `step`, draws it the opposite way. */
  private examineBlack(at: number, step: number, sideways: number) {
    const { state, strength } = this;
    const next = at + 2 * step;
    if (
      state[at + step] === CROSS ||
      state[at - step] === LINE ||
      state[next + step] === CROSS ||
      state[next] === BLACK ||
      state[next + sideways] === LINE ||
      state[next - sideways] === LINE ||
      (strength >= TWO_WHITES &&
        state[next + 2 * step] === WHITE &&
        state[next + 4 * step] === WHITE) ||
      (strength >= DIAGONALS &&
        state[next + 2 * sideways] === WHITE &&
        state[next - 2 * sideways] === WHITE) ||
      (strength === MEDIUM &&
        state[at + step] === OPEN &&
        state[at + this.toMate] === next + 2 * step &&
        state[PIECES]! > 2)
    ) {
      this.mark(at + step, CROSS);
      this.mark(at - step, LINE);
      this.mark(at - 3 * step, LINE);
    }
  }
}
