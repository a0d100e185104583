import type { ParentProps } from 'solid-js';
import { intersect, type Box } from '../../engine/doors/core';
import { placeCard } from './placement';
import { boxStyle, createFrameTracker, relativeTo } from './track';

const CARD_WIDTH = 300;
const CHIP_WIDTH = 168;

interface Anchored {
  mount: HTMLElement;
  /** Measures the board. */
  board: () => Box;
}

/** Keeps its children exactly on the board, cut off wherever the board is. */
export function OnBoard(props: ParentProps<Anchored & { clip: () => Box }>) {
  const boxes = createFrameTracker(() => {
    const board = relativeTo(props.mount, props.board());
    const seen = intersect(board, relativeTo(props.mount, props.clip()));
    return { seen, board: { ...board, left: board.left - seen.left, top: board.top - seen.top } };
  });
  return (
    <div class="on-board" style={boxStyle(boxes().seen)}>
      <div style={boxStyle(boxes().board)}>{props.children}</div>
    </div>
  );
}

/** Keeps its children in view and clear of the board. */
export function BesideBoard(
  props: ParentProps<Anchored & { viewport: () => Box; chip?: boolean }>,
) {
  let card: HTMLDivElement | undefined;
  const box = createFrameTracker(() => {
    const height = (card?.scrollHeight ?? 0) * (props.mount.currentCSSZoom ?? 1);
    return relativeTo(
      props.mount,
      placeCard(props.board(), props.viewport(), height, props.chip ? CHIP_WIDTH : CARD_WIDTH),
    );
  });
  return (
    <div
      ref={(element) => (card = element)}
      class="beside-board"
      style={{
        left: `${box().left}px`,
        top: `${box().top}px`,
        width: `${box().width}px`,
        'max-height': `${box().height}px`,
      }}
      // Clicking a button leaves the focus in the game, so the arrow keys go on playing it.
      on:mousedown={(event) => event.target.closest('button') && event.preventDefault()}
      // Keys that work a control must not also move the player's path.
      on:keydown={(event) => event.target.matches('input, select') && event.stopPropagation()}
    >
      {props.children}
    </div>
  );
}
