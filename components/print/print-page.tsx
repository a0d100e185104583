import { makeEventListener } from '@solid-primitives/event-listener';
import { createEffect, Show, untrack } from 'solid-js';
import { isCaption, isMade } from '../../engine/doors/kinds';
import { SeedField } from '../generator/choice-fields';
import { SeedChoice } from '../kinds/reading-choice';
import { Brand, Segments } from '../ui/controls';
import { isTyping } from '../ui/keys';
import type { PrintModel } from './model';
import { Output } from './output';
import { PageOptions } from './page-options';
import { Preview } from './preview';
import { SectionList } from './section-list';

const MODES = [
  [false, 'This puzzle'],
  [true, 'Many puzzles'],
] as const;

export function PrintPage(props: { model: PrintModel }) {
  const model = untrack(() => props.model);
  // The browser names a PDF after it.
  createEffect(() => model.host.isPrivate || (document.title = model.layout().title));
  makeEventListener(window, 'paste', (event) => {
    if ((event.target as Element).closest('.words')) return;
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (isCaption(text)) {
      event.preventDefault();
      model.paste(text);
    } else if (!isTyping(event))
      model.problem.report(
        'That is no caption or footer. To print a puzzle’s text, add it from a file, or paste it in the app first.',
      );
  });

  return (
    <main classList={{ 'is-book': !!model.setup().trim }}>
      <form onSubmit={(event) => event.preventDefault()} onInput={model.problem.clear}>
        <div class="stack choosing">
          <div class="row">
            <h1 class="grow">
              <Brand />
            </h1>
            <a href={model.host.addresses.app}>Back to the puzzles</a>
          </div>
          <Show when={model.onScreen()}>
            <Segments
              label="What to print"
              options={MODES}
              value={model.isBooklet()}
              onChange={model.setBooklet}
            />
          </Show>
          <Show when={model.isBooklet()}>
            <SectionList model={model} />
          </Show>
          <PageOptions model={model} />
          <Show when={model.isBooklet() && model.sections().some(isMade)}>
            <div class="row seeding">
              <SeedField seed={model.typedSeed()} onInput={model.setSeed} />
              <p class="small">
                The seed is <b class="verbatim">{model.booklet().seed}</b>. With the same choices,
                it gives these puzzles again.
              </p>
            </div>
          </Show>
        </div>
        <Output model={model} />
      </form>
      <Preview host={model.host} layout={model.layout()} onAnswersSeen={model.noteAnswers} />
      <Show when={model.captions()} keyed>
        {(captions) => (
          <SeedChoice
            captions={captions}
            onChoose={model.rebuild}
            onDismiss={model.dismissCaptions}
          />
        )}
      </Show>
    </main>
  );
}
