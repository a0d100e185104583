import { makeEventListener } from '@solid-primitives/event-listener';
import { createEffect, Show, untrack } from 'solid-js';
import { isCaption, isMade } from '../../engine/doors/kinds';
import { SeedField } from '../generator/choice-fields';
import { SeedChoice } from '../kinds/reading-choice';
import { Brand, Checkbox, Segments, Select } from '../ui/controls';
import { isTyping } from '../ui/keys';
import type { PrintModel } from './model';
import { Output } from './output';
import { LAYOUTS } from './pages';
import { SectionList } from './section-list';
import { Sheets } from './sheets';

const MODES = [
  [false, 'This puzzle'],
  [true, 'Booklet'],
] as const;
const PER_PAGE = LAYOUTS.map((count) => [count, String(count)] as const);
const WAYS_UP = [
  [false, 'Portrait'],
  [true, 'Landscape'],
] as const;
const ANSWERS = [
  ['back', 'At the back'],
  ['alone', 'Alone'],
  ['none', 'Left out'],
] as const;
const LONGEST_TITLE = 80;

export function PrintPage(props: { model: PrintModel }) {
  const model = untrack(() => props.model);
  const { setup, changeSetup } = model;
  const hasOnePerPage = () => setup().isLarge || !model.isBooklet();
  let titleField!: HTMLInputElement;
  // The browser names a PDF after it.
  createEffect(() => model.host.isPrivate || (document.title = model.heading()));
  makeEventListener(window, 'paste', (event) => {
    if (event.target === titleField) return;
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (isCaption(text)) {
      event.preventDefault();
      model.paste(text);
    } else if (!isTyping(event))
      model.problem.report(
        'That is no caption or footer. To print a puzzle’s text, paste it in Practice first.',
      );
  });

  return (
    <main>
      <form onSubmit={(event) => event.preventDefault()} onInput={model.problem.clear}>
        <div class="stack choosing">
          <h1>
            <Brand />
          </h1>
          <Show when={model.onScreen()}>
            <Segments
              label="What to print"
              options={MODES}
              value={model.isBooklet()}
              onChange={model.setBooklet}
            />
          </Show>
          <label class="field stacked">
            <span>Title</span>
            <input
              type="text"
              placeholder="Optional"
              ref={titleField}
              maxLength={LONGEST_TITLE}
              value={model.title()}
              onInput={(event) => model.setTitle(event.currentTarget.value)}
            />
          </label>
          <Show when={model.isBooklet()}>
            <SectionList model={model} />
          </Show>
          <div class="row">
            <Select
              label="Per page"
              options={PER_PAGE}
              value={hasOnePerPage() ? 1 : setup().perPage}
              disabled={hasOnePerPage()}
              onChange={(perPage) => changeSetup({ perPage })}
            />
            <Select
              label="Orientation"
              options={WAYS_UP}
              value={setup().isLandscape}
              onChange={(isLandscape) => changeSetup({ isLandscape })}
            />
            <Select
              label="Answers"
              options={ANSWERS}
              value={setup().answers}
              onChange={(answers) => changeSetup({ answers })}
            />
          </div>
          <div class="row wraps ticks">
            <Checkbox
              label="Name and date lines"
              checked={setup().nameLines}
              onChange={(nameLines) => changeSetup({ nameLines })}
            />
            <Checkbox
              label="Large print"
              checked={setup().isLarge}
              onChange={(isLarge) => changeSetup({ isLarge })}
            />
          </div>
          <Show when={model.isBooklet() && model.sections().some(isMade)}>
            <div class="row seeding">
              <SeedField seed={model.typedSeed()} onInput={model.setSeed} />
              <p class="small">
                This booklet’s seed is <b class="verbatim">{model.booklet().seed}</b>. To get it
                again, paste its footer here.
              </p>
            </div>
          </Show>
        </div>
        <Output model={model} />
      </form>
      <Sheets model={model} />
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
