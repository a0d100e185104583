import { expect, test } from 'vitest';
import { generate, hint, solve } from '../../engine';
import { hintBeyond } from '../../engine/api/hint';
import { distance, edgesOfPath, withoutEdges } from '../../engine/core/geometry';
import { EXAMPLE } from '../../engine/doors/kinds';
import { HEAVY_KINDS } from '../../engine/kinds/heavy';
import {
  edgesOf,
  ONE_PATH,
  seeded,
  shuffled,
  solvableZip,
  TWO_PATHS,
  zip,
} from '../support/boards';
import { beside, bruteZip } from '../support/brute-force';
import { followHints } from '../support/follow-hints';

const NO_MARKS = { lines: [], crosses: [] };
const drawn = (...path) => ({ lines: edgesOfPath(path), crosses: [] });

const sentencesOf = ({ steps }) => steps.map(({ reason }) => reason.message);
test('the next move is told by why each other way fails, and goes on only while it is forced', () => {
  const next = hint(ONE_PATH, drawn(0, 1), { nextMove: true });
  expect(next).toMatchObject({
    type: 'deduction',
    lines: [
      [1, 2],
      [2, 5],
    ],
    crosses: [[1, 4]],
  });
  expect(sentencesOf(next)).toEqual([
    'Going down would leave the lit corner with one way in and no way out.',
    'From the lit cell the line has only one way on: right.',
    'From the lit corner the line has only one way on: down.',
  ]);
});

test('the easiest technique is taken, nearest to the line that was last drawn', () => {
  const { puzzle } = generate({ kind: 'numberlink', rows: 9, cols: 9, seed: 'near' });
  const [answer] = solve(puzzle).solutions;
  const placeOfHint = (marks) => hint(puzzle, marks).steps[0].reason.cells[0];
  const places = answer.map((path) => placeOfHint(drawn(...path.slice(0, 2))));
  const totalGap = (cells) =>
    answer.reduce((sum, path, index) => sum + distance(puzzle, cells[index], path[1]), 0);
  expect(new Set(places).size).toBeGreaterThan(2);
  // No one of those places would have been as near to all the lines.
  for (const place of places)
    expect(totalGap(places)).toBeLessThan(totalGap(places.map(() => place)));
});

test('a mistake shows the shortest reason that it fails, from the board as it then was', () => {
  const { steps } = hint(ONE_PATH, drawn(0, 1, 4, 5, 2));
  expect(steps).toMatchObject([
    {
      supposed: true,
      lines: [[1, 4]],
      uses: { lines: [[0, 1]] },
      reason: { code: 'stranded', cells: [2] },
    },
  ]);
  expect(sentencesOf(hint(ONE_PATH, drawn(0, 3)))).toEqual(['Going down would go through a wall.']);
});

test('a wrong turn comes first, with how far to go back', () => {
  expect(hint(ONE_PATH, drawn(0, 1, 4, 3, 6))).toMatchObject({
    type: 'mistake',
    lines: [[1, 4]],
    reason: {
      code: 'wrong-turn',
      cells: [1, 4],
      message: 'Going down here is wrong, so go back 3 cells.',
    },
  });
  expect(hint(ONE_PATH, { lines: [], crosses: [[8, 7]] })).toMatchObject({
    type: 'mistake',
    crosses: [[7, 8]],
  });
});

test('the way back is counted along the player’s line, not the proved pieces that it meets', () => {
  const proved = [
    [3, 4],
    [3, 6],
  ];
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

test('a path is blamed at its first move that no answer has, and never before', () => {
  const below = seeded(9);
  for (let round = 0; round < 150; round++) {
    const puzzle = solvableZip(below, { rows: 4, cols: 4 + below(2) }, 2 + below(4), below(4));
    const answers = bruteZip(puzzle).map(([path]) => path);
    const path = answers[below(answers.length)].slice(0, 1 + below(10));
    for (let extra = below(4); extra > 0; extra--)
      path.push(
        ...shuffled(
          below,
          beside(puzzle, path.at(-1)).filter((cell) => !path.includes(cell)),
        ).slice(0, 1),
      );
    const turn = path.findIndex(
      (_, end) =>
        !answers.some((answer) =>
          path.slice(0, end + 1).every((cell, index) => cell === answer[index]),
        ),
    );
    const { type, reason } = hint(puzzle, drawn(...path), { nextMove: true });
    if (turn === -1) expect(type).not.toBe('mistake');
    else
      expect(reason).toMatchObject({
        code: 'wrong-turn',
        cells: path.slice(turn - 1, turn + 1),
        values: { back: path.length - turn },
      });
  }
});

test('a player who leaves a revealed answer for another is taught from their own', () => {
  const revealed = [[0, 1]];
  expect(hintBeyond(TWO_PATHS, drawn(0, 3), revealed)).toMatchObject({
    type: 'deduction',
    dropsProved: true,
  });
});

test('a supposition keeps the fields that a program may have read', () => {
  const { puzzle, marks } = HEAVY_KINDS.zip.teaching.techniques.at(-1).example;
  const { reason, supposition, asides } = hint(puzzle, marks);
  expect(reason.code).toBe('supposition');
  expect([...supposition.lines, ...supposition.crosses]).toContainEqual(supposition.edge);
  expect(asides).toEqual(expect.any(Array));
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
