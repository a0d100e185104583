import { expect, test } from 'vitest';
import { generate } from '../../engine';
import { forcedLines, spareClues } from '../../engine/api/setter-aids';
import { cellsOf, randomNumberlink, randomPearl, seeded, solvableZip } from '../support/boards';
import { beside, bruteNumberlink, brutePearl, bruteZip } from '../support/brute-force';

const BRUTE = { zip: bruteZip, pearl: brutePearl, numberlink: bruteNumberlink };
const RANDOM = {
  zip: (below) => solvableZip(below, { rows: 4, cols: 5 }, 2 + below(4), below(4)),
  pearl: randomPearl,
  numberlink: randomNumberlink,
};
const keyOf = (edge) => edge.toSorted((a, b) => a - b).join('-');
const keysOf = ({ kind }, solution) =>
  solution.flatMap((cells) =>
    (kind === 'pearl' ? [...cells, cells[0]] : cells).flatMap((cell, index, all) =>
      index > 0 ? keyOf([all[index - 1], cell]) : [],
    ),
  );

test.each(Object.keys(BRUTE))(
  'the forced lines of a %s are those that every answer has',
  (kind) => {
    const below = seeded(27);
    let partlyForced = 0;
    for (let round = 0; round < 300; round++) {
      const puzzle = RANDOM[kind](below);
      const [first = [], ...others] = BRUTE[kind](puzzle).map((each) => keysOf(puzzle, each));
      const shared = first.filter((key) => others.every((other) => other.includes(key)));
      const { lines, isComplete } = forcedLines(puzzle);
      expect([lines.map(keyOf).sort(), isComplete]).toEqual([shared.sort(), true]);
      partlyForced += Number(others.length > 0 && shared.length > 0);
    }
    expect(partlyForced).toBeGreaterThan(0);
  },
);

const without = (items, item) => items.filter((each) => each !== item);
const SPARE = {
  zip: (puzzle, isUnique) => ({
    cells: puzzle.numbers
      .slice(1, -1)
      .filter((cell) => isUnique({ numbers: without(puzzle.numbers, cell) })),
    walls: puzzle.walls.filter((wall) => isUnique({ walls: without(puzzle.walls, wall) })),
  }),
  pearl: ({ white, black }, isUnique) => ({
    cells: [...white, ...black].filter((cell) =>
      isUnique({ white: without(white, cell), black: without(black, cell) }),
    ),
    walls: [],
  }),
  numberlink: (puzzle, isUnique) => ({
    cells: cellsOf(puzzle).filter((cell) =>
      beside(puzzle, cell).some((next) => {
        const both = puzzle.pairs.filter((pair) => pair.includes(cell) || pair.includes(next));
        const joined = without(without(both.flat(), cell), next);
        const rest = puzzle.pairs.filter((pair) => !both.includes(pair));
        return both.length === 2 && isUnique({ pairs: [...rest, joined] });
      }),
    ),
    walls: [],
  }),
};

test.each(Object.keys(BRUTE))(
  'a clue of a %s is spare if one answer is left without it',
  (kind) => {
    let count = 0;
    for (let seed = 0; seed < 8; seed++) {
      const options = { kind, rows: 5, cols: 5, difficulty: 'easy', walls: true, seed: `${seed}` };
      const { puzzle } = generate(options);
      const isUnique = (changes) => BRUTE[kind]({ ...puzzle, ...changes }).length === 1;
      const [expected, found] = [SPARE[kind](puzzle, isUnique), spareClues(puzzle)];
      expect({ ...found, cells: found.cells.toSorted() }).toEqual({
        ...expected,
        cells: expected.cells.toSorted(),
        isComplete: true,
      });
      count += found.cells.length + found.walls.length;
    }
    expect(count).toBeGreaterThan(0);
  },
);
