import { expect, test } from 'vitest';
import { check, grade, hint, solve } from '../../engine';
import { hintBeyond } from '../../engine/api/hint';
import { directionOf, edgeKey, edgesOfPath, withoutEdges } from '../../engine/core/geometry';
import { EXAMPLE } from '../../engine/doors/daily';
import { pathOfTrace } from '../../engine/kinds/zip/trace';
import {
  edgesOf,
  ONE_PATH,
  seeded,
  shuffled,
  solvableZip,
  TWO_PATHS,
  zip,
} from '../support/boards';
import { bruteZip } from '../support/brute-force';
import { followHints } from '../support/follow-hints';

const NO_MARKS = { lines: [], crosses: [] };
const drawn = (...path) => ({ lines: edgesOfPath(path), crosses: [] });

test('a move from the end of the player’s line is told in the direction that they draw it', () => {
  const path = solve(EXAMPLE).solutions[0][0];
  const told = path.slice(1).flatMap((next, index) => {
    const { lines, reason } = hint(EXAMPLE, drawn(...path.slice(0, index + 1)));
    const move = [path[index], next];
    return lines.length === 1 && edgeKey(lines[0]) === edgeKey(move) ? [{ move, reason }] : [];
  });
  expect(told.length).toBeGreaterThan(10);
  for (const { move, reason } of told)
    expect(reason.message).toContain(`must go ${directionOf(move)}`);
});

test('the first hint is a direct step from the head, in one sentence', () => {
  expect(hint(ONE_PATH, NO_MARKS)).toMatchObject({
    type: 'deduction',
    lines: [[0, 1]],
    reason: {
      code: 'ways-out',
      cells: [0],
      message: 'The 1 has only one way left, so the line must go right.',
    },
  });
});

test('a wrong turn comes first, with how far to go back', () => {
  expect(hint(ONE_PATH, drawn(0, 1, 4, 3, 6))).toMatchObject({
    type: 'mistake',
    lines: [[1, 4]],
    reason: {
      code: 'wrong-turn',
      cells: [1, 4],
      message: 'Going down from row 1, column 2 is wrong, so go back 3 cells.',
    },
  });
  expect(hint(ONE_PATH, { lines: [], crosses: [[8, 7]] })).toMatchObject({
    type: 'mistake',
    crosses: [[7, 8]],
  });
});

test('the way back is counted along the player’s line, not the proved pieces that it meets', () => {
  const proved = {
    lines: [
      [3, 4],
      [3, 6],
    ],
    crosses: [],
  };
  expect(hintBeyond(ONE_PATH, drawn(0, 1, 4), proved).reason.message).toMatch(/go back 1 cell\.$/);
});

test('with two solutions, neither is a mistake, and choosing between them is a reveal', () => {
  for (const [path] of bruteZip(TWO_PATHS)) {
    expect(hint(TWO_PATHS, drawn(...path.slice(0, 3))).type).toBe('deduction');
    expect(hint(TWO_PATHS, drawn(...path)).type).toBe('done');
  }
  const reveals = followHints(TWO_PATHS).hints.filter(({ type }) => type === 'reveal');
  expect(reveals.map(({ reason }) => reason.message)).toEqual([
    expect.stringContaining('revealed'),
  ]);
});

test.each([
  ['checkerboard', zip(3, 3, [0, 1]), NO_MARKS],
  ['size', zip(1, 1, [0]), NO_MARKS],
  ['bad-line', ONE_PATH, drawn(0, 8)],
  ['bad-line', ONE_PATH, undefined],
])('says why no hint can be given: %s', (code, puzzle, marks) => {
  expect(hint(puzzle, marks)).toMatchObject({ type: 'mistake', lines: [], reason: { code } });
});

test('a deduction holds in every solution that fits the marks, even on ambiguous boards', () => {
  const below = seeded(6);
  for (let round = 0; round < 400; round++) {
    const puzzle = solvableZip(below, { rows: 5, cols: 5 + below(2) }, 3 + below(4), below(6));
    let truths = bruteZip(puzzle).map(([path]) => new Set(edgesOfPath(path).map(edgeKey)));
    for (const { type, lines, crosses, reason } of followHints(puzzle).hints) {
      const fitting = truths.filter(
        (truth) =>
          lines.every((edge) => truth.has(edgeKey(edge))) &&
          !crosses.some((edge) => truth.has(edgeKey(edge))),
      );
      if (type === 'deduction') expect(fitting.length, reason.message).toBe(truths.length);
      truths = fitting;
    }
    expect(truths).toHaveLength(1);
  }
});

test('hints use every tier, agree with the grade, and draw a supposition’s chain', () => {
  const below = seeded(7);
  const tiers = {
    direct: ['ways-out', 'loop', 'order'],
    wholeBoard: ['early-finish', 'pocket', 'bottleneck', 'checkerboard'],
    supposition: ['supposition'],
    reveal: ['reveal'],
  };
  const gradesAllowed = {
    direct: ['easy'],
    wholeBoard: ['medium'],
    supposition: ['medium', 'hard', 'expert'],
    reveal: ['expert'],
  };
  const used = new Set();
  for (let round = 0; round < 1500; round++) {
    const puzzle = solvableZip(below, { rows: 6, cols: 6 }, 4 + below(5), below(10));
    if (solve(puzzle).status !== 'unique') continue;
    const { hints, lines } = followHints(puzzle);
    expect(check(puzzle, lines)).toEqual([]);
    const codes = hints.map(({ reason }) => reason.code);
    const deepest = Object.keys(tiers).findLast((tier) =>
      tiers[tier].some((code) => codes.includes(code)),
    );
    expect(gradesAllowed[deepest], JSON.stringify(puzzle)).toContain(grade(puzzle));
    for (const { reason, supposition } of hints) {
      used.add(reason.code);
      expect(reason.message).toMatch(/^[A-Z][^.]+\.$/);
      if (reason.code === 'supposition')
        expect([...supposition.lines, ...supposition.crosses]).toContainEqual(supposition.edge);
    }
  }
  followHints(
    zip(
      4,
      4,
      [13, 12],
      [
        [9, 13],
        [1, 5],
        [6, 7],
      ],
    ),
  ).hints.forEach(({ reason }) => used.add(reason.code));
  expect([...used]).toEqual(
    expect.arrayContaining([...tiers.direct, ...tiers.wholeBoard, ...tiers.supposition]),
  );
});

test('from any right marks, a hint adds new line and nothing wrong', () => {
  const below = seeded(8);
  const answer = edgesOfPath(solve(EXAMPLE).solutions[0][0]);
  const unused = withoutEdges(edgesOf(EXAMPLE), answer);
  for (let round = 0; round < 100; round++) {
    const marks = {
      lines: shuffled(below, answer).slice(0, below(47)),
      crosses: shuffled(below, unused).slice(0, below(20)),
    };
    const { lines, crosses } = hint(EXAMPLE, marks);
    expect(lines.length).toBeGreaterThan(0);
    expect(withoutEdges(lines, marks.lines)).toEqual(lines);
    expect([withoutEdges(lines, answer), withoutEdges(crosses, unused)]).toEqual([[], []]);
  }
});

test('without connectors, the line is the order of the filled cells that follows its guide', () => {
  const trace = { filled: [0, 1, 3, 4], links: [] };
  expect(pathOfTrace(TWO_PATHS, trace, [[0, 3]])).toEqual([0, 3, 4, 1]);
  expect(pathOfTrace(TWO_PATHS, trace, [[], [0, 1, 2]])).toEqual([0, 1, 4, 3]);
  expect(pathOfTrace(TWO_PATHS, { ...trace, links: edgesOfPath([0, 3, 4, 1]) }, [[0, 1]])).toEqual([
    0, 3, 4, 1,
  ]);
});
