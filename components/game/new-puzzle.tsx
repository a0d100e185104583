import { createSignal, onMount, Show, untrack } from 'solid-js';
import { nameOf } from '../../engine/doors/kinds';
import { levelSetter, SeedField, SizeAndLevel } from '../generator/choice-fields';
import { CopyPuzzle } from '../kinds/copy-puzzle';
import type { PanelModel } from '../panel-state/model';
import { fileIn, PUZZLE_FILES } from '../ui/files';
import { Icon } from '../ui/icons';
import { More } from './more';

/** Under the game: the ways to another puzzle, with all that is seldom wanted folded away. */
export function Generator(props: { model: PanelModel }) {
  const model = untrack(() => props.model);
  const [opened, setOpened] = createSignal<'more' | 'paste'>();
  const toggle = (part: 'more' | 'paste') => setOpened(opened() === part ? undefined : part);

  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    model.generate(model.choice(), model.seed());
  }

  return (
    <div class="generator stack">
      <form class="row" aria-label="New puzzle" onSubmit={onSubmit}>
        <SizeAndLevel choice={model.choice()} onChange={model.setChoice} />
        <SeedField seed={model.seed()} onInput={model.setSeed} />
        <button type="submit" class="primary">
          Generate
        </button>
      </form>
      <Show when={levelSetter({ choice: model.choice() })}>
        {(reason) => <p class="small">{reason()} Change that under More.</p>}
      </Show>
      <Show when={model.making()}>
        {(choice) => (
          <div class="row making">
            <span class="small">Making {nameOf(choice())}</span>
            <progress class="grow" aria-label={`Making ${nameOf(choice())}`} />
            <button type="button" onClick={() => model.cancel()}>
              Cancel
            </button>
          </div>
        )}
      </Show>
      <div class="row wraps quiet-row">
        <button
          type="button"
          class="grow"
          aria-expanded={opened() === 'more'}
          onClick={() => toggle('more')}
        >
          <Icon name={opened() === 'more' ? 'fold' : 'unfold'} />
          More
        </button>
        <button
          type="button"
          class="grow"
          aria-expanded={opened() === 'paste'}
          onClick={() => toggle('paste')}
        >
          Paste
        </button>
        <Show when={model.game()}>
          {(game) => (
            <>
              <CopyPuzzle label="Copy puzzle" puzzle={game().puzzle} />
              <button type="button" class="grow" onClick={() => model.print(game())}>
                <Icon name="print" />
                Print
              </button>
            </>
          )}
        </Show>
      </div>
      <Show when={opened() === 'paste'}>
        <PasteBox
          onPaste={model.intake.paste}
          onFile={model.intake.pasteFile}
          onDone={() => setOpened(undefined)}
        />
      </Show>
      <Show when={opened() === 'more'}>
        <More model={model} />
      </Show>
    </div>
  );
}

/** A place to paste. It takes the clipboard's text if it may, but a side panel cannot ask for that. */
function PasteBox(props: {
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
    if (fileIn(event.clipboardData)) return;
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
        placeholder="Paste a puzzle’s text, code, link, caption or picture here"
        spellcheck={false}
        ref={field}
        onPaste={onPaste}
      />
      <p class="small">Press Ctrl+V, or ⌘V on a Mac.</p>
      <div class="row">
        <button type="button" class="grow" onClick={() => take(field.value)}>
          Read it
        </button>
        <label class="button grow">
          Choose a file
          <input class="unseen" type="file" accept={PUZZLE_FILES} onChange={onChoose} />
        </label>
      </div>
    </div>
  );
}
