import { onMount, type ParentProps } from 'solid-js';
import { IconButton } from './controls';

/** The browser's own modal dialog, which holds the focus, closes on Escape, and gives the focus back. */
export function Dialog(props: ParentProps<{ title: string; onClose: () => void }>) {
  let dialog!: HTMLDialogElement;
  onMount(() => dialog.showModal());
  return (
    <dialog
      aria-label={props.title}
      ref={dialog}
      onClose={() => props.onClose()}
      onClick={({ target }) => target === dialog && dialog.close()}
    >
      <div class="stack">
        <div class="row">
          <h2 class="grow">{props.title}</h2>
          <IconButton icon="close" label="Close" onClick={() => dialog.close()} />
        </div>
        {props.children}
      </div>
    </dialog>
  );
}
