import { makeEventListener } from '@solid-primitives/event-listener';
import { createSignal, For, Index, onMount, Show } from 'solid-js';
import {
  describeBooklet,
  describePrintable,
  escapeSeed,
  edgesOfSolution,
  kindOf,
  variantOf,
  type BookletEntry,
} from '../../engine/doors/kinds';
import { PuzzlePicture } from '../kinds/puzzle-layers';
import { Rules } from '../kinds/rules';
import type { PrintModel } from './model';
import { nameOfRules, type Page } from './pages';

/** What will be printed. On paper a sheet fills the page, whatever its size and whichever way up. */
export function Sheets(props: { model: PrintModel }) {
  const setup = () => props.model.setup();
  const [room, setRoom] = createSignal(innerWidth);
  let preview!: HTMLDivElement;
  const measure = () => setRoom(preview.clientWidth);
  onMount(measure);
  makeEventListener(window, 'resize', measure);

  return (
    <div class="preview" ref={preview}>
      <div
        class="sheets"
        classList={{ landscape: setup().isLandscape, large: setup().isLarge }}
        style={{ '--room': String(room()) }}
      >
        <Index each={props.model.pages()}>
          {(page, index) => <Sheet model={props.model} page={page()} number={index + 1} />}
        </Index>
      </div>
      <Show when={setup().isLandscape}>
        <style>{'@page { size: landscape }'}</style>
      </Show>
    </div>
  );
}

function Sheet(props: { model: PrintModel; page: Page; number: number }) {
  const pageCount = () => props.model.pages().length;
  return (
    <div class="sheet inked">
      <div class="sheet-head">
        <h2 class="verbatim">
          {props.model.heading()}
          {props.page.isAnswers &&
            (/\p{P}$/u.test(props.model.heading()) ? ' Answers' : ': answers')}
        </h2>
        {/* Up here, it is never copied with the footer's seed. */}
        <Show when={pageCount() > 1}>
          <span class="page-number">
            Page {props.number} of {pageCount()}
          </span>
        </Show>
      </div>
      <Show when={props.model.setup().nameLines && !props.page.isAnswers}>
        <div class="blanks">
          <span>Name</span>
          <span>Date</span>
        </div>
      </Show>
      <div class="sheet-body">
        <Show when={props.page.rules.length > 0}>
          <div class="sheet-rules">
            <For each={props.page.rules}>
              {(puzzle) => (
                <Rules kind={puzzle.kind}>
                  <b>{nameOfRules(puzzle)}.</b> {(variantOf(puzzle) ?? kindOf(puzzle)).howToPlay}
                </Rules>
              )}
            </For>
          </div>
        </Show>
        <div class={`figures of-${props.page.places}`}>
          <For each={props.page.entries}>
            {(entry) => (
              <Figure
                entry={entry}
                number={props.model.entries().indexOf(entry) + 1}
                isAnswer={props.page.isAnswers}
              />
            )}
          </For>
        </div>
      </div>
      <p class="footnote">
        <Show when={props.model.named()} fallback="Made with Throughline.">
          {(booklet) => <Seeded description={describeBooklet(booklet())} seed={booklet().seed} />}
        </Show>
      </p>
    </div>
  );
}

/** A seed that was broken over two lines could not be told from one with a space in it. */
function Seeded(props: { description: string; seed?: string }) {
  return (
    <>
      {props.description}
      <Show when={props.seed !== undefined}>
        {' · '}
        <span class="seed">
          seed “<span class="verbatim">{escapeSeed(props.seed!)}</span>”
        </span>
      </Show>
    </>
  );
}

function Figure(props: { entry: BookletEntry; number: number; isAnswer: boolean }) {
  const lines = () =>
    props.isAnswer ? edgesOfSolution(props.entry.puzzle, props.entry.solution ?? []) : [];
  return (
    <figure>
      <PuzzlePicture
        puzzle={props.entry.puzzle}
        lines={lines()}
        label={`${props.isAnswer ? 'Answer' : 'Puzzle'} ${props.number}`}
      />
      <figcaption>
        <b>{props.number}</b>{' '}
        <Seeded description={describePrintable(props.entry)} seed={props.entry.options?.seed} />
        <Show when={props.isAnswer && props.entry.notice}>{(notice) => <p>{notice()}</p>}</Show>
      </figcaption>
    </figure>
  );
}
