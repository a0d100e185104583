import {
  levelsByArea,
  symmetryOption,
  type Repertoire,
  type Variety,
} from '../../generation/generator';
import { zipReason } from './reasons';

/**
 * By code, for pages that do not load the teacher. A test checks them against the techniques' own
 * names.
 */
export const TECHNIQUE_NAMES = {
  'ways-out': 'Corners and corridors',
  loop: 'No loop',
  order: 'Keep the order',
  'not-both': 'Not both',
  pocket: 'Keep it in one piece',
  'cut-off': 'Leave a way through',
  'rim-order': 'Order round the rim',
  unreachable: 'Who fills it?',
  'no-room': 'Room for both',
  supposition: 'Suppose and see',
};

const WALLS: Variety = {
  key: 'walls',
  label: 'Walls',
  note: 'Bars between cells, which the line cannot cross.',
  values: [
    { value: true, label: 'With walls', caption: 'with walls' },
    { value: false, label: 'No walls', caption: 'no walls' },
  ],
  fallback: false,
  refusal: zipReason('walls'),
};

/**
 * Each technique, easiest first, with the most cells at which a board that needs it is found
 * quickly.
 */
const MOST_CELLS = {
  'ways-out': 36,
  loop: 49,
  order: 144,
  'not-both': 144,
  pocket: 56,
  'cut-off': 144,
  'rim-order': 81,
  unreachable: 100,
  supposition: 144,
};

export const ZIP_TECHNIQUES = Object.keys(MOST_CELLS);
export const FIRST_HARD_RANK = ZIP_TECHNIQUES.indexOf('rim-order');

export const zipRepertoire: Repertoire = {
  sides: { min: 5, max: 12 },
  varieties: [WALLS, symmetryOption(true)],
  difficultiesAt: levelsByArea,
  techniquesAt(size) {
    const canBeHard = levelsByArea(size).includes('hard');
    return Object.entries(MOST_CELLS).flatMap(([code, most], rank) =>
      size.rows * size.cols <= most && (canBeHard || rank < FIRST_HARD_RANK) ? [code] : [],
    );
  },
};
