import { expect, test } from 'vitest';
import { check, formatPuzzle, formatPuzzLink, parsePuzzle, solve } from '../../engine';
import { JOBS } from '../../engine/api/jobs';
import { edgesOfPath } from '../../engine/core/geometry';
import { GAPPED } from '../support/boards';

test('a sparse 20x20 is answered at once', () => {
  const pairs = [
    [21, 378],
    [38, 210],
    [190, 361],
    [5, 14],
  ];
  const puzzle = { kind: 'numberlink', rows: 20, cols: 20, pairs, emptyCells: true };
  const { status, solutions } = solve(puzzle, { nodeLimit: 5000 });
  expect(status).toBe('multiple');
  for (const paths of solutions) expect(check(puzzle, paths.flatMap(edgesOfPath))).toEqual([]);
});

test('it survives being written and read, and is never guessed', () => {
  const puzzle = { ...GAPPED, emptyCells: true };
  for (const write of [formatPuzzle, formatPuzzLink, JSON.stringify])
    for (const each of [puzzle, GAPPED]) expect(parsePuzzle(write(each)).puzzle).toEqual(each);
  const under = (title) => parsePuzzle(`Numberlink\n${title}\n1 . 1\n. . .\n2 . 2`).puzzle;
  for (const title of ['Empty cells are dots.', 'Empty cells allowed: no', 'Empty cells allowed?'])
    expect(under(title)).toEqual(GAPPED);
  expect(under('(empty cells allowed)')).toEqual(puzzle);
  expect(parsePuzzle(`${formatPuzzLink(puzzle)}=false`).puzzle).toEqual(GAPPED);
  expect(parsePuzzle(JSON.stringify({ ...GAPPED, emptyCells: false })).puzzle).toEqual(GAPPED);
  expect(solve({ ...GAPPED, emptyCells: 'yes' }).reason.code).toBe('malformed');
});

test('a verdict says when only empty cells give an answer', () => {
  const crossed = {
    ...GAPPED,
    pairs: [
      [0, 8],
      [2, 6],
    ],
  };
  expect(JOBS.assess({ puzzle: GAPPED })).toMatchObject({ status: 'none', needsVariant: true });
  expect(JOBS.assess({ puzzle: crossed })).toMatchObject({ status: 'none', needsVariant: false });
});
