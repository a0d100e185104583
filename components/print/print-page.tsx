import { createSignal, Show, untrack } from 'solid-js';
import { createStore } from 'solid-js/store';
import { counted } from '../../engine/doors/core';
import {
  describeChoice,
  KIND_NAMES,
  KINDS,
  LIMITS,
  nameOf,
  withCount,
  type Choice,
  type KindName,
} from '../../engine/doors/kinds';
import type { Host, PrintRequest } from '../host';
import {
  freshSeed,
  levelSetter,
  MoreChoices,
  SizeAndLevel,
  SEED_NOTE,
  SeedField,
} from '../practice/choice-fields';
import { Brand, Checkbox, Problem, Segments, Select } from '../ui/controls';
import { Icon } from '../ui/icons';
import { NumberField } from '../ui/number-field';
import { createBooklet } from './booklet';
import { Sheets, type PageSetup } from './sheets';

const MODES = [
  [false, 'This puzzle'],
  [true, 'Booklet'],
] as const;
const PER_PAGE = [1, 2, 4, 6].map((count) => [count, String(count)] as const);
const KIND_OPTIONS = KIND_NAMES.map((kind) => [kind, KINDS[kind].name] as const);
const LONGEST_TITLE = 80;

export function PrintPage(props: {
  host: Pick<Host, 'ask'>;
  request: PrintRequest;
  choices: Record<KindName, Choice>;
}) {
  const { onScreen, ...start } = untrack(() => props.request);
  const randomSeed = freshSeed();
  const [isBooklet, setBooklet] = createSignal(!onScreen);
  const [choice, setChoice] = createSignal<Choice>(start.choice);
  const [order, setOrder] = createStore({ seed: start.seed, count: 12, rising: false });
  const [setup, setSetup] = createStore<PageSetup>({
    perPage: 4,
    title: '',
    nameLines: false,
    answers: true,
  });
  const [refusal, setRefusal] = createSignal<string>();

  const seed = () => order.seed.trim() || randomSeed;
  const booklet = createBooklet(
    (...request) => props.host.ask(...request),
    () => (isBooklet() ? { ...choice(), ...order, seed: seed() } : undefined),
  );
  const entries = () => (isBooklet() || !onScreen ? booklet.entries() : [onScreen]);
  function footnote() {
    const described = describeChoice(
      order.rising
        ? withCount({ ...choice(), difficulty: undefined, technique: undefined }, undefined)
        : choice(),
    );
    return `Throughline booklet: ${described}${order.rising ? ' · rising levels' : ''} · ${counted(order.count, 'puzzle')} · seed ${seed()}`;
  }

  return (
    <main>
      <form
        class="stack"
        onSubmit={(event) => event.preventDefault()}
        onInput={() => setRefusal(undefined)}
      >
        <h1>
          <Brand />
        </h1>
        <Show when={onScreen}>
          <Segments
            label="What to print"
            options={MODES}
            value={isBooklet()}
            onChange={setBooklet}
          />
        </Show>
        <Show when={isBooklet()}>
          <div class="row">
            <Select
              label="Kind"
              options={KIND_OPTIONS}
              value={choice().kind}
              onChange={(kind) => setChoice(props.choices[kind])}
            />
            <NumberField
              stacked
              label="Puzzles"
              value={order.count}
              range={{ min: 1, max: LIMITS.bookletPuzzles }}
              onChange={(count) => setOrder({ count })}
              onRefuse={setRefusal}
            />
            <Select
              label="Per page"
              options={PER_PAGE}
              value={setup.perPage}
              onChange={(perPage) => setSetup({ perPage })}
            />
          </div>
          <div class="row">
            <SizeAndLevel choice={choice()} levelsRise={order.rising} onChange={setChoice} />
            <SeedField seed={order.seed} onInput={(seed) => setOrder({ seed })} />
          </div>
          <Show when={levelSetter({ choice: choice(), levelsRise: order.rising })}>
            {(reason) => <p class="small">{reason()}</p>}
          </Show>
          <MoreChoices choice={choice()} levelsRise={order.rising} onChange={setChoice} />
          <Checkbox
            label="Rising levels, from easy to hard"
            checked={order.rising}
            onChange={(rising) => setOrder({ rising })}
          />
          <p class="small">
            {SEED_NOTE} This booklet’s is <b class="verbatim">{seed()}</b>.
          </p>
        </Show>
        <label class="field">
          Title
          <input
            class="grow"
            type="text"
            placeholder="Optional"
            maxLength={LONGEST_TITLE}
            onInput={(event) => setSetup({ title: event.currentTarget.value })}
          />
        </label>
        <Checkbox
          label="Name and date lines"
          checked={setup.nameLines}
          onChange={(nameLines) => setSetup({ nameLines })}
        />
        <Checkbox
          label="Answers, on separate pages"
          checked={setup.answers}
          onChange={(answers) => setSetup({ answers })}
        />
        <Problem message={refusal() ?? (isBooklet() ? booklet.problem() : onScreen?.notice)} />
        <button
          type="button"
          class="primary"
          disabled={booklet.isMaking() || entries().length === 0}
          onClick={() => window.print()}
        >
          <Icon name="print" />
          Print
        </button>
        <Show when={booklet.isMaking()}>
          <div class="row">
            <progress
              class="grow"
              aria-label="Puzzles made"
              max={order.count}
              value={entries().length}
            />
            <button type="button" onClick={() => booklet.stop()}>
              Stop
            </button>
          </div>
        </Show>
        <p class="small" role="status">
          {isBooklet()
            ? `${entries().length} of ${counted(order.count, 'puzzle')} made`
            : nameOf(onScreen!.puzzle)}
        </p>
      </form>
      <div class="sheets">
        <Sheets
          entries={entries()}
          setup={isBooklet() ? setup : { ...setup, perPage: 1 }}
          footnote={isBooklet() ? footnote() : undefined}
        />
      </div>
    </main>
  );
}
