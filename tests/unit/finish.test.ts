import { expect, test } from 'vitest';
import { finishedBy } from '../../components/overlay/finish';
import { edgesOfPath } from '../../engine/doors/core';
import { ONE_PATH } from '../support/boards';

const ANSWER = [0, 1, 2, 5, 4, 3, 6, 7, 8];
const first = (count) => edgesOfPath(ANSWER.slice(0, count));

test.each([
  ['a drag that the board has partly shown', [2, 5, 4, 3, 6, 7, 8]],
  ['a drag that skips cells in a line', [3, 6, 8]],
  [
    'arrow keys, of which the board has shown the first',
    ['down', 'left', 'left', 'down', 'right', 'right'],
  ],
])('a game is won by %s', (_, inputs) =>
  expect(finishedBy(ONE_PATH, first(5), inputs)).toEqual(first(9)),
);

test.each([
  ['no input', []],
  ['a drag that stops short', [3, 6, 7]],
  ['a drag that leaves cells empty', [7, 8]],
  ['a press on the last cell alone', [8]],
])('a game is not won by %s', (_, inputs) =>
  expect(finishedBy(ONE_PATH, first(5), inputs)).toBeUndefined(),
);
