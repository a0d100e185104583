import type { Box } from '../../engine/doors/core';
import type { Anchor } from '../host/page';
import { Logo } from '../ui/icons';
import { BesideBoard } from './pinned';

const WIDTH = 168;

interface ChipProps {
  anchor: Anchor;
  viewport: () => Box;
  onSolve: () => void;
  onHint: () => void;
}

/** The automatic offer. It reveals nothing until it is pressed. */
export function Chip(props: ChipProps) {
  return (
    <div class={`overlay ${props.anchor.scheme()}`} lang="en">
      <BesideBoard anchor={props.anchor} viewport={props.viewport} width={WIDTH} isSmall>
        <section class="chip row wraps" aria-label="Throughline">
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
