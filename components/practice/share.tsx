import { For, Show } from 'solid-js';
import { formatPuzzLink, type Puzzle } from '../../engine/doors/kinds';
import { CopyButton } from '../ui/copy-button';
import { Icon } from '../ui/icons';
import { saveImage } from './image-file';

export function Share(props: { puzzle: Puzzle; onProblem: (problem: unknown) => void }) {
  return (
    <section class="row parted" aria-label="Share">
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
    </section>
  );
}
