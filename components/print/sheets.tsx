import { For, Show, type ParentProps } from 'solid-js';
import type { Solution } from '../../engine/doors/core';
import {
  describeChoice,
  edgesOfSolution,
  KIND_NAMES,
  KINDS,
  nameOf,
  type GenerateOptions,
  type Puzzle,
} from '../../engine/doors/kinds';
import { PuzzlePicture } from '../kinds/puzzle-layers';
import { Rules } from '../practice/rules';

export interface Printable {
  puzzle: Puzzle;
  solution?: Solution;
  options?: GenerateOptions;
}

export interface PageSetup {
  perPage: number;
  title: string;
  nameLines: boolean;
  answers: boolean;
}

const ANSWERS_PER_PAGE = 6;

/** Page numbers, from 0. Pages are found by number, so that those already drawn stay as more arrive. */
const pagesFor = (count: number, perPage: number) =>
  Array.from({ length: Math.ceil(count / perPage) }, (_, page) => page);

/** Puzzles laid out on sheets that fit both A4 and Letter, with the answers after them. */
export function Sheets(props: { entries: Printable[]; setup: PageSetup; footnote?: string }) {
  const kind = () => props.entries[0]?.puzzle.kind ?? KIND_NAMES[0]!;
  const title = () => props.setup.title.trim() || KINDS[kind()].name;
  const answersPerPage = () => (props.entries.length === 1 ? 1 : ANSWERS_PER_PAGE);
  const answerCount = () =>
    props.setup.answers && props.entries[0]?.solution ? props.entries.length : 0;

  const figures = (page: number, perPage: () => number, solved: boolean) => (
    <div class={`figures of-${perPage()}`}>
      <For each={props.entries.slice(page * perPage(), (page + 1) * perPage())}>
        {(entry, index) => (
          <Figure entry={entry} number={page * perPage() + index() + 1} solved={solved} />
        )}
      </For>
    </div>
  );

  return (
    <>
      <For each={pagesFor(props.entries.length, props.setup.perPage)}>
        {(page) => (
          <Sheet title={title()} nameLines={props.setup.nameLines} footnote={props.footnote}>
            {/* Sheets with a name line are handed out one by one. */}
            <Show when={page === 0 || props.setup.nameLines}>
              <Rules kind={kind()} />
            </Show>
            {figures(page, () => props.setup.perPage, false)}
          </Sheet>
        )}
      </For>
      <For each={pagesFor(answerCount(), answersPerPage())}>
        {(page) => (
          <Sheet title={`${title()}: answers`} footnote={props.footnote}>
            {figures(page, answersPerPage, true)}
          </Sheet>
        )}
      </For>
    </>
  );
}

function Sheet(props: ParentProps<{ title: string; nameLines?: boolean; footnote?: string }>) {
  return (
    <div class="sheet inked">
      <div class="sheet-head">
        <h2 class="verbatim">{props.title}</h2>
        <Show when={props.nameLines}>
          <span class="blank">Name</span>
          <span class="blank short">Date</span>
        </Show>
      </div>
      {props.children}
      <p class="footnote verbatim">{props.footnote ?? 'Made with Throughline.'}</p>
    </div>
  );
}

function Figure(props: { entry: Printable; number: number; solved: boolean }) {
  const lines = () =>
    props.solved ? edgesOfSolution(props.entry.puzzle, props.entry.solution ?? []) : [];
  return (
    <figure>
      <PuzzlePicture
        puzzle={props.entry.puzzle}
        lines={lines()}
        label={`${props.solved ? 'Answer' : 'Puzzle'} ${props.number}`}
      />
      <figcaption>
        <b>{props.number}</b>{' '}
        <Show when={props.entry.options} fallback={nameOf(props.entry.puzzle)}>
          {(options) => (
            <>
              {describeChoice(options())} · seed <span class="verbatim">{options().seed}</span>
            </>
          )}
        </Show>
      </figcaption>
    </figure>
  );
}
