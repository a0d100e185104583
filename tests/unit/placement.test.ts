import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { placeCard } from '../../components/overlay/placement';
import { intersect } from '../../engine/doors/core';

const between = (min, max) => fc.integer({ min, max });

test('the card is wholly in view, and covers the board only if there is no room for it', () => {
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
  const share = fc.double({ min: 0, max: 1, noNaN: true });
  const spot = fc.option(
    fc.record({ across: share, down: share, isOverBoard: fc.constant(false) }),
    { nil: undefined },
  );
  const property = fc.property(board, view, between(60, 500), spot, (board, view, height, spot) => {
    const placed = placeCard(board, view, { width: 300, height }, spot);
    const card = { ...placed, height: Math.min(height, placed.height) };
    const seen = intersect(card, view);
    expect(seen.width * seen.height).toBeCloseTo(card.width * card.height);

    const beside = Math.max(
      board.left - view.left,
      view.left + view.width - board.left - board.width,
    );
    const aboveOrBelow = Math.max(
      board.top - view.top,
      view.top + view.height - board.top - board.height,
    );
    const overlap = intersect(board, card);
    if (beside >= 130 || aboveOrBelow >= 165) expect(overlap.width * overlap.height).toBe(0);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
