import { onCleanup, Show } from 'solid-js';
import { Brand, Checkbox, IconButton, Problem } from '../../components/controls';
import { nameOf } from '../../components/practice/choice';
import { ChoiceFields, SEED_NOTE, SeedField } from '../../components/practice/choice-fields';
import { Rules } from '../../components/practice/rules';
import { Share } from '../../components/practice/share';
import { KindTabs } from '../../components/practice/tabs';
import { openInTab } from '../../platform/panel';
import { GameView } from './game-view';
import type { PanelModel } from './model';

export function Panel(props: { model: PanelModel }) {
  function onPaste(event: ClipboardEvent) {
    if (!(event.target instanceof HTMLInputElement && event.target.type === 'text')) {
      void props.model.paste(event.clipboardData?.getData('text/plain') ?? '');
    }
  }
  document.addEventListener('paste', onPaste);
  onCleanup(() => document.removeEventListener('paste', onPaste));

  return (
    <>
      <header class="row">
        <h1 class="grow">
          <Brand />
        </h1>
        <IconButton icon="tab" label="Open in a tab" onClick={() => openInTab('/sidepanel.html')} />
      </header>
      <main class="stack">
        <KindTabs kind={props.model.kind()} panel="practice" onChange={props.model.showKind} />
        <div id="practice" role="tabpanel" aria-label="Practice">
          <Generator model={props.model} />
          <Show when={props.model.table()} keyed>
            {(table) => (
              <Show when={table.game()}>
                {(game) => <GameView model={props.model} table={table} game={game()} />}
              </Show>
            )}
          </Show>
          <div class="extras stack">
            <Show when={props.model.table().puzzle()}>
              {(puzzle) => <Share puzzle={puzzle()} onPrint={props.model.print} />}
            </Show>
            <section class="tips stack">
              <h2>How to play</h2>
              <Rules kind={props.model.kind()} />
              <Checkbox
                label="Mark broken rules"
                checked={props.model.marksErrors()}
                onChange={props.model.setMarksErrors}
              />
              <p class="small">
                Drag to draw, and back to erase. By keyboard: arrows move, <kbd>Space</kbd> puts the
                pen down or lifts it, and <kbd>X</kbd> then an arrow crosses out.
              </p>
              <p class="small">Paste a puzzle’s text or link anywhere here to play it.</p>
              <p class="small">{SEED_NOTE}</p>
            </section>
          </div>
        </div>
      </main>
    </>
  );
}

function Generator(props: { model: PanelModel }) {
  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    void props.model.generate();
  }
  return (
    <form class="generator stack" onSubmit={onSubmit}>
      <ChoiceFields choice={props.model.choice()} onChange={props.model.setChoice} />
      <div class="row">
        <SeedField seed={props.model.seed()} onInput={props.model.setSeed} />
        <button type="submit" class="primary">
          Generate
        </button>
      </div>
      <Show when={props.model.making()}>
        {(choice) => (
          <div class="row making">
            <progress class="grow" aria-label={`Making ${nameOf(choice())}`} />
            <button type="button" onClick={() => props.model.cancel()}>
              Cancel
            </button>
          </div>
        )}
      </Show>
      <Problem message={props.model.problem()} />
      <Show when={props.model.table().canBringBack()}>
        <div class="note row replaced">
          <span class="grow">An unfinished game was put aside.</span>
          <button type="button" onClick={() => props.model.table().bringBack()}>
            Bring it back
          </button>
          <IconButton
            icon="close"
            label="Discard it"
            onClick={() => props.model.table().forgetReplaced()}
          />
        </div>
      </Show>
    </form>
  );
}
