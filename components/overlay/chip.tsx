import type { Box } from '../../engine/doors/core';
import type { Anchor } from '../host';
import { Logo } from '../ui/icons';
import { BesideBoard } from './pinned';

interface ChipProps {
  mount: HTMLElement;
  anchor: Anchor;
  viewport: () => Box;
  onSolve: () => void;
  onHint: () => void;
}

/** The automatic offer. It reveals nothing until it is pressed. */
export function Chip(props: ChipProps) {
  return (
    <div class={`overlay ${props.anchor.scheme()}`} lang="en">
      <BesideBoard mount={props.mount} board={props.anchor.measure} viewport={props.viewport} chip>
        <section class="chip row" aria-label="Throughline">
          <Logo />
          <button type="button" class="quiet grow" onClick={() => props.onSolve()}>
            Solve
          </button>
          <button type="button" class="quiet grow" onClick={() => props.onHint()}>
            Hint
          </button>
        </section>
      </BesideBoard>
    </div>
  );
}
