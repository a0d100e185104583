import { For } from 'solid-js';
import { KIND_NAMES, KINDS, type KindName } from '../../engine/doors/kinds';

/** Tabs for the kinds. They control the element whose ID is `panel`. */
export function KindTabs(props: {
  kind: KindName;
  panel: string;
  onChange: (kind: KindName) => void;
}) {
  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const index = KIND_NAMES.indexOf(props.kind);
    const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    props.onChange(KIND_NAMES.at(target % KIND_NAMES.length)!);
    event.currentTarget.querySelector<HTMLElement>('[aria-selected=true]')!.focus();
  }
  return (
    <div class="segments" role="tablist" aria-label="Puzzle kind" onKeyDown={onKeyDown}>
      <For each={KIND_NAMES}>
        {(kind) => (
          <button
            type="button"
            role="tab"
            aria-selected={kind === props.kind}
            aria-controls={props.panel}
            tabindex={kind === props.kind ? 0 : -1}
            onClick={() => props.onChange(kind)}
          >
            {KINDS[kind].name}
          </button>
        )}
      </For>
    </div>
  );
}
