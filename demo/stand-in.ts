import type { Cell } from '../engine/doors/core';
import type { ZipPuzzle } from '../engine/doors/kinds';

/** A stand-in for the Zip page: our own markup and styles, in the shape of the real ones. */
export interface StandIn {
  markup: 'hashed' | 'ember';
  puzzle: ZipPuzzle;
  /** The player's line. By default only the 1 is filled. */
  drawn?: Cell[];
  dark?: boolean;
  /** Right to left. Only the Ember grid mirrors. */
  rtl?: boolean;
  lineColour?: string;
  /** The digits 0 to 9, and the word for "Number", of a translated page. */
  locale?: { digits: string; number: string };
  /** What stands between the player and the board. */
  gate?: 'start-screen' | 'cover';
  /** Cells that show the game's own hint arrow. */
  hintArrows?: Cell[];
  /** Leaves the line's connectors unpainted, so that only filled cells show. */
  filledOnly?: boolean;
  /** Leaves the wall styles for `game.styleWalls()` to add. */
  lateStyles?: boolean;
}

export const PARTS = [
  ...([
    'grid',
    'cell',
    'filled',
    'face',
    'number',
    'dot',
    'piece',
    'wall',
    'rows',
    'cols',
  ] as const),
  ...(['pieceRight', 'pieceDown', 'pieceLeft', 'pieceUp'] as const),
  ...(['wallRight', 'wallDown', 'wallLeft', 'jointLeft', 'jointRight', 'corner'] as const),
];

/** The class or variable name of each part of the board. */
export type Names = Record<(typeof PARTS)[number], string>;

/** Ember's names for connectors are unknown, so those are hashed in both markups. */
const EMBER_NAMES: Partial<Names> = {
  grid: 'trail-grid',
  cell: 'trail-cell',
  filled: 'trail-cell--filled',
  face: 'trail-cell-border',
  number: 'trail-cell-content',
  dot: 'trail-cell-segment--circle',
  piece: 'trail-cell-segment',
  wall: 'trail-cell-wall',
  wallRight: 'trail-cell-wall--right',
  wallDown: 'trail-cell-wall--down',
  wallLeft: 'trail-cell-wall--left',
  jointLeft: 'trail-cell-wall--down-left',
  jointRight: 'trail-cell-wall--down-right',
  corner: 'trail-cell-border-top-left',
  rows: 'rows',
  cols: 'cols',
};

export function freshNames(markup: StandIn['markup']): Names {
  const hash = () => crypto.getRandomValues(new Uint32Array(1))[0]!.toString(16).padStart(8, '0');
  const hashed = Object.fromEntries(
    PARTS.map((part) => [part, hash().replace(/^\d/, '_$&')]),
  ) as Names;
  return markup === 'ember' ? { ...hashed, ...EMBER_NAMES } : hashed;
}
