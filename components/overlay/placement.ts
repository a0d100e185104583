import { clamp, type Box } from '../../engine/doors/core';

const GAP = 16;
const MARGIN = 8;
const NARROWEST_CARD = 216;
const SHORTEST_CARD = 120;

/**
 * Where a card of the given height and `wanted` width goes, so that it never covers the board. The box may be
 * shorter than the card, which then scrolls. Left comes first: the popup opens on the right.
 */
export function placeCard(board: Box, view: Box, height: number, wanted: number): Box {
  const [viewRight, viewBottom] = [view.left + view.width, view.top + view.height];
  const [boardRight, boardBottom] = [board.left + board.width, board.top + board.height];
  const roomLeft = Math.min(board.left, viewRight) - view.left - GAP - MARGIN;
  const roomRight = viewRight - Math.max(boardRight, view.left) - GAP - MARGIN;

  if (Math.max(roomLeft, roomRight) >= Math.min(wanted, NARROWEST_CARD)) {
    const onLeft = roomLeft >= Math.min(wanted, roomRight);
    const width = Math.min(wanted, onLeft ? roomLeft : roomRight);
    const left = onLeft ? view.left + MARGIN + roomLeft - width : viewRight - MARGIN - roomRight;
    const top = clamp(board.top, { min: view.top + MARGIN, max: viewBottom - MARGIN - height });
    return { left, top, width, height: viewBottom - MARGIN - top };
  }

  const width = Math.min(wanted, view.width - 2 * MARGIN);
  const left = clamp(board.left + (board.width - width) / 2, {
    min: view.left + MARGIN,
    max: viewRight - MARGIN - width,
  });
  const roomAbove = Math.min(board.top, viewBottom) - view.top - 2 * MARGIN;
  const roomBelow = viewBottom - Math.max(boardBottom, view.top) - 2 * MARGIN;
  if (roomBelow < height && roomAbove > Math.max(roomBelow, SHORTEST_CARD)) {
    const top = view.top + MARGIN + Math.max(0, roomAbove - height);
    return { left, top, width, height: roomAbove };
  }
  // With no room anywhere, it hangs below the board and the page scrolls to it.
  const top = viewBottom - MARGIN - roomBelow;
  return { left, top, width, height: roomBelow < SHORTEST_CARD ? view.height : roomBelow };
}
