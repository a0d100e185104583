import { expect, test } from 'vitest';
import { choicesFor, generate, grade } from '../../engine';
import { edgesOfPath } from '../../engine/core/geometry';
import { numberlinkTeaching } from '../../engine/kinds/numberlink/teaching';
import { gridOf } from '../../engine/search/grid';
import { bruteNumberlink } from '../support/brute-force';
import { followHints } from '../support/follow-hints';
import { searchFindsOther } from '../support/numberlink-linkages';
import { styleOf } from '../support/numberlink-style';

const CODES = numberlinkTeaching.techniques.map(({ code }) => code);

function make(rows, cols, options, seed = 0) {
  const made = generate({
    kind: 'numberlink',
    rows,
    cols,
    seed: `${seed}`,
    ...options,
  });
  expect(made.ok).toBe(true);
  expect(made.puzzle).toMatchObject({ rows, cols });
  return made;
}

const several = (count, ...order) =>
  Array.from({ length: count }, (_, seed) => make(...order, seed));
const hardestOf = (hints) =>
  CODES.findLast((code) =>
    hints.some(({ steps }) => steps.some(({ technique }) => technique === code)),
  );
const linesAlong = (puzzle, paths) =>
  paths.flatMap(edgesOfPath).map((edge) => gridOf(puzzle).idOf(edge));

test('a board has one linkage even if cells may stay empty', () => {
  for (const { puzzle } of [...several(8, 5, 5, {}), ...several(4, 6, 5, { difficulty: 'easy' })])
    expect(bruteNumberlink(puzzle, { mustFill: false })).toHaveLength(1);
  for (const { puzzle, solution } of [...several(4, 10, 10, { pairs: 7 }), make(7, 16, {})])
    expect(searchFindsOther(puzzle, linesAlong(puzzle, solution))).toBe(false);
});

test('hard 10x10 boards have the style of published ones, and their labels are in no order', () => {
  const boards = several(16, 10, 10, { difficulty: 'hard' });
  const { pairs, short, rim, winding } = styleOf(boards);
  expect(pairs).toBe(7);
  expect(short).toBeLessThanOrEqual(0.06);
  expect(rim).toBeLessThanOrEqual(0.25);
  expect(winding).toBeGreaterThanOrEqual(1.65);
  const placeOfOne = ({ puzzle }) =>
    puzzle.pairs.filter(([end]) => end < puzzle.pairs[0][0]).length;
  expect(new Set(boards.map(placeOfOne)).size).toBeGreaterThan(3);
});

test.each(['easy', 'medium', 'hard', 'expert'])('%s boards are graded as made', (difficulty) => {
  for (const made of [make(8, 8, { difficulty }), make(9, 7, { difficulty })]) {
    expect([made.difficulty, grade(made.puzzle)]).toEqual([difficulty, difficulty]);
    if (difficulty === 'expert') continue;
    const { hints } = followHints(made.puzzle);
    expect(hints.map(({ type }) => type)).not.toContain('reveal');
    if (difficulty === 'easy') expect(CODES.slice(0, 4)).toContain(hardestOf(hints));
  }
});

test('a count of pairs is met from the fewest to the most, and a seed gives the same board again', () => {
  const fewestAt = (side) => choicesFor('numberlink', { rows: side, cols: side }).pairs.min;
  expect([10, 12, 15, 20].map(fewestAt)).toEqual([7, 8, 11, 14]);
  for (const pairs of Object.values(choicesFor('numberlink', { rows: 9, cols: 6 }).pairs)) {
    const made = make(9, 6, { pairs });
    expect(made.puzzle.pairs).toHaveLength(pairs);
    expect(grade(made.puzzle)).toBe(made.difficulty);
    expect(make(9, 6, { pairs })).toEqual(made);
  }
});

test.each(CODES)('a board can be made to need %s, and nothing harder', (technique) => {
  const side = [6, 7, 8, 9].find((each) =>
    choicesFor('numberlink', { rows: each, cols: each }).techniques.includes(technique),
  );
  const { hints } = followHints(make(side, side, { technique }).puzzle);
  expect(hints.map(({ type }) => type)).not.toContain('reveal');
  expect(hardestOf(hints)).toBe(technique);
});
