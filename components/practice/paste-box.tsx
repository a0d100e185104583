import { onMount } from 'solid-js';
import { TEXT_FILES } from '../ui/text-file';

/** Takes the clipboard's text if the browser allows that, and is otherwise a place to paste it. */
export function PasteBox(props: {
  onPaste: (text: string) => Promise<boolean>;
  onFile: (file: File) => Promise<boolean>;
  onDone: () => void;
}) {
  let field!: HTMLTextAreaElement;

  async function take(text: string) {
    field.value = text;
    if (text.trim() && (await props.onPaste(text))) props.onDone();
  }

  const takeIfAwaited = (text: string) =>
    field.isConnected && !field.value ? take(text) : undefined;

  function onPaste(event: ClipboardEvent) {
    event.preventDefault();
    void take(event.clipboardData?.getData('text/plain') ?? '');
  }

  async function onChoose({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    input.value = '';
    if (file && (await props.onFile(file))) props.onDone();
  }

  onMount(() => {
    field.focus();
    navigator.clipboard.readText().then(takeIfAwaited, () => {});
  });

  return (
    <div class="stack paste-box">
      <textarea
        rows={3}
        aria-label="Puzzle text"
        placeholder="Paste a puzzle’s text, link or caption here"
        spellcheck={false}
        ref={field}
        onPaste={onPaste}
      />
      <div class="row">
        <button type="button" class="grow" onClick={() => take(field.value)}>
          Play it
        </button>
        <label class="button grow">
          Choose a file
          <input class="unseen" type="file" accept={TEXT_FILES} onChange={onChoose} />
        </label>
      </div>
    </div>
  );
}
