import { DIFFICULTIES } from '../../core/puzzle';
import { symmetryOption, type Repertoire, type Variety } from '../../generation/generator';
import { pearlReason } from './reasons';

/**
 * By code, for pages that do not load the teacher. A test checks them against the techniques' own
 * names.
 */
export const TECHNIQUE_NAMES = {
  'black-rim': 'Black near the rim',
  'white-rim': 'White on the rim',
  'ways-out': 'One way on',
  'white-straight': 'Straight through white',
  'black-straight': 'Two cells from black',
  'black-turn': 'Turn on black',
  'white-blocked': 'White with a blocked side',
  'dead-end': 'Dead end',
  'black-pair': 'Two blacks side by side',
  'white-pair-rim': 'Two whites on the rim',
  'black-blocked': 'Black with a blocked side',
  'white-turn': 'Turn beside white',
  'three-whites': 'Three whites in a row',
  'short-loop': 'No early loop',
  'white-no-turn': 'No room to turn',
  'black-two-whites': 'Black facing two whites',
  'black-diagonals': 'Whites on both diagonals',
  'loop-ahead': 'Early loop at a pearl',
  crossings: 'Count the crossings',
  bottleneck: 'One way in, one way out',
  pocket: 'Keep it in one piece',
  supposition: 'Suppose and see',
};

const LOOP: Variety = {
  key: 'loop',
  label: 'Loop',
  note: 'A long loop visits most cells. A short one leaves about a third empty.',
  values: [
    { value: 'long', label: 'Long', caption: 'long loop' },
    { value: 'short', label: 'Short', caption: 'short loop' },
  ],
  fallback: 'long',
  refusal: pearlReason('loop'),
};

type Sides = [shorter: number, longer: number];

/**
 * The smallest and the largest board on which each technique is offered, whatever the loop and
 * layout. The first techniques can finish only tiny boards, and a large board seldom has one of the
 * last as its hardest.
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
