import { createEffect, createSignal, on, onMount, Show } from 'solid-js';
import type { Reading } from '../../engine/doors/kinds';
import type { Intake } from '../editor/intake';
import { couldBeGrid } from '../ui/files';
import { Icon } from '../ui/icons';

/** The clipboard's text if that could be a grid, or else its picture, or else its one line of text. */
async function readClipboard(): Promise<File | string> {
  const [item] = await navigator.clipboard.read();
  const text = item?.types.includes('text/plain')
    ? await (await item.getType('text/plain')).text()
    : '';
  const type = item?.types.find((each) => each.startsWith('image/'));
  if (!type || couldBeGrid(text)) return text;
  return new File([await item!.getType(type)], 'picture', { type });
}

/** Takes what is on the clipboard if it may, but a side panel cannot ask for that. So it also opens a place to paste. */
export function PasteButton(props: { intake: Intake; reading: Reading }) {
  const [isOpen, setOpen] = createSignal(false);
  let button!: HTMLButtonElement;

  function take(pasted: File | string) {
    if (!isOpen() || pasted === '') return;
    if (typeof pasted === 'string') props.intake.takeText(pasted);
    else props.intake.takeFile(pasted);
  }
  // It closes once a board has come, and keeps a text that was refused.
  createEffect(
    on(
      () => props.reading,
      () => setOpen(false),
      { defer: true },
    ),
  );

  function paste() {
    setOpen(true);
    readClipboard().then(take, () => {});
  }

  return (
    <>
      <button type="button" class="grow" ref={button} onClick={paste}>
        <Icon name="paste" />
        Paste
      </button>
      <Show when={isOpen()}>
        <PasteBox onText={take} onCancel={() => [setOpen(false), button.focus()]} />
      </Show>
    </>
  );
}

/** What is pasted into it is read at once. The button is for what is typed. */
function PasteBox(props: { onText: (text: string) => void; onCancel: () => void }) {
  let field!: HTMLTextAreaElement;
  onMount(() => field.focus());
  return (
    <div class="stack paste-box">
      <textarea
        rows={3}
        aria-label="Puzzle text"
        placeholder="Paste a puzzle’s text, code, link or picture here"
        spellcheck={false}
        ref={field}
      />
      <div class="row">
        <button type="button" class="grow" onClick={() => props.onText(field.value)}>
          Read it
        </button>
        <button type="button" onClick={() => props.onCancel()}>
          Cancel
        </button>
      </div>
    </div>
  );
}
