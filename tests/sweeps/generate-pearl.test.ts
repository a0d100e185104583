import { describe, expect, test } from 'vitest';
import { choicesFor, generate, grade, solve, TECHNIQUES } from '../../engine';
import { edgesOfLoop } from '../../engine/core/geometry';
import { isWellPaced, Grader } from '../../engine/generation/grader';
import { PEARL_SCALE } from '../../engine/kinds/pearl/teaching';
import { gridOf } from '../../engine/search/grid';
import { quantile } from '../bench/measure';
import { brutePearl } from '../support/brute-force';
import { followHints } from '../support/follow-hints';
import { styleOf, symmetriesOf } from '../support/pearl-style';

const LEVELS = ['easy', 'medium', 'hard', 'expert'];
const CODES = TECHNIQUES.filter(({ kind }) => kind === 'pearl').map(({ code }) => code);

function make(rows, cols, options) {
  const made = generate({ kind: 'pearl', rows, cols, seed: 'test', ...options });
  expect(made.ok).toBe(true);
  expect(solve(made.puzzle).status).toBe('unique');
  expect(grade(made.puzzle)).toBe(made.difficulty);
  return made;
}

function graderOf({ puzzle, solution: [loop] }) {
  const lines = new Set(edgesOfLoop(loop).map((edge) => gridOf(puzzle).idOf(edge)));
  return new Grader(puzzle, PEARL_SCALE, { lines, isOnly: true }).run();
}

function hardestHinted(puzzle, drawsCrosses) {
  const { hints } = followHints(puzzle, { drawsCrosses });
  expect(hints.filter(({ type }) => type !== 'deduction')).toEqual([]);
  const steps = hints.flatMap((hint) => hint.steps);
  return Math.max(...steps.map(({ technique }) => CODES.indexOf(technique)));
}

test('the scale lists the catalogue’s techniques in its order', () => {
  expect([...PEARL_SCALE.tiers.flat().map(({ code }) => code), 'supposition']).toEqual(CODES);
});

test('a seed gives the same puzzle again, and another seed another', () => {
  const [first, again, other] = ['a', 'a', 'b'].map((seed) => make(8, 8, { seed }).puzzle);
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

describe.each(LEVELS)('%s', (difficulty) => {
  test('a small board has one answer by brute force', () => {
    for (const loop of ['long', 'short'])
      expect(brutePearl(make(5, 6, { difficulty, loop }).puzzle)).toHaveLength(1);
  });

  test.each([
    [10, 10, 'long', false],
    [10, 10, 'long', true],
    [7, 12, 'short', false],
    [9, 7, 'short', true],
  ])(
    '%i by %i, %s, symmetric %s: is of that level, and well paced',
    (rows, cols, loop, symmetric) => {
      const made = make(rows, cols, { difficulty, loop, symmetric });
      expect(made.difficulty).toBe(difficulty);
      expect(symmetriesOf(made.puzzle).length > 0).toBe(symmetric);
      expect(styleOf(made).loop > 0.75).toBe(loop === 'long');
      expect(isWellPaced(graderOf(made), made.solution[0].length)).toBe(true);
      const beyond = { easy: 'short-loop', medium: 'crossings' }[difficulty];
      if (difficulty !== 'expert')
        expect(hardestHinted(made.puzzle, false)).toBeLessThan(
          beyond ? CODES.indexOf(beyond) : CODES.length,
        );
    },
  );
});

test('boards have the published proportions, and no large bare region', () => {
  const boards = [...'abcdefghijklmno'].map((seed, index) =>
    styleOf(make(10, 10, { seed, difficulty: LEVELS[index % 3] })),
  );
  const large = styleOf(make(20, 20, { difficulty: 'hard' }));
  for (const [figure, least, most] of [
    ['pearls', 0.22, 0.24],
    ['black', 0.36, 0.46],
    ['loop', 0.82, 0.88],
    ['on rim', 0.25, 0.36],
    ['touch unlike', 0, 0.2],
  ]) {
    const median = quantile(
      boards.map((style) => style[figure]),
      0.5,
    );
    expect(median, figure).toBeGreaterThanOrEqual(least);
    expect(median, figure).toBeLessThanOrEqual(most);
  }
  for (const { bare, pearls } of [...boards, large]) {
    expect(bare).toBeLessThan(16);
    expect(Math.abs(pearls - 0.23)).toBeLessThan(0.021);
  }
});

test.each(CODES)('a puzzle can be made to need %s and nothing harder', (technique) => {
  const [rows, cols] = [
    [10, 10],
    [6, 6],
    [5, 6],
    [5, 5],
  ].find(([rows, cols]) => choicesFor('pearl', { rows, cols }).techniques.includes(technique));
  const made = make(rows, cols, { technique });
  expect(graderOf(made).hardest).toBe(technique);
  for (const drawsCrosses of [true, false])
    expect(CODES[hardestHinted(made.puzzle, drawsCrosses)]).toBe(technique);
});
