import { describe, expect, test } from 'vitest';
import { edgesOfPath } from '../../engine/core/geometry';
import { createPathFollower, createSeenPath } from '../../engine/play/trace';
import { seeded, windingPath } from '../support/boards';

const board = { rows: 3, cols: 3, start: 0, walls: [] };

test('without connectors, the line is the order of the filled cells that follows its guide', () => {
  const trace = { filled: [0, 1, 3, 4], links: [] };
  const pathOf = (seen, guide) => createPathFollower()(board, seen, guide);
  expect(pathOf(trace, [0, 3])).toEqual([0, 3, 4, 1]);
  expect(pathOf(trace, [0, 1, 2])).toEqual([0, 1, 4, 3]);
  expect(pathOf({ ...trace, links: edgesOfPath([0, 3, 4, 1]) }, [0, 1])).toEqual([0, 3, 4, 1]);
});

describe('following a line with no connectors', () => {
  const answer = [0, 1, 2, 5, 4, 3, 6, 7, 8];
  /** The path after some readings, each of which is the cells that were filled. */
  function after(...readings) {
    const follow = createPathFollower();
    return readings.map((filled) => follow(board, { filled, links: [] }, answer)).at(-1);
  }
  const movesOf = (line) => line.map((_, index) => line.slice(0, index + 1));

  test('a wrong order that was seen stays wrong, though it fills the right cells', () => {
    const line = [0, 3, 4, 1, 2, 5];
    expect(after(...movesOf(line))).toEqual(line);
  });

  test('what was drawn beyond a cleared cell is no guide', () => {
    expect(after(...movesOf([0, 3, 4, 5, 2]), [0, 1, 2, 4, 5])).toEqual([0, 1, 2, 5, 4]);
  });

  test('a cell that was misread before a leap is not held against the player', () => {
    expect(after([0], [0, 1], [0, 1, 4], [0, 1, 2, 4, 5])).toEqual([0, 1, 2, 5, 4]);
  });

  test('nor is an order that only a misread cell forced', () => {
    const misread = [0, 1, 2, 3, 4];
    expect(after(...movesOf([0, 1, 2]), misread, answer.slice(0, 6))).toEqual(answer.slice(0, 6));
  });
});

test('what counts as seen of a tinted line is always a start of the line that was drawn', () => {
  const [below, size] = [seeded(9), { rows: 6, cols: 6 }];
  let seenInAll = 0;
  for (let round = 0; round < 100; round++) {
    const line = windingPath(below, size);
    const seenOf = createSeenPath({ ...size, start: line[0], walls: [] }, [line[0]]);
    let seen = [];
    for (let length = 1; length <= line.length; length += 1 + below(3)) {
      seen = seenOf({ filled: line.slice(0, length).toSorted(), links: [] });
      expect(seen).toEqual(line.slice(0, seen.length));
    }
    seenInAll += seen.length;
  }
  expect(seenInAll / 100).toBeGreaterThan(20);
});
