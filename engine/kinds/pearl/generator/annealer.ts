import { allCells, cellAt, colOf, rowOf } from '../../../core/geometry';
import type { Cell } from '../../../core/puzzle';
import type { Random } from '../../../core/random';
import { EMPTY, Loop } from './loop';
import { areNear, type Style } from './style';

/** In tenths, by what a cell holds: nothing, a white pearl, a black pearl, no line at all. */
const WORTH = [0, 9, 17, 0];
/** What two empty cells lose by lying two apart, so that gaps stay small. */
const CROWDING = 3;
/** What an empty cell would be worth to a loop of twice the wanted length. */
const PULL = 150;
/** Losses count for more on each sweep, from a third on the first to the whole on the last. */
const PASS = { first: 16, last: 45 };
export const RESHAPE_REACH = 2;

/** About 2^20 * e^(-loss / 10), by repeated integer steps, as `Math.exp` differs between engines. */
const ODDS = [1 << 20];
while (ODDS.at(-1)! > 0) ODDS.push(Math.floor((ODDS.at(-1)! * 905) / 1000));

/** A pearl and its twin, which stay or go together. */
export type Group = Cell[];

/** One of the loop's faces, with its top-left cell and the cells whose pearls its flip can change. */
type Face = [face: number, corner: Cell, affected: Cell[]];

/** A loop that is annealed to have the wanted length, and to earn many pearls whose twins earn one too. */
export class LoopAnnealer {
  readonly loop: Loop;
  /** By cell: the pearl that it earns, or whether it is empty. */
  readonly clues: Uint8Array;
  length = 4;
  /** What an empty cell must be worth to hold the loop at its length, as found so far. */
  private bias = 0;
  private flipped: number[] = [];
  private readonly faces: Face[];
  private readonly before = new Uint8Array(12);

  constructor(
    readonly style: Style,
    private readonly random: Random,
  ) {
    const loop = (this.loop = new Loop(style, random));
    this.clues = Uint8Array.from(allCells(style), (cell) => loop.clueOf(cell));
    this.faces = loop.faces.map((face, index) => {
      const corner = index + Math.floor(index / (style.cols - 1));
      // The four by four cells around it, but for their corners.
      const affected = [1, 2, 4, 5, 6, 7, 8, 9, 10, 11, 13, 14]
        .map((slot) =>
          cellAt(
            style,
            rowOf(style, corner) - 1 + (slot >> 2),
            colOf(style, corner) - 1 + (slot & 3),
          ),
        )
        .filter((cell) => cell !== undefined);
      return [face, corner, affected];
    });
    // It first spreads over the whole board, so that the empty cells end up scattered.
    for (let pass = 0; pass < style.rows + style.cols; pass++)
      for (const face of this.faces) this.tryFlip(face, 1, -1000);
    this.anneal(this.faces);
  }

  /** All the pearls that it earns and whose twins it earns. */
  get groups(): Group[] {
    const groups: Group[] = [];
    this.style.twins.forEach((twin, cell) => {
      if (cell <= twin && WORTH[this.clues[cell]!] && WORTH[this.clues[twin]!])
        groups.push(cell < twin ? [cell, twin] : [cell]);
    });
    return groups;
  }

  /** Melts the loop around a cell and its twin, and lets it set again. That is undone unless it `isBetter`. */
  reshapeAround(spot: Cell, isBetter: () => boolean) {
    const { style, length } = this;
    const clues = this.clues.slice();
    this.flipped = [];
    this.anneal(this.faces.filter(([, corner]) => areNear(style, spot, corner, RESHAPE_REACH)));
    if (isBetter()) return;
    for (const face of this.flipped) this.loop.flip(face);
    this.clues.set(clues);
    this.length = length;
  }

  private anneal(faces: Face[]) {
    const { loopLength } = this.style;
    for (let pass = PASS.first; pass <= PASS.last; pass++) {
      for (const face of faces)
        this.tryFlip(
          face,
          pass,
          this.bias + Math.floor((PULL * (this.length - loopLength)) / loopLength),
        );
      if (faces === this.faces) this.bias += Math.sign(this.length - loopLength);
    }
  }

  private tryFlip(each: Face, pass: number, emptyWorth: number) {
    const { loop, clues, before } = this;
    const face = each[0];
    const affected = each[2];
    if (!loop.canFlip(face)) return;
    loop.flip(face);
    let loss = 0;
    let growth = 0;
    for (let slot = 0; slot < affected.length; slot++) {
      const cell = affected[slot]!;
      before[slot] = clues[cell]!;
      const clue = loop.clueOf(cell);
      if (clue === clues[cell]) continue;
      growth += Number(clues[cell] === EMPTY) - Number(clue === EMPTY);
      loss += this.worthAt(cell, emptyWorth);
      clues[cell] = clue;
      loss -= this.worthAt(cell, emptyWorth);
    }
    if (
      loss <= 0 ||
      this.random.below(ODDS[0]!) <
        (ODDS[Math.floor((loss * pass) / (PASS.last * this.style.temperature))] ?? 0)
    ) {
      this.length += growth;
      this.flipped.push(face);
    } else {
      loop.flip(face);
      for (let slot = 0; slot < affected.length; slot++) clues[affected[slot]!] = before[slot]!;
    }
  }

  /** All of the loop's worth that depends on one cell. */
  private worthAt(cell: Cell, emptyWorth: number): number {
    const { clues } = this;
    const { cols, twins } = this.style;
    const own = WORTH[clues[cell]!]!;
    const other = WORTH[clues[twins[cell]!]!]!;
    // A pearl with no twin is worth a little, as it may yet get one.
    const worth =
      twins[cell] === cell ? own : Math.floor(((own + other) * (own && other ? 6 : 1)) / 5);
    if (clues[cell] !== EMPTY) return worth;
    const crowd =
      Number(clues[cell - 2 * cols] === EMPTY) +
      Number(clues[cell + 2 * cols] === EMPTY) +
      Number(cell % cols > 1 && clues[cell - 2] === EMPTY) +
      Number(cell % cols < cols - 2 && clues[cell + 2] === EMPTY);
    return worth + emptyWorth - CROWDING * crowd;
  }
}
