import { For } from 'solid-js';
import { kindOf, type KindName } from '../../engine/doors/kinds';
import { viewOf } from '../kinds/views';

/** A kind's rules, and a few of the deductions that hints use. */
export function Tips(props: { kind?: KindName }) {
  const named = () => ({ kind: props.kind ?? 'zip' });
  return (
    <section class="tips stack yields" tabindex="0">
      <h2>How {kindOf(named()).name} works</h2>
      <p>{kindOf(named()).howToPlay}</p>
      <h2>When you are stuck</h2>
      <ul>
        <For each={viewOf(named()).tips}>
          {([title, text]) => (
            <li>
              <b>{title}</b> {text}
            </li>
          )}
        </For>
      </ul>
    </section>
  );
}
