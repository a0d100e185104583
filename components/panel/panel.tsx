import { makeEventListener } from '@solid-primitives/event-listener';
import { createEffect, createMemo, For, Match, on, Show, Switch, untrack } from 'solid-js';
import { capitalise } from '../../engine/doors/core';
import { isCaption, parseCode } from '../../engine/doors/kinds';
import { ReadingChoice } from '../kinds/reading-choice';
import { LearnView } from '../learn/learn-view';
import { LessonPage } from '../learn/lesson-page';
import { LibraryView } from '../library/library-view';
import { ReviewView } from '../review/review-view';
import { SolveView } from '../solve/solve-view';
import { Brand, IconButton, Problem, Toast } from '../ui/controls';
import { fileIn } from '../ui/files';
import { isTyping } from '../ui/keys';
import { GameView } from '../game/game-view';
import { Generator } from '../game/new-puzzle';
import type { PanelModel, View } from '../panel-state/model';
import { KindTabs } from '../kinds/kind-tabs';

export function Panel(props: { model: PanelModel }) {
  const model = untrack(() => props.model);
  const viewNamed = <Name extends View['name']>(name: Name) =>
    model.view().name === name ? (model.view() as View & { name: Name }) : undefined;

  // The editor takes what is pasted or dropped while it shows, and these take the rest.
  function onPaste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    // A seed is one line, so anything longer is a puzzle wherever it lands.
    const couldBeSeed = !text.trim().includes('\n') && !isCaption(text) && !parseCode(text.trim());
    const file = fileIn(event.clipboardData);
    if (event.defaultPrevented || (isTyping(event) && couldBeSeed && !file)) return;
    event.preventDefault();
    void (file ? model.intake.pasteFile(file) : model.intake.paste(text));
  }
  makeEventListener(window, 'paste', onPaste);

  makeEventListener(window, 'dragover', (event) => event.preventDefault());
  makeEventListener(window, 'drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (event.defaultPrevented || (!file && isTyping(event))) return;
    event.preventDefault();
    void (file
      ? model.intake.pasteFile(file)
      : model.intake.paste(event.dataTransfer?.getData('text/plain') ?? ''));
  });

  let main!: HTMLElement;
  const gameId = createMemo(() => model.game()?.id);
  const shown = createMemo(() => `${model.view().name} ${gameId()}`);
  // The button that was pressed has often gone with its view or its game.
  createEffect(
    on(
      shown,
      () => {
        if (document.activeElement !== document.body) return;
        scrollTo(0, 0);
        main.querySelector<HTMLElement>('.game')?.focus({ preventScroll: true });
      },
      { defer: true },
    ),
  );

  return (
    <>
      <header class="row">
        <h1 class="grow">
          <Brand />
        </h1>
        <For each={['library', 'learn'] as const}>
          {(name) => (
            <button
              type="button"
              class="quiet"
              aria-pressed={model.view().name === name}
              onClick={() => model.show({ name: model.view().name === name ? 'game' : name })}
            >
              {capitalise(name)}
            </button>
          )}
        </For>
        <IconButton
          icon="tab"
          label="Open in a tab"
          onClick={() => model.host.openInTab(model.host.addresses.practice)}
        />
      </header>
      <main class="stack" ref={main}>
        <Show when={model.games.isNearlyFull()}>
          <Problem
            message={`The library is ${Math.floor(100 * model.games.fullness())}% full. Save it to a file, then delete some games.`}
          />
        </Show>
        <Switch>
          <Match when={viewNamed('game')}>
            <KindTabs kind={model.kind()} panel="practice" onChange={model.showKind} />
            <div id="practice" role="tabpanel" aria-label="Practice">
              <Show when={gameId()} keyed>
                {(id) => <GameView model={model} id={id} />}
              </Show>
              <Generator model={model} />
            </div>
          </Match>
          <Match when={viewNamed('library')}>
            <LibraryView model={model} news={viewNamed('library')?.news} />
          </Match>
          <Match when={viewNamed('learn')}>
            <LearnView model={model} />
          </Match>
          <Match when={viewNamed('lesson')} keyed>
            {(view) => <LessonPage model={model} technique={view.technique} />}
          </Match>
          <Match when={viewNamed('review')} keyed>
            {(view) => <ReviewView model={model} id={view.id} />}
          </Match>
          <Match when={viewNamed('solve')}>
            <SolveView model={model} />
          </Match>
        </Switch>
        <ReadingChoice pasting={model.intake} />
        <Toast problem={model.problem} />
      </main>
    </>
  );
}
