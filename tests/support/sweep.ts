import { choicesFor, LIMITS } from '../../engine';

const OWN_OPTIONS = {
  numberlink: [{}],
  pearl: [{ loop: 'long' }, { loop: 'short' }],
  zip: [{ walls: false }, { walls: true }],
};

/** Every square size of a kind, with its most lopsided rectangles and a nearly square one. */
export function sizesOf(kind) {
  const { min, max } = LIMITS.generatedSide[kind];
  const squares = Array.from({ length: max - min + 1 }, (_, step) => [min + step, min + step]);
  return [...squares, [5, 6], [5, 7], [5, 8], [min, max], [max, min + 1], [8, 11]].map(
    ([rows, cols]) => ({ rows, cols }),
  );
}

/** Every level and own option on offer at a size, and both ends of the pair range. */
export function optionsAt(kind, size) {
  const { difficulties, pairs } = choicesFor(kind, size);
  const byLevel = difficulties.flatMap((difficulty) =>
    OWN_OPTIONS[kind].map((own) => ({ difficulty, ...own })),
  );
  const byPairs = pairs ? [{ pairs: pairs.min }, { pairs: pairs.max }] : [];
  return [...byLevel, ...byPairs].map((options) => ({ kind, ...size, ...options }));
}
