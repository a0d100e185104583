import { onMount } from 'solid-js';

/** Takes the clipboard's text if the browser allows that, and is otherwise a place to paste it. */
export function PasteBox(props: {
  onPaste: (text: string) => Promise<boolean>;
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

  onMount(() => {
    field.focus();
    navigator.clipboard.readText().then(takeIfAwaited, () => {});
  });

  return (
    <div class="stack paste-box">
      <textarea
        rows={3}
        aria-label="Puzzle text"
        placeholder="Paste a puzzle’s text or link here"
        spellcheck={false}
        ref={field}
        onPaste={onPaste}
      />
      <button type="button" onClick={() => take(field.value)}>
        Play it
      </button>
    </div>
  );
}
