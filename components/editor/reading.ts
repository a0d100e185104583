import type { Draft } from '../../engine/doors/daily';
import type { Reading } from '../host/services';

export const puzzleIn = (reading: Reading | undefined) =>
  reading?.state === 'board' ? reading.puzzle : undefined;

/** As much of a board as could be read. */
export const draftIn = (reading: Reading | undefined): Draft | undefined =>
  reading?.state === 'doubt' ? reading.draft : puzzleIn(reading);
