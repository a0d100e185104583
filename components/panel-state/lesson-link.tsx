import { Show } from 'solid-js';
import { techniqueName } from '../../engine/doors/kinds';
import type { PanelModel } from './model';

/** A technique's name, which opens its lesson. */
export function LessonLink(props: { model: PanelModel; technique: string | undefined }) {
  return (
    <Show when={props.technique}>
      {(code) => (
        <button
          type="button"
          class="link"
          onClick={() => props.model.show({ name: 'lesson', technique: code() })}
        >
          {techniqueName({ kind: props.model.kind() }, code())}
        </button>
      )}
    </Show>
  );
}
