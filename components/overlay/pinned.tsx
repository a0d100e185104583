import type { ParentProps } from 'solid-js';
import { intersect, type Box } from '../../engine/doors/core';
import type { Anchor } from '../host/page';
import type { Spot } from '../host/stores';
import { leaveKeysToGame } from './focus';
import { placeCard } from './placement';
import { boxStyle, createTracker, relativeTo } from './track';

/** Keeps its children exactly on the board, cut off wherever the board is. */
export function OnBoard(props: ParentProps<{ mount: HTMLElement; anchor: Anchor }>) {
  const boxes = createTracker(
    () => props.anchor.holder,
    () => {
      const board = relativeTo(props.mount, props.anchor.measure());
      const seen = intersect(board, relativeTo(props.mount, props.anchor.clip()));
      return { seen, board: { ...board, left: board.left - seen.left, top: board.top - seen.top } };
    },
  );
  return (
    <div class="on-board" style={boxStyle(boxes().seen)}>
      <div style={boxStyle(boxes().board)}>{props.children}</div>
    </div>
  );
}

interface BesideBoardProps {
  anchor: Anchor;
  viewport: () => Box;
  width: number;
  isSmall?: boolean;
  spot?: Spot;
}

/** Keeps its children in view and clear of the board. */
export function BesideBoard(props: ParentProps<BesideBoardProps>) {
  const origin = (<div class="in-view" />) as HTMLElement;
  let card: HTMLDivElement | undefined;
  const box = createTracker(
    () => props.anchor.holder,
    () => {
      const size = {
        width: props.width * (origin.currentCSSZoom ?? 1),
        height: card?.getBoundingClientRect().height ?? 0,
        isSmall: props.isSmall,
      };
      return relativeTo(
        origin,
        placeCard(props.anchor.measure(), props.viewport(), size, props.spot),
      );
    },
    () => card!,
  );
  const holder = () => props.anchor.holder;
  return (
    <>
      {origin}
      <div
        ref={(element) => leaveKeysToGame((card = element), holder)}
        class="beside-board"
        style={{
          left: `${box().left}px`,
          top: `${box().top}px`,
          width: `${box().width}px`,
          'max-height': `${box().height}px`,
        }}
      >
        {props.children}
      </div>
    </>
  );
}
