import { describe, expect, test } from 'vitest';
import { choicesFor, generate, grade, solve, TECHNIQUES } from '../../engine';
import { edgesOfPath } from '../../engine/core/geometry';
import { isWellPaced, Grader } from '../../engine/generation/grader';
import { ZipPropagator, PROBING } from '../../engine/kinds/zip/generator/propagator';
import { ZIP_SCALE } from '../../engine/kinds/zip/teaching';
import { gridOf } from '../../engine/search/grid';
import { bruteZip } from '../support/brute-force';
import { followHints } from '../support/follow-hints';

/** The grader does not know “Room for both”, and needs a supposition in its place. */
const asGraded = (code) => (code === 'no-room' ? 'supposition' : code);
const CODES = [
  ...new Set(TECHNIQUES.filter(({ kind }) => kind === 'zip').map(({ code }) => asGraded(code))),
];

function make(rows, cols, options = {}) {
  const made = generate({ kind: 'zip', rows, cols, seed: 'test', ...options });
  if (!made.ok) throw new Error(made.reason.message);
  return made;
}

const many = (count, rows, cols, options) =>
  Array.from({ length: count }, (_, seed) => make(rows, cols, { ...options, seed: `${seed}` }));

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function isSymmetric({ rows, cols, numbers, walls }) {
  const picture = (map) => {
    const image = (cell) => map(Math.floor(cell / cols), cell % cols).join();
    const marks = [...numbers.map(image), ...walls.map((wall) => wall.map(image).sort().join('|'))];
    return marks.sort().join(' ');
  };
  return [
    (row, col) => [rows - 1 - row, cols - 1 - col],
    (row, col) => [row, cols - 1 - col],
    (row, col) => [rows - 1 - row, col],
  ].some((map) => picture(map) === picture((row, col) => [row, col]));
}

const turnShare = (path) =>
  path.slice(2).filter((cell, index) => cell - path[index + 1] !== path[index + 1] - path[index])
    .length /
  (path.length - 2);

function graderOf({ puzzle, solution: [path] }) {
  const lines = new Set(edgesOfPath(path).map((edge) => gridOf(puzzle).idOf(edge)));
  return new Grader(puzzle, ZIP_SCALE, { lines, isOnly: true });
}

/** The place in the catalogue of the hardest technique that the hints show. They reveal nothing. */
function hardestHinted(puzzle) {
  const { hints } = followHints(puzzle);
  expect(hints.filter(({ type }) => type !== 'deduction')).toEqual([]);
  const steps = hints.flatMap((hint) => hint.steps);
  return Math.max(...steps.map(({ technique }) => CODES.indexOf(asGraded(technique))));
}

describe.each([false, true])('with walls %s', (walls) => {
  test.each([
    [5, 5, 'easy', 'order'],
    [5, 6, 'medium', 'cut-off'],
    [6, 6, 'hard', 'supposition'],
    [7, 7, 'expert', undefined],
    [8, 8, 'hard', 'supposition'],
    [12, 5, 'medium', 'cut-off'],
    [12, 12, 'easy', 'order'],
  ])('a %i by %i board that is %s is all that it should be', (rows, cols, difficulty, ceiling) => {
    for (const symmetric of [undefined, false]) {
      const made = make(rows, cols, { difficulty, walls, symmetric });
      const { puzzle, solution } = made;
      expect(solve(puzzle)).toMatchObject({ status: 'unique', solutions: [solution] });
      expect([made.difficulty, grade(puzzle)]).toEqual([difficulty, difficulty]);
      expect(isWellPaced(graderOf(made).run(), rows * cols - 1)).toBe(true);
      if (symmetric !== false) expect(isSymmetric(puzzle)).toBe(true);
      expect(puzzle.walls.length > 0).toBe(walls);
      expect(turnShare(solution[0])).toBeGreaterThanOrEqual(0.42);
      expect(turnShare(solution[0])).toBeLessThanOrEqual(0.55);
      if (ceiling) expect(hardestHinted(puzzle)).toBeLessThanOrEqual(CODES.indexOf(ceiling));
    }
  });

  test('a brute force finds only the path given', () => {
    for (const { puzzle, solution } of [
      ...many(6, 5, 5, { walls }),
      ...many(2, 6, 6, { walls, difficulty: 'hard' }),
    ])
      expect(bruteZip(puzzle)).toEqual([solution]);
  });

  test('figures vary, with about as many clues as a daily', () => {
    const puzzles = many(16, 7, 7, { walls, difficulty: 'easy' }).map(({ puzzle }) => puzzle);
    expect(puzzles.every(isSymmetric)).toBe(true);
    const figures = puzzles.map((each) => `${each.numbers.toSorted()} ${each.walls}`);
    expect(new Set(figures).size).toBeGreaterThan(12);
    const counts = ['numbers', 'walls'].map((key) =>
      median(puzzles.map((each) => each[key].length)),
    );
    (walls ? [10, 12] : [12, 0]).forEach((daily, index) =>
      expect(Math.abs(counts[index] - daily)).toBeLessThanOrEqual(2),
    );
  });

  test.each(CODES)('a board can need %s and nothing harder', (technique) => {
    const made = make(6, 6, { walls, technique });
    expect(solve(made.puzzle).status).toBe('unique');
    expect(isSymmetric(made.puzzle)).toBe(true);
    expect(grade(made.puzzle)).toBe(made.difficulty);
    expect(graderOf(made).run().hardest).toBe(technique);
    expect(CODES[hardestHinted(made.puzzle)]).toBe(technique);
  });
});

test('every technique is on offer, in the order of the catalogue', () => {
  expect(choicesFor('zip', { rows: 6, cols: 6 }).techniques).toEqual(CODES);
});

test('a free layout is seldom symmetric', () => {
  const boards = many(12, 6, 6, { symmetric: false, difficulty: 'easy' });
  expect(boards.filter(({ puzzle }) => isSymmetric(puzzle)).length).toBeLessThan(4);
});

test('a seed gives the same board again, and another seed another', () => {
  expect(make(7, 7)).toEqual(make(7, 7));
  expect(make(7, 7)).not.toEqual(make(7, 7, { seed: 'other' }));
});

test('the propagator gets exactly as far as the techniques that it stands in for', () => {
  for (const made of [...many(6, 6, 6), ...many(3, 7, 7, { walls: true })]) {
    const grid = gridOf(made.puzzle);
    const [isNumbered, isWalled] = [new Uint8Array(grid.cellCount), new Uint8Array(grid.edgeCount)];
    for (const cell of made.puzzle.numbers) isNumbered[cell] = 1;
    for (const wall of made.puzzle.walls) isWalled[grid.idOf(wall)] = 1;
    const propagator = new ZipPropagator(grid, { isNumbered, isWalled, symmetries: [] });
    for (let strength = 0; strength < PROBING; strength++) {
      propagator.start(made.solution[0]);
      propagator.deduce(strength);
      expect(grid.cellCount - 1 - propagator.missing).toBe(
        graderOf(made).run(CODES[strength]).drawn,
      );
    }
  }
});
