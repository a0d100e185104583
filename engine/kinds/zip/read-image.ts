import type { Box } from '../../core/box';
import { orRefusal, type Refusal } from '../../core/reason';
import { findBoard } from '../../image/find-board';
import type { Pixels } from '../../image/pixels';
import { countDoubts, type Doubts, type Rules } from '../../image/sightings';
import { Budget } from '../../search/search';
import { ZIP_SIZING, type ZipPuzzle } from './puzzle';
import { countPaths } from './solve';

export interface ImageReading {
  puzzle: ZipPuzzle;
  /** Where the board is, as shares of the image's width and height. */
  box: Box;
  /** Absent if the reading is certain. */
  doubts?: Doubts;
}

/** A reading, with the board cut out of the image for the user to compare it with. */
export type PicturedReading = ImageReading & { picture: string };

const CHECK_NODES = 5000;

const RULES: Rules = {
  sizing: ZIP_SIZING,
  // One path does not prove a reading right, but any other count is a sign that it is wrong.
  faultOf: (board) =>
    (countPaths({ kind: 'zip', ...board }, new Budget(CHECK_NODES)) ?? 1) === 1
      ? undefined
      : 'It does not have exactly one path, so something may be misread.',
};

/** Reads a Zip board from a screenshot. */
export function readImage(pixels: Pixels): ({ ok: true } & ImageReading) | Refusal {
  return orRefusal(() => {
    const { board, box, doubts } = findBoard(pixels, RULES);
    const puzzle: ZipPuzzle = { kind: 'zip', ...board };
    return { puzzle, box, ...(countDoubts(doubts) > 0 && { doubts }) };
  });
}
