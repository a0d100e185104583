import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { placeCard } from '../../components/overlay/placement';
import { intersect } from '../../engine/doors/core';

const between = (min, max) => fc.integer({ min, max });

test('the card never covers the board, and never leaves the sides of the window', () => {
  const board = fc.record({
    left: between(-900, 2000),
    top: between(-900, 2000),
    width: between(100, 900),
    height: between(100, 900),
  });
  const view = fc.record({
    left: fc.constant(0),
    top: between(0, 300),
    width: between(280, 2000),
    height: between(200, 1200),
  });
  const property = fc.property(board, view, between(60, 500), (board, view, height) => {
    const card = placeCard(board, view, height, 300);
    const overlap = intersect(board, { ...card, height: Math.min(height, card.height) });
    expect(overlap.width * overlap.height).toBe(0);
    expect(card.left).toBeGreaterThanOrEqual(0);
    expect(card.left + card.width).toBeLessThanOrEqual(view.width);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
