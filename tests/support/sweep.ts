import { choicesFor } from '../../engine';

const OWN_OPTIONS = {
  numberlink: [{}],
  pearl: [{ loop: 'long' }, { loop: 'short' }],
  zip: [{ walls: false }, { walls: true }],
};

/** Every square size of a kind, with its most lopsided rectangles and a nearly square one. */
export function sizesOf(kind) {
  const { min, max } = choicesFor(kind, { rows: 5, cols: 5 }).side;
  const squares = Array.from({ length: max - min + 1 }, (_, step) => [min + step, min + step]);
  return [...squares, [5, 6], [5, 7], [5, 8], [min, max], [max, min + 1], [8, 11]].map(
    ([rows, cols]) => ({ rows, cols }),
  );
}

/** Every level, own option and technique on offer at a size, and both ends of the pair range. */
export function optionsAt(kind, size) {
  const { difficulties, pairs, techniques } = choicesFor(kind, size);
  const layouts = kind !== 'numberlink' ? [{ symmetric: false }, { symmetric: true }] : [{}];
  const owns = OWN_OPTIONS[kind].flatMap((own) => layouts.map((layout) => ({ ...own, ...layout })));
  const byLevel = difficulties.flatMap((difficulty) => owns.map((own) => ({ difficulty, ...own })));
  const byPairs = pairs ? [{ pairs: pairs.min }, { pairs: pairs.max }] : [];
  const byTechnique = techniques.map((technique) => ({ technique }));
  return [...byLevel, ...byPairs, ...byTechnique].map((options) => ({
    kind,
    ...size,
    ...options,
  }));
}
