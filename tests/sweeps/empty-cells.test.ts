import { expect, test } from 'vitest';
import { check, generate, hint, solve } from '../../engine';
import { edgeKey, edgesOfPath } from '../../engine/core/geometry';
import { edgesOf, randomNumberlink, seeded, shuffled } from '../support/boards';
import { bruteNumberlink, statusOf } from '../support/brute-force';
import { checkTeaching, fittingAmong } from '../support/part-played';

const below = seeded(15);
const linkagesOf = (puzzle) => bruteNumberlink(puzzle, { mustFill: false });
const keysOf = (lines) => lines.map(edgeKey).sort().join();

/** Pairs of neighbours hem the others in, so that some boards have one answer with holes in it. */
function crowded() {
  const [rows, cols] = [3 + below(2), 3 + below(3)];
  const pairs = [];
  for (const edge of shuffled(below, edgesOf({ rows, cols })).slice(0, below(8)))
    if (!edge.some((cell) => pairs.flat().includes(cell))) pairs.push(edge);
  const free = [...Array(rows * cols).keys()].filter((cell) => !pairs.flat().includes(cell));
  const ends = shuffled(below, free);
  for (let more = 1 + below(3); more > 0 && ends.length > 1; more--) pairs.push(ends.splice(0, 2));
  return { kind: 'numberlink', rows, cols, pairs };
}
const boards = Array.from({ length: 1200 }, (_, index) => ({
  ...(index % 4 ? crowded() : randomNumberlink(below)),
  emptyCells: true,
})).filter(({ rows, cols }) => rows * cols <= 20);

test('where cells may stay empty, solve agrees with the brute force', () => {
  const met = { none: 0, unique: 0, multiple: 0, 'unique with a hole': 0 };
  for (const puzzle of boards) {
    const [all, { status, solutions }] = [linkagesOf(puzzle), solve(puzzle)];
    expect(status, JSON.stringify(puzzle)).toBe(statusOf(all));
    expect(all).toEqual(expect.arrayContaining(solutions));
    expect(new Set(solutions.map(String)).size).toBe(Math.min(2, all.length));
    met[status]++;
    if (status === 'unique' && all[0].flat().length < puzzle.rows * puzzle.cols)
      met['unique with a hole']++;
  }
  for (const [sort, count] of Object.entries(met)) expect(count, sort).toBeGreaterThan(10);
});

test('check passes just the linkages, and no stray line beside one', () => {
  for (const puzzle of boards.slice(0, 200)) {
    const answers = linkagesOf(puzzle).map((paths) => paths.flatMap(edgesOfPath));
    const known = new Set(answers.map(keysOf));
    for (const lines of answers.slice(0, 5)) {
      expect(check(puzzle, lines)).toEqual([]);
      const others = edgesOf(puzzle).filter((edge) => !lines.map(edgeKey).includes(edgeKey(edge)));
      for (const changed of [lines.slice(1), ...others.map((edge) => [...lines, edge])])
        expect(check(puzzle, changed).length === 0).toBe(known.has(keysOf(changed)));
    }
  }
});

test('every deduction holds in every linkage, by steps that the checker proves', () => {
  const generated = [6, 7, 8].map((side) => ({
    ...generate({ kind: 'numberlink', rows: side, cols: side, seed: 'gaps' }).puzzle,
    emptyCells: true,
  }));
  const used = new Set();
  for (const puzzle of [...boards.slice(0, 400), ...generated]) {
    const solutions = generated.includes(puzzle) ? solve(puzzle).solutions : linkagesOf(puzzle);
    if (solutions.length === 0) continue;
    const fitting = fittingAmong(solutions);
    for (const given of checkTeaching(below, puzzle, solutions[0], 2)) {
      expect(given.type === 'mistake', JSON.stringify(puzzle)).toBe(
        fitting(given.marks).length === 0,
      );
      if (given.type === 'deduction')
        expect(fitting(given.marks).every((each) => fitting(given).includes(each))).toBe(true);
      for (const { technique } of given.steps) used.add(technique);
    }
    const last = solutions.at(-1).flatMap(edgesOfPath);
    expect(hint(puzzle, { lines: last, crosses: [] }).type).toBe('done');
  }
  expect([...used]).toEqual(expect.arrayContaining(['ways-out', 'mismatch', 'diagonal']));
  expect(used).not.toContain('unreachable');
});
