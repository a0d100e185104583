import { clamp, intersect, type Bounds, type Box } from '../../engine/doors/core';
import type { Spot } from '../host/stores';

const MARGIN = 6;
const GAP = 16;
/** The room that a card prefers, and the least that it needs, in pixels. */
const ROOMY = { width: 216, height: 236 };
const CRAMPED = { width: 116, height: 150 };

/** Room is left for this height, so that a card that changes does not move under the pointer. */
const USUAL_MOST_HEIGHT = 400;

export interface CardSize {
  width: number;
  /** As it is now. */
  height: number;
  /** A card that cannot grow fits wherever it does now. */
  isSmall?: boolean;
}

/**
 * Where a card goes: wholly in view, and clear of the board if there is room anywhere. The box's
 * height is the most that the card may have.
 */
export function placeCard(board: Box, window: Box, card: CardSize, spot?: Spot): Box {
  const view = inset(window);
  const placed = placeBeside(board, view, card);
  if (!spot) return placed;
  const height = Math.min(card.height, view.height);
  const chosen = {
    left: view.left + spot.across * (view.width - placed.width),
    top: view.top + spot.down * (view.height - height),
    width: placed.width,
    height,
  };
  return spot.isOverBoard || !overlaps(chosen, board) ? { ...chosen, height: view.height } : placed;
}

/** The spot of a card that has been dragged to `box`. */
export function spotOf(box: Box, board: Box, window: Box): Spot {
  const view = inset(window);
  const room = {
    left: { min: view.left, max: view.left + view.width - box.width },
    top: { min: view.top, max: view.top + view.height - box.height },
  };
  const shareOf = (at: number, { min, max }: Bounds) => (max > min ? (at - min) / (max - min) : 0);
  const [left, top] = [clamp(box.left, room.left), clamp(box.top, room.top)];
  return {
    across: shareOf(left, room.left),
    down: shareOf(top, room.top),
    isOverBoard: overlaps({ ...box, left, top }, board),
  };
}

/** Left comes first: the popup opens on the right. */
function placeBeside(board: Box, view: Box, card: CardSize): Box {
  const [right, bottom] = [view.left + view.width, view.top + view.height];
  const roomLeft = Math.min(board.left - MARGIN, right) - view.left;
  const roomRight = right - Math.max(board.left + board.width + MARGIN, view.left);
  const roomAbove = Math.min(board.top - MARGIN, bottom) - view.top;
  const roomBelow = bottom - Math.max(board.top + board.height + MARGIN, view.top);

  function atSide(): Box {
    const isLeft = roomLeft >= Math.min(card.width, roomRight);
    const room = Math.max(isLeft ? roomLeft : roomRight, Math.min(CRAMPED.width, view.width));
    const width = Math.min(card.width, room);
    const spare = Math.max(0, room - width - (GAP - MARGIN));
    const left = isLeft ? view.left + spare : right - spare - width;
    const lowest = Math.max(view.top, bottom - Math.max(card.height, USUAL_MOST_HEIGHT));
    const top = clamp(board.top, { min: view.top, max: lowest });
    return { left, top, width, height: view.height };
  }

  function aboveOrBelow(least: number): Box {
    const width = Math.min(card.width, view.width);
    const left = clamp(board.left + (board.width - width) / 2, {
      min: view.left,
      max: right - width,
    });
    return roomBelow >= least
      ? { left, top: bottom - roomBelow, width, height: roomBelow }
      : { left, top: view.top + Math.max(0, roomAbove - card.height), width, height: roomAbove };
  }

  for (const needs of [ROOMY, CRAMPED]) {
    const least = card.isSmall ? card.height : needs.height;
    if (Math.max(roomLeft, roomRight) >= Math.min(needs.width, card.width)) return atSide();
    if (Math.max(roomAbove, roomBelow) >= least) return aboveOrBelow(least);
  }
  return atSide();
}

const inset = ({ left, top, width, height }: Box): Box => ({
  left: left + MARGIN,
  top: top + MARGIN,
  width: width - 2 * MARGIN,
  height: height - 2 * MARGIN,
});

function overlaps(a: Box, b: Box): boolean {
  const { width, height } = intersect(a, b);
  return width * height > 0;
}
