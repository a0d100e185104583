import { Show } from 'solid-js';
import { intersect, type Box } from '../../engine/doors/core';
import type { Anchor } from '../host';
import { createTracker } from './track';

/** The card is always in view, so it says when the board that it is about is not. */
export function OutOfView(props: { anchor: Anchor; viewport: () => Box }) {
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
