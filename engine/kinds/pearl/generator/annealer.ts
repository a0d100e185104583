import { allCells, cellAt, colOf, rowOf } from '../../../core/geometry';
import type { Cell } from '../../../core/puzzle';
import type { Random } from '../../../core/random';
import { EMPTY, Loop } from './loop';
import { areNear, type Style } from './style';

/**
 * The annealer maximises the cells' total worth. This is it in tenths, for `NOTHING`, `WHITE`,
 * `BLACK` and `EMPTY`.
 */
const WORTH = [0, 9, 17, 0];
/** The penalty for two empty cells that lie two apart. It keeps the gaps in the loop small. */
const CROWDING = 3;
/**
 * How hard the loop is pulled to its wanted length: an empty cell's extra worth if the loop were
 * twice that long.
 */
const PULL = 150;
/**
 * The cooling schedule. A loss is weighted by `pass / last`, which rises from about a third to 1.
 */
const PASS = { first: 16, last: 45 };
export const RESHAPE_REACH = 2;

/** About 2^20 * e^(-loss / 10), by repeated integer steps, as `Math.exp` differs between engines. */
const ODDS = [1 << 20];
while (ODDS.at(-1)! > 0) ODDS.push(Math.floor((ODDS.at(-1)! * 905) / 1000));

/** A pearl and its twin, which stay or go together. */
export type Group = Cell[];

/** One of the loop's faces, with its top-left cell and the cells whose pearls its flip can change. */
type Face = [face: number, corner: Cell, affected: Cell[]];

/**
 * Shapes a loop by simulated annealing, so that it has the wanted length and earns many pearls
 * whose twins earn one too.
 */
export class LoopAnnealer {
  readonly loop: Loop;
  /** By cell: the pearl that it earns, or whether it is empty. */
  readonly clues: Uint8Array;
  length = 4;
  /**
   * The worth of an empty cell that holds the loop at its wanted length. It is adjusted after each
   * full pass.
   */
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
    // First spread the loop over the whole board, so that the empty cells end up scattered.
    for (let pass = 0; pass < style.rows + style.cols; pass++)
      for (const face of this.faces) this.tryFlip(face, 1, -1000);
    this.anneal(this.faces);
  }

  /** Every pearl that the loop earns whose twin earns one too, grouped with that twin. */
  get groups(): Group[] {
    const groups: Group[] = [];
    this.style.twins.forEach((twin, cell) => {
      if (cell <= twin && WORTH[this.clues[cell]!] && WORTH[this.clues[twin]!])
        groups.push(cell < twin ? [cell, twin] : [cell]);
    });
    return groups;
  }

  /**
   * Anneals the loop again near a cell and its twin. The change is undone unless `isBetter` returns
   * true.
   */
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
    // A pearl whose twin has none is still worth a little, since a later flip may give the twin
    // one.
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
