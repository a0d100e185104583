import type { Difficulty, Size } from '../../../core/puzzle';

/** The pair count that each level gets by default. Fewer pairs mean longer paths. */
export function pairsByLevel({ rows, cols }: Size): Record<Difficulty, number> {
  // A hard path is about 7 cells long on a 5x5, and 13 on a 15x15.
  const hard = Math.round((100 * rows * cols) / (400 + 31 * (rows + cols)));
  const gap = Math.max(1, Math.floor(hard / 5));
  return {
    easy: hard + 2 * gap,
    medium: hard + gap,
    hard,
    expert: hard - Math.max(1, Math.floor(hard / 7)),
  };
}

/** With fewer pairs a unique board is too rare to find, and with more the paths are stubs. */
export function pairRange(size: Size) {
  const { easy, hard, expert } = pairsByLevel(size);
  const min = Math.min(
    expert,
    Math.floor((hard * 5) / 6),
    hard <= 10 ? Math.max(4, hard - 3) : hard,
  );
  return { min, max: Math.max(easy, Math.floor((size.rows * size.cols) / 4)) };
}
