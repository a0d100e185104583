import { expect, test } from 'vitest';
import { generate } from '../../engine';
import { numberlinkTeaching } from '../../engine/kinds/numberlink/teaching';
import { randomNumberlink, seeded } from '../support/boards';
import { beside, bruteNumberlink } from '../support/brute-force';
import { checkTeaching, fittingAmong } from '../support/part-played';

const { techniques } = numberlinkTeaching;
const NO_U_TURN = ['u-turn', 'diagonal', 'hug-rim', 'blocked-turn'];

/** Whether two cells of a path are neighbours though at least three moves apart, and at most `most`. */
const hasShortCut = (puzzle, solution, most = Infinity) =>
  solution.some((path) =>
    path.some((cell, place) =>
      path.slice(place + 3, place + most + 1).some((other) => beside(puzzle, cell).includes(other)),
    ),
  );

test('generated boards are finished with no reveal, by steps that the checker proves', () => {
  const below = seeded(1);
  for (const side of [6, 7, 8, 9])
    for (const difficulty of ['easy', 'hard', 'expert']) {
      const options = { kind: 'numberlink', rows: side, cols: side, seed: 'teach', difficulty };
      const { puzzle, solution } = generate(options);
      const hints = checkTeaching(below, puzzle, solution, 2);
      expect(hints.map(({ type }) => type)).not.toContain('reveal');
    }
});

test('deductions hold in every answer, and assume no short cut only where there is none', () => {
  const below = seeded(2);
  const met = { ambiguous: 0, withUTurn: 0, assumed: 0 };
  // Random boards seldom call for the harder techniques, so the small examples join them.
  const puzzles = [
    ...Array.from({ length: 250 }, () => randomNumberlink(below)),
    ...techniques.map(({ example }) => example.puzzle).filter(({ rows }) => rows <= 6),
  ];
  for (const puzzle of puzzles) {
    const solutions = bruteNumberlink(puzzle);
    if (solutions.length === 0) continue;
    const [isOnly, hasUTurn] = [solutions.length === 1, hasShortCut(puzzle, solutions[0], 3)];
    if (!isOnly) met.ambiguous++;
    else if (hasUTurn) met.withUTurn++;
    const fitting = fittingAmong(solutions);
    for (const given of checkTeaching(below, puzzle, solutions[0], 2)) {
      if (given.type === 'mistake') expect(fitting(given.marks)).toEqual([]);
      if (given.type === 'deduction')
        expect(fitting(given.marks).every((each) => fitting(given).includes(each))).toBe(true);
      for (const { technique } of given.steps) {
        if (NO_U_TURN.includes(technique))
          expect(isOnly && !hasUTurn && ++met.assumed).toBeTruthy();
        if (technique === 'beside') expect(isOnly && !hasShortCut(puzzle, solutions[0])).toBe(true);
      }
    }
  }
  for (const [sort, count] of Object.entries(met)) expect(count, sort).toBeGreaterThan(5);
});
