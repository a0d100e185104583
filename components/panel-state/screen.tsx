import { onMount, type JSX, type ParentProps } from 'solid-js';
import { IconButton } from '../ui/controls';
import type { PanelModel } from './model';

/** Any view but the game's: a title that takes the focus, and a way back. */
export function Screen(
  props: ParentProps<{ title: string; model: PanelModel; beside?: JSX.Element }>,
) {
  let heading!: HTMLHeadingElement;
  onMount(() => heading.focus());
  return (
    <section class="screen stack" aria-label={props.title}>
      <div class="row title">
        <IconButton icon="back" label="Back" onClick={() => props.model.goBack()} />
        <h2 class="grow" tabindex="-1" ref={heading}>
          {props.title}
        </h2>
        {props.beside}
      </div>
      {props.children}
    </section>
  );
}
