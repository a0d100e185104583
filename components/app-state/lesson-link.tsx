import { Show } from 'solid-js';
import { techniqueName, type KindName } from '../../engine/doors/kinds';
import { paths } from './paths';

/** A technique's name, which opens its lesson. */
export function LessonLink(props: { kind: KindName; technique: string | undefined }) {
  return (
    <Show when={props.technique}>
      {(code) => (
        <a href={`#${paths.lesson(props.kind, code())}`}>{techniqueName(props, code())}</a>
      )}
    </Show>
  );
}
