import { expect, test } from 'vitest';
import { check } from '../../engine';
import { edgesOfPath } from '../../engine/core/geometry';
import { LINKS, ONE_PATH, zip } from '../support/boards';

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
  [['past-end', 'loose-end'], zip(3, 3, [4, 8]), [[0, 1, 2, 5, 4, 3, 6, 7, 8]]],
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

const OUTER = [0, 1, 2, 3, 7, 11, 10, 9, 8];

test.each([
  [[], [OUTER, [4, 5, 6]]],
  [['unjoined', 'empty'], [OUTER]],
  [['mismatch', 'unjoined', 'empty'], [[0, 4]]],
  [
    ['past-end', 'unjoined', 'loose-end'],
    [OUTER.slice(0, 5), [4, 5, 6, 10, 11], [8, 9]],
  ],
  [['loop', 'unjoined', 'empty'], [[1, 2, 3, 7, 11, 10, 9, 5, 1]]],
  [
    ['branch', 'unjoined'],
    [OUTER, [4, 5, 6], [1, 5]],
  ],
])('Numberlink: %j', (broken, paths) => expect(codes(LINKS, ...paths)).toEqual(broken));

const pearls = (white, black) => ({ kind: 'pearl', rows: 3, cols: 5, white, black });
const RIM = [0, 1, 2, 3, 4, 9, 14, 13, 12, 11, 10, 5, 0];

test.each([
  [[], pearls([1], [0]), [RIM]],
  [['white-straight'], pearls([0], []), [RIM]],
  [['white-turn'], pearls([2], []), [RIM]],
  [['black-turn'], pearls([], [2]), [RIM]],
  [['black-straight'], pearls([], [0]), [[0, 1, 6, 5, 0]]],
  [['black-straight'], pearls([], [0]), [[0, 1, 2, 7, 6, 5, 0]]],
  [['short-loop', 'missed-pearl'], pearls([], [7]), [RIM]],
  [['short-loop', 'missed-pearl'], pearls([7], []), [RIM]],
  [
    ['short-loop'],
    pearls([], []),
    [
      [0, 1, 6, 5, 0],
      [3, 4, 9, 8, 3],
    ],
  ],
  [
    ['short-loop', 'loose-end'],
    pearls([], []),
    [
      [0, 1, 6, 5, 0],
      [3, 4],
    ],
  ],
  [['branch'], pearls([], []), [RIM, [2, 7, 12]]],
  [['loose-end'], pearls([1], []), [[0, 1, 2]]],
  [['no-loop'], pearls([], []), []],
])('Pearl: %j', (broken, puzzle, paths) => expect(codes(puzzle, ...paths)).toEqual(broken));
