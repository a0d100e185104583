import { Logo } from '../../components/icons';
import { schemeBehind } from './host';
import { BesideBoard } from './pinned';

interface ChipProps {
  host: HTMLElement;
  grid: Element;
  onSolve: () => void;
  onHint: () => void;
}

/** The automatic offer. It reveals nothing until it is pressed. */
export function Chip(props: ChipProps) {
  return (
    <div class={`overlay ${schemeBehind(props.grid)}`} lang="en">
      <BesideBoard host={props.host} board={() => props.grid.getBoundingClientRect()} chip>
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
