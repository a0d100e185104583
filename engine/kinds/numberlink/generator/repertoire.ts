import { levelsByArea, type Repertoire } from '../../../generation/repertoire';
import { numberlinkReason } from '../reasons';
import { pairRange } from './pair-counts';

/** The sides between which a board that needs just this technique is soon found. */
const TECHNIQUE_SIDES: [code: string, min: number, max: number][] = [
  ['ways-out', 6, 6],
  ['mismatch', 5, 8],
  ['u-turn', 6, 9],
  ['diagonal', 6, 15],
  ['not-both', 7, 12],
  ['beside', 6, 15],
  ['hug-rim', 7, 15],
  ['blocked-turn', 7, 15],
  ['cut-off', 7, 12],
  ['unreachable', 8, 12],
  ['crossing', 8, 12],
  ['bottleneck', 9, 12],
  ['supposition', 9, 15],
];

/** A larger one takes too long to find. */
const MOST_CELLS_FOR_EXPERT = 225;

export const numberlinkRepertoire: Repertoire = {
  sides: { min: 5, max: 20 },
  varieties: [],
  count: {
    key: 'pairs',
    label: 'Pairs',
    boundsAt: pairRange,
    refusal: (bounds, { rows, cols }) => numberlinkReason('pairs', { ...bounds, rows, cols }),
  },
  difficultiesAt: (size) =>
    levelsByArea(size).slice(0, size.rows * size.cols > MOST_CELLS_FOR_EXPERT ? -1 : undefined),
  techniquesAt: ({ rows, cols }) =>
    TECHNIQUE_SIDES.filter(
      ([, min, max]) => Math.min(rows, cols) >= min && Math.max(rows, cols) <= max,
    ).map(([code]) => code),
};
