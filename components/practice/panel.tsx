import { makeEventListener } from '@solid-primitives/event-listener';
import { Show } from 'solid-js';
import { nameOf } from '../../engine/doors/kinds';
import { Brand, Checkbox, IconButton, Toast } from '../ui/controls';
import { ChoiceFields, SEED_NOTE, SeedField } from './choice-fields';
import { GameView } from './game-view';
import type { PanelModel } from './model';
import { Rules } from './rules';
import { Share } from './share';
import { KindTabs } from './tabs';

export function Panel(props: { model: PanelModel }) {
  function onPaste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    // A seed is one line, so anything longer is a puzzle wherever it lands.
    if ((event.target as Element).matches('input[type=text]') && !text.trim().includes('\n'))
      return;
    event.preventDefault();
    void props.model.paste(text);
  }
  makeEventListener(document, 'paste', onPaste);

  return (
    <>
      <header class="row">
        <h1 class="grow">
          <Brand />
        </h1>
        <IconButton
          icon="tab"
          label="Open in a tab"
          onClick={() => props.model.host.openInTab(props.model.host.addresses.practice)}
        />
      </header>
      <main class="stack">
        <KindTabs kind={props.model.kind()} panel="practice" onChange={props.model.showKind} />
        <div id="practice" role="tabpanel" aria-label="Practice">
          <Generator model={props.model} />
          <Show when={props.model.slot()} keyed>
            {(slot) => (
              <Show when={slot.game()}>
                {(game) => <GameView model={props.model} slot={slot} game={game()} />}
              </Show>
            )}
          </Show>
          <div class="extras stack">
            <Show when={props.model.slot().puzzle()}>
              {(puzzle) => (
                <Share
                  puzzle={puzzle()}
                  onPrint={props.model.print}
                  onProblem={props.model.problem.report}
                />
              )}
            </Show>
            <section class="tips stack">
              <h2>How to play</h2>
              <Rules kind={props.model.kind()} />
              <Checkbox
                label="Mark broken rules"
                checked={props.model.showsBrokenRules()}
                onChange={props.model.setShowsBrokenRules}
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
        <Toast problem={props.model.problem} />
      </main>
    </>
  );
}

function Generator(props: { model: PanelModel }) {
  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    props.model.generate();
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
    </form>
  );
}
