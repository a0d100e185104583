import { describe, expect, test } from 'vitest';
import { EXAMPLE } from '../../engine/doors/kinds';
import { answerTo } from '../support/answers';
import { OBLONG, tidy, useReader } from '../support/looks/suite';
import { byRole, TINTS, tintedPage } from '../support/looks/tints';

const read = useReader();

const sorted = (cells) => cells.toSorted((a, b) => a - b);

describe.each(Object.entries(TINTS))('a line shown by %s', (_, tint) => {
  test.each([EXAMPLE, OBLONG])('is read at every move on $rows by $cols', async (puzzle) => {
    const { path } = answerTo(puzzle);
    await read(tintedPage(tint, puzzle, []));
    for (let length = 1; length <= path.length; length++) {
      const line = path.slice(0, length);
      expect(await read.afterMove(tintedPage(tint, puzzle, line)), `cell ${length}`).toMatchObject({
        puzzle: tidy(puzzle),
        trace: { filled: sorted(line) },
      });
    }
  });

  test('is at most a cell short when first seen in mid-game, and never astray', async () => {
    const { path } = answerTo(EXAMPLE);
    for (const length of [8, 14, 23, 31, 44, 48, 49]) {
      const { state, trace } = await read(tintedPage(tint, EXAMPLE, path.slice(0, length)));
      expect(trace.filled).toEqual(sorted(path.slice(0, Math.min(length, trace.filled.length))));
      // From here on no cell is blank.
      if (length >= 48) continue;
      expect(state).toBe('board');
      expect(trace.filled.length).toBeGreaterThanOrEqual(length - 1);
    }
  });
});

test.each([
  ['alone', undefined],
  ['with faint open moves', '#dbeafe'],
])('a paler head of another hue, %s, is a cell short only until it has moved', async (_, move) => {
  const { path } = answerTo(EXAMPLE);
  const tint = { colour: byRole({ line: '#60a5fa', head: '#fde68a', move }) };
  await read(tintedPage(tint, EXAMPLE, []));
  for (let length = 1; length <= path.length; length++) {
    const { trace } = await read.afterMove(tintedPage(tint, EXAMPLE, path.slice(0, length)));
    const seen = length <= 10 && trace.filled.length < length ? length - 1 : length;
    expect(trace.filled, `cell ${length}`).toEqual(sorted(path.slice(0, seen)));
  }
});

test('open moves that come one at a time are not taken for the head', async () => {
  const { path } = answerTo(EXAMPLE);
  const colour = (cell, length) =>
    cell.index === path[length] ? '#fef08a' : byRole({ line: '#bfdbfe', head: '#3b82f6' })(cell);
  await read(tintedPage({ colour }, EXAMPLE, path.slice(0, 10)));
  for (let length = 11; length < 40; length++) {
    const { trace } = await read.afterMove(tintedPage({ colour }, EXAMPLE, path.slice(0, length)));
    expect(trace.filled, `cell ${length}`).not.toContain(path[length]);
  }
});

test.each([5, 45])(
  'first seen at cell %i, a board that turns one colour is won, and then cleared',
  async (length) => {
    const { path } = answerTo(EXAMPLE);
    const [playing, won] = [TINTS['one tint'], { colour: () => '#86efac' }];
    await read(tintedPage(playing, EXAMPLE, path.slice(0, length)));
    for (const drawn of [45, 47, 48])
      await read.afterMove(tintedPage(playing, EXAMPLE, path.slice(0, drawn)));
    expect((await read.afterMove(tintedPage(won, EXAMPLE, path))).trace.filled).toEqual(
      sorted(path),
    );
    expect((await read.afterMove(tintedPage(playing, EXAMPLE, []))).trace.filled).toEqual([
      path[0],
    ]);
  },
);

test('cells that change their colour in mid-game are not taken for a full board', async () => {
  const line = answerTo(EXAMPLE).path.slice(0, 12);
  const skin = (blank) => ({ colour: ({ step }) => (step ? '#60a5fa' : blank) });
  await read(tintedPage(skin('#fff'), EXAMPLE, line));
  const { trace } = await read.afterMove(tintedPage(skin('#f5e6c8'), EXAMPLE, line));
  expect(trace.filled).toEqual(sorted(line));
});
