import { expect, test } from 'vitest';
import { check } from '../../engine';
import { edgesOfPath } from '../../engine/geometry';
import { ONE_PATH, zip } from '../support/boards';

const codes = (puzzle, ...paths) =>
  check(puzzle, paths.flatMap(edgesOfPath)).map(({ code }) => code);

test('a Zip solution breaks no rule, whichever way and however often its lines are written', () => {
  expect(codes(ONE_PATH, [8, 7, 6, 3, 4, 5, 2, 1, 0], [0, 1])).toEqual([]);
});

test.each([
  [['wall'], ONE_PATH, [[0, 3, 6, 7, 4, 1, 2, 5, 8]]],
  [['order'], zip(3, 3, [0, 4, 2, 8]), [[0, 1, 2, 5, 4, 3, 6, 7, 8]]],
  [['empty'], ONE_PATH, [[0, 1, 4, 7, 8]]],
  [
    ['loose-end'],
    ONE_PATH,
    [
      [0, 1, 2, 5],
      [4, 3, 6, 7, 8],
    ],
  ],
  [['past-end', 'loose-end'], zip(3, 3, [0, 4]), [[0, 1, 2, 5, 4, 3, 6, 7, 8]]],
  [
    ['loop'],
    zip(2, 3, [0, 3]),
    [
      [0, 3],
      [1, 2, 5, 4, 1],
    ],
  ],
  [
    ['branch'],
    ONE_PATH,
    [
      [0, 1, 2, 5, 4, 3, 6, 7, 8],
      [4, 7],
    ],
  ],
  [['bad-line'], ONE_PATH, [[2, 3]]],
])('Zip: %j', (broken, puzzle, paths) => expect(codes(puzzle, ...paths)).toEqual(broken));
