import { createMemo, createResource, createSignal, For, onMount, Show, untrack } from 'solid-js';
import { messageOf } from '../../engine/doors/core';
import {
  describePrintable,
  formatPuzzle,
  type KindName,
  type Printable,
} from '../../engine/doors/kinds';
import { PuzzlePicture } from '../kinds/puzzle-layers';
import { KindFilter } from '../kinds/kind-filter';
import { newestFirst } from '../library-state/games';
import { Problem } from '../ui/controls';
import { createShowMore } from '../ui/show-more';
import type { PrintHost } from './model';

const FIRST_PICTURES = 24;

const keyOf = ({ puzzle }: Printable) => formatPuzzle(puzzle);

/** Each puzzle once, however often it was played, and the newest first. */
async function puzzlesIn(host: PrintHost): Promise<Printable[]> {
  await host.loadLibrary();
  const games = newestFirst(host.library.games());
  return [...Map.groupBy(games, keyOf).values()].map((copies) => {
    const { puzzle, options, difficulty, notice } = copies[0]!;
    return { puzzle, options, difficulty, notice };
  });
}

interface PickerProps {
  host: PrintHost;
  picked: Printable[];
  most: number;
  onPick: (picked: Printable[]) => void;
  onClose: () => void;
}

/** The library's puzzles, to be ticked. They are printed in the order of their ticks. */
export function Picker(props: PickerProps) {
  const before = untrack(() => props.picked);
  const [library] = createResource(() => puzzlesIn(props.host));
  const [picked, setPicked] = createSignal(before);
  const [kind, setKind] = createSignal<KindName>();
  // Those picked before come first, as they may since have left the library.
  const all = createMemo(() => {
    const known = new Set(before.map(keyOf));
    return [
      ...before,
      ...((!library.error && library()) || []).filter((each) => !known.has(keyOf(each))),
    ];
  });
  const matching = createMemo(() =>
    all().filter(({ puzzle }) => (kind() ?? puzzle.kind) === puzzle.kind),
  );
  const { shown, ShowMore } = createShowMore(() => matching(), FIRST_PICTURES);
  const pick = (more: Printable[]) =>
    setPicked([...new Set([...picked(), ...more])].slice(0, props.most));
  let dialog!: HTMLDialogElement;
  onMount(() => dialog.showModal());

  return (
    <dialog
      class="stack picker"
      aria-label="Puzzles from the library"
      ref={dialog}
      onClose={() => props.onClose()}
    >
      <div class="row">
        <KindFilter kind={kind()} onChange={setKind} />
        <button type="button" disabled={shown().length === 0} onClick={() => pick(shown())}>
          Tick all shown
        </button>
      </div>
      <Problem message={library.error && messageOf(library.error)} />
      <Show when={library.state === 'ready' && matching().length === 0}>
        <p class="small">
          There is none yet. The library keeps each puzzle that you start or paste in the app.
        </p>
      </Show>
      <div class="picks">
        <For each={shown()}>
          {(each) => (
            <label>
              <PuzzlePicture puzzle={each.puzzle} label="" />
              <span class="choice small">
                <input
                  type="checkbox"
                  checked={picked().includes(each)}
                  disabled={!picked().includes(each) && picked().length >= props.most}
                  onChange={({ currentTarget: box }) =>
                    box.checked
                      ? pick([each])
                      : setPicked(picked().filter((other) => other !== each))
                  }
                />
                {describePrintable(each).split(' · ').slice(0, 2).join(' · ')}
              </span>
            </label>
          )}
        </For>
        <ShowMore />
      </div>
      <div class="row">
        <span class="grow small">
          {picked().length} ticked{picked().length >= props.most && ', which fills the book'}
        </span>
        <button type="button" onClick={() => dialog.close()}>
          Cancel
        </button>
        <button
          type="button"
          class="primary"
          disabled={picked().length === 0}
          onClick={() => [props.onPick(picked()), dialog.close()]}
        >
          Use these
        </button>
      </div>
    </dialog>
  );
}
