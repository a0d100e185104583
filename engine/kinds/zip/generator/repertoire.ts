import { levelsByArea, symmetryOption, type Repertoire } from '../../../generation/repertoire';
import { WALLS } from '../options';

/** Each technique, easiest first, with the most cells on which a board that needs it is soon found. */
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
