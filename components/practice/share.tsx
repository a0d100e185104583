import { For, Show } from 'solid-js';
import { formatPuzzle, formatPuzzLink, type Puzzle } from '../../engine/doors/kinds';
import { CopyButton } from '../ui/copy-button';
import { Icon } from '../ui/icons';
import { saveImage } from './image-file';

export function Share(props: {
  puzzle: Puzzle;
  onPrint: () => void;
  onProblem: (problem: unknown) => void;
}) {
  return (
    <section class="stack share" aria-label="Share and print">
      <div class="row">
        <CopyButton label="Copy puzzle" text={() => formatPuzzle(props.puzzle)} />
        <button type="button" class="grow" onClick={() => props.onPrint()}>
          <Icon name="print" />
          Print
        </button>
      </div>
      <div class="row quiet-row">
        <Show when={formatPuzzLink(props.puzzle)}>
          {(link) => <CopyButton label="Copy link" text={link} />}
        </Show>
        <For each={['svg', 'png'] as const}>
          {(format) => (
            <button
              type="button"
              class="grow"
              onClick={() => saveImage(props.puzzle, format).catch(props.onProblem)}
            >
              <Icon name="image" />
              Save {format.toUpperCase()}
            </button>
          )}
        </For>
      </div>
    </section>
  );
}
