import { createSignal, Show, type JSX, type ParentProps } from 'solid-js';
import type { Box } from '../../engine/doors/core';
import type { Anchor } from '../host';
import { IconButton } from '../ui/controls';
import { keepDoubleClicksToOneControl } from '../ui/double-click';
import { Grip } from './grip';
import { OutOfView } from './out-of-view';
import { BesideBoard } from './pinned';
import { spotOf, type Spot } from './placement';

const WIDTH = 300;

/** What is remembered of the card. */
export interface CardHabits {
  isFolded: boolean;
  spot?: Spot;
}

interface CardProps {
  anchor: Anchor;
  viewport: () => Box;
  habits: CardHabits;
  onHabits: (habits: CardHabits) => void;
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
  const isFolded = () => props.habits.isFolded;

  function move(box: Box, isDropped: boolean) {
    const spot = spotOf(box, props.anchor.measure(), props.viewport());
    if (isDropped) props.onHabits({ ...props.habits, spot });
    setDragged(isDropped ? undefined : spot);
  }

  return (
    <BesideBoard
      anchor={props.anchor}
      viewport={props.viewport}
      width={WIDTH}
      isSmall={isFolded() && !props.hasHint}
      spot={dragged() ?? props.habits.spot}
    >
      <section
        class="card stack"
        classList={{ folded: isFolded() }}
        aria-label="Throughline"
        ref={keepDoubleClicksToOneControl}
      >
        <header class="row">
          <Grip onMove={move} onReset={() => props.onHabits({ isFolded: isFolded() })} />
          <Show when={!isFolded()}>
            <span class="row extras">{props.buttons}</span>
          </Show>
          <IconButton
            icon={isFolded() ? 'unfold' : 'fold'}
            label={isFolded() ? 'Unfold' : 'Fold'}
            onClick={() => props.onHabits({ ...props.habits, isFolded: !isFolded() })}
          />
          <IconButton icon="close" label="Close" onClick={props.onClose} />
        </header>
        <OutOfView anchor={props.anchor} viewport={props.viewport} />
        <Show when={!isFolded()} fallback={props.folded}>
          {props.children}
        </Show>
      </section>
    </BesideBoard>
  );
}
