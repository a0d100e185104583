import type { Bounds } from '../../core/limits';
import type { Size } from '../../core/puzzle';
import { levelsByArea, type Repertoire } from '../../generation/generator';
import { numberlinkReason } from './reasons';

/**
 * By code, for pages that do not load the teacher. A test checks them against the techniques' own
 * names.
 */
export const TECHNIQUE_NAMES = {
  'ways-out': 'Corners and corridors',
  mismatch: 'From twin to twin',
  'u-turn': 'No U-turn',
  diagonal: 'Corner diagonal',
  'not-both': 'Not both',
  beside: 'Never beside itself',
  'hug-rim': 'Hug the rim',
  'blocked-turn': 'Blocked turn',
  'cut-off': 'Keep pairs together',
  unreachable: 'Who fills it?',
  crossing: 'Paths cannot cross',
  bottleneck: 'Bottleneck',
  supposition: 'Suppose and see',
};

/**
 * In published boards, the pair count grows with the side and not the area: 7 at 10x10, and 11 at
 * 15x15.
 */
export const usualPairs = ({ rows, cols }: Size) => Math.max(4, (3 * (rows + cols) + 2) >> 3);

/**
 * The least is that of published boards. Above the most, the paths would be too short to be
 * interesting.
 */
export const pairRange = ({ rows, cols }: Size): Bounds => ({
  min: Math.max(4, Math.floor((37 * (rows + cols)) / 100)),
  max: Math.floor((rows * cols) / 9) + 4,
});

/** For each technique, the range of sides at which a board that needs it is found quickly. */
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

/** A larger expert board takes too long to find. */
const MOST_CELLS_FOR_EXPERT = 225;

export const numberlinkRepertoire: Repertoire = {
  sides: { min: 5, max: 20 },
  varieties: [],
  count: {
    key: 'pairs',
    label: 'Pairs',
    note: 'Fewer pairs make longer paths. A number here takes the place of the difficulty.',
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
