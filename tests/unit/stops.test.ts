import { expect, test } from 'vitest';
import { edgesOfPath } from '../../engine/doors/core';
import { stopsAlong } from '../../engine/doors/kinds';
import { seeded, windingPath } from '../support/boards';

test('Next number stops at every number, and no press shows over a quarter of the board', () => {
  const below = seeded(4);
  for (let round = 0; round < 200; round++) {
    const size = { rows: 4 + below(6), cols: 4 + below(6) };
    const path = windingPath(below, size);
    const numbers = path.filter(
      (_, index) => index === 0 || index === path.length - 1 || !below(20),
    );
    const stops = stopsAlong(edgesOfPath(path), numbers).map((lineCount) => lineCount + 1);
    expect(stops.map((count) => path[count - 1])).toEqual(expect.arrayContaining(numbers.slice(1)));
    stops.forEach((count, index) => {
      expect(count - (stops[index - 1] ?? 0)).toBeGreaterThan(0);
      expect(count - (stops[index - 1] ?? 0)).toBeLessThanOrEqual(path.length / 4);
    });
  }
});
