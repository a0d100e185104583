import { createSignal, Match, onCleanup, Show, Switch } from 'solid-js';
import { Brand, IconButton, Toast } from '../../components/controls';
import { EditorView } from './editor-view';
import type { PopupModel } from './model';
import { OptionsView } from './options-view';
import { PageView } from './page-view';

export function Popup(props: { model: PopupModel }) {
  const [showsOptions, setShowsOptions] = createSignal(false);

  function onPaste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (event.target instanceof HTMLInputElement && /^\d{1,2}$/.test(text.trim())) return;
    event.preventDefault();
    setShowsOptions(false);
    void props.model.paste(text);
  }
  document.addEventListener('paste', onPaste);
  onCleanup(() => document.removeEventListener('paste', onPaste));

  return (
    <>
      <header class="row">
        <h1 class="grow">
          <Brand />
        </h1>
        <Show when={props.model.pagePuzzle() && !showsOptions()}>
          <button
            type="button"
            class="quiet"
            onClick={() => props.model.setView(props.model.view() === 'page' ? 'editor' : 'page')}
          >
            {props.model.view() === 'page' ? 'My board' : 'This page'}
          </button>
        </Show>
        <button type="button" class="quiet" onClick={() => props.model.practise()}>
          Practice
        </button>
        <IconButton
          icon={showsOptions() ? 'back' : 'options'}
          label={showsOptions() ? 'Back' : 'Options and tips'}
          onClick={() => setShowsOptions(!showsOptions())}
        />
      </header>
      <main class="stack">
        <Switch fallback={<EditorView model={props.model} />}>
          <Match when={showsOptions()}>
            <OptionsView model={props.model} />
          </Match>
          <Match when={props.model.view() === 'page' && props.model.pagePuzzle()}>
            {(puzzle) => <PageView model={props.model} puzzle={puzzle()} />}
          </Match>
        </Switch>
        <Toast
          message={props.model.problem()}
          onDismiss={() => props.model.setProblem(undefined)}
        />
      </main>
      <footer class="small">
        An independent tool for practice and fun, not affiliated with LinkedIn. Zip is its owner’s
        trademark.
      </footer>
    </>
  );
}
