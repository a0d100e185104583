import { DIFFICULTIES } from '../../../core/puzzle';
import { symmetryOption, type Repertoire } from '../../../generation/repertoire';
import { LOOP } from '../options';

type Sides = [shorter: number, longer: number];

/**
 * The smallest and the largest board on which each technique is offered, whatever the loop and layout.
 * The first techniques finish only tiny boards, and a large one seldom needs just one of the last.
 */
const OFFERS: [smallest: Sides, largest: Sides, codes: string[]][] = [
  [
    [5, 5],
    [5, 5],
    ['black-rim', 'white-rim', 'ways-out', 'white-straight'],
  ],
  [
    [5, 6],
    [5, 6],
    ['black-straight', 'black-turn'],
  ],
  [
    [5, 5],
    [6, 6],
    ['white-blocked', 'dead-end'],
  ],
  [
    [6, 6],
    [7, 7],
    ['black-pair', 'white-pair-rim'],
  ],
  [[5, 5], [8, 8], ['black-blocked']],
  [[6, 6], [20, 20], ['white-turn']],
  [
    [7, 7],
    [20, 20],
    ['three-whites', 'short-loop', 'white-no-turn'],
  ],
  [
    [10, 10],
    [15, 15],
    ['black-two-whites', 'black-diagonals'],
  ],
  [[7, 7], [20, 20], ['loop-ahead']],
  [
    [7, 7],
    [12, 12],
    ['crossings', 'bottleneck', 'pocket', 'supposition'],
  ],
];

const fitsIn = (inner: Sides, outer: Sides) => inner[0] <= outer[0] && inner[1] <= outer[1];

export const pearlRepertoire: Repertoire = {
  sides: { min: 5, max: 20 },
  varieties: [LOOP, symmetryOption(false)],
  difficultiesAt: () => [...DIFFICULTIES],
  techniquesAt({ rows, cols }) {
    const sides: Sides = [Math.min(rows, cols), Math.max(rows, cols)];
    return OFFERS.flatMap(([smallest, largest, codes]) =>
      fitsIn(smallest, sides) && fitsIn(sides, largest) ? codes : [],
    );
  },
};
