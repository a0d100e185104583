import { LIMITS } from '../limits';
import { pairRange } from '../numberlink/scale';
import { DIFFICULTIES, type Difficulty, type KindName, type Size } from '../puzzle';

/** What `generate` can make of one kind at one size. */
export interface Choices {
  /** The lengths allowed for each side, whatever the size asked about. */
  side: { min: number; max: number };
  difficulties: Difficulty[];
  /** Numberlink only. */
  pairs?: { min: number; max: number };
}

/** Smaller boards have no room for one supposition to rest on another. */
const FEWEST_CELLS_FOR_HARD = 36;

export function choicesFor(kind: KindName, size: Size): Choices {
  const isRoomy = size.rows * size.cols >= FEWEST_CELLS_FOR_HARD;
  return {
    side: { ...LIMITS.generatedSide[kind] },
    difficulties: DIFFICULTIES.slice(0, isRoomy ? 4 : 2),
    ...(kind === 'numberlink' && { pairs: pairRange(size) }),
  };
}
