import { createSignal, Show, type JSX, type ParentProps } from 'solid-js';
import { intersect, type Box } from '../../engine/doors/core';
import { preventFling } from '../board/fling';
import type { Anchor } from '../host/page';
import type { CardSettings, Spot } from '../host/stores';
import { Brand, IconButton } from '../ui/controls';
import { keepDoubleClicksToOneControl } from '../ui/double-click';
import { BesideBoard } from './pinned';
import { spotOf } from './placement';
import { createTracker } from './track';

const WIDTH = 272;

interface CardProps {
  anchor: Anchor;
  /** Whether the anchor is only where a board used to be. */
  isBoardGone: boolean;
  viewport: () => Box;
  settings: CardSettings;
  onSettings: (settings: CardSettings) => void;
  onClose: () => void;
  /** For the header, while it is open. */
  buttons: JSX.Element;
  /** What shows in place of its children while it is folded. */
  folded: JSX.Element;
  /** A hint needs room, even on a folded card. */
  hasHint: boolean;
}

/** The overlay's card, which can be moved and folded. */
export function Card(props: ParentProps<CardProps>) {
  const [dragged, setDragged] = createSignal<Spot>();
  const isFolded = () => props.settings.isFolded;

  function move(box: Box, isDropped: boolean) {
    const spot = spotOf(box, props.anchor.measure(), props.viewport());
    if (isDropped) props.onSettings({ ...props.settings, spot });
    setDragged(isDropped ? undefined : spot);
  }

  return (
    <BesideBoard
      anchor={props.anchor}
      viewport={props.viewport}
      width={WIDTH}
      isSmall={isFolded() && !props.hasHint}
      spot={dragged() ?? props.settings.spot}
    >
      <section
        class="card stack"
        classList={{ folded: isFolded() }}
        aria-label="Throughline"
        ref={keepDoubleClicksToOneControl}
      >
        <header class="row">
          <Grip onMove={move} onReset={() => props.onSettings({ isFolded: isFolded() })} />
          <Show when={!isFolded()}>{props.buttons}</Show>
          <IconButton
            icon={isFolded() ? 'unfold' : 'fold'}
            label={isFolded() ? 'Unfold' : 'Fold'}
            onClick={() => props.onSettings({ ...props.settings, isFolded: !isFolded() })}
          />
          <IconButton icon="close" label="Close" onClick={props.onClose} />
        </header>
        <Show when={!props.isBoardGone}>
          <OutOfView anchor={props.anchor} viewport={props.viewport} />
        </Show>
        <Show when={!isFolded()} fallback={props.folded}>
          {props.children}
        </Show>
      </section>
    </BesideBoard>
  );
}

const KEY_STEP = 24;
const NUDGES: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-KEY_STEP, 0],
  ArrowRight: [KEY_STEP, 0],
  ArrowUp: [0, -KEY_STEP],
  ArrowDown: [0, KEY_STEP],
};

interface GripProps {
  /** Gives the box to which the card is being taken, and whether it has been let go. */
  onMove: (box: Box, isDropped: boolean) => void;
  onReset: () => void;
}

/** The card's title, by which it is moved. */
function Grip(props: GripProps) {
  let drag: { x: number; y: number; from: Box; hasMoved: boolean } | undefined;
  const cardOf = (grip: Element) => grip.closest('.beside-board')!.getBoundingClientRect();
  const shifted = ({ left, top, width, height }: Box, across: number, down: number) => ({
    left: left + across,
    top: top + down,
    width,
    height,
  });

  function follow({ clientX, clientY, type }: PointerEvent) {
    if (!drag) return;
    const [across, down] = [clientX - drag.x, clientY - drag.y];
    if ((drag.hasMoved ||= Math.hypot(across, down) > 3))
      props.onMove(shifted(drag.from, across, down), type === 'pointerup');
  }

  return (
    <button
      type="button"
      class="grip quiet grow"
      aria-label="Throughline: move this card"
      title="Drag to move. Double-click to put back."
      on:pointerdown={({ currentTarget: grip, clientX: x, clientY: y, pointerId }) => {
        grip.setPointerCapture(pointerId);
        drag = { x, y, from: cardOf(grip), hasMoved: false };
      }}
      on:pointermove={follow}
      on:pointerup={follow}
      on:touchmove={preventFling}
      on:lostpointercapture={() => (drag = undefined)}
      on:dblclick={() => props.onReset()}
      on:keydown={(event) => {
        const nudge = NUDGES[event.key];
        if (event.key === 'Enter') props.onReset();
        if (!nudge) return;
        event.preventDefault();
        props.onMove(shifted(cardOf(event.currentTarget), ...nudge), true);
      }}
    >
      <Brand />
    </button>
  );
}

/** The card is always in view, so it says when the board that it is about is not. */
function OutOfView(props: { anchor: Anchor; viewport: () => Box }) {
  const isHidden = createTracker(
    () => props.anchor.holder,
    () => {
      const seen = intersect(props.anchor.clip(), props.viewport());
      const { width, height } = intersect(props.anchor.measure(), seen);
      return width * height === 0;
    },
  );
  return (
    <Show when={isHidden()}>
      <p class="row wraps small">
        <span class="grow">The board is out of view.</span>
        <button type="button" class="quiet" onClick={() => props.anchor.scrollTo()}>
          Go to it
        </button>
      </p>
    </Show>
  );
}
