import { Show, untrack } from 'solid-js';
import { PAPERS, PER_PAGE, TRIMS } from '../../engine/doors/kinds';
import { Checkbox, Segments, Select } from '../ui/controls';
import type { PrintModel } from './model';

const FORMS = [
  [false, 'Worksheet'],
  [true, 'Book'],
] as const;
const COUNTS = [
  [0, 'To suit'] as const,
  ...PER_PAGE.map((count) => [count, String(count)] as const),
];
const WAYS_UP = [
  [false, 'Portrait'],
  [true, 'Landscape'],
] as const;
const ANSWERS = [
  ['back', 'At the back'],
  ['alone', 'Alone'],
  ['none', 'Left out'],
] as const;

/** How the puzzles go on their pages, and the words round them. */
export function PageOptions(props: { model: PrintModel }) {
  const model = untrack(() => props.model);
  const { setup, changeSetup, words, changeWords } = model;
  const isBook = () => !!setup().trim;
  const hasOnePerPage = () => setup().isLarge || !model.isBooklet();

  const Tick = (tick: {
    name: 'nameLines' | 'isLarge' | 'showsCodes' | 'showsQr' | 'showsFooter';
    label: string;
  }) => (
    <Checkbox
      label={tick.label}
      checked={!!setup()[tick.name]}
      onChange={(isOn) => changeSetup({ [tick.name]: isOn })}
    />
  );
  const Line = (line: { name: 'title' | 'author'; label: string }) => (
    <label class="field stacked words">
      <span>{line.label}</span>
      <input
        type="text"
        placeholder="Optional"
        value={words()[line.name]}
        onInput={(event) => changeWords({ [line.name]: event.currentTarget.value })}
      />
    </label>
  );

  return (
    <>
      <Show when={model.isBooklet()}>
        <Segments
          label="Form"
          options={FORMS}
          value={isBook()}
          onChange={(wanted) =>
            wanted === isBook() || changeSetup({ trim: wanted ? TRIMS[0] : undefined, perPage: 0 })
          }
        />
      </Show>
      <Line name="title" label="Title" />
      <Show when={isBook()}>
        <Line name="author" label="Author" />
        <label class="field stacked words">
          <span>Copyright page</span>
          <textarea
            rows={2}
            placeholder="Your own words, printed as you type them"
            value={words().copyright}
            onInput={(event) => changeWords({ copyright: event.currentTarget.value })}
          />
        </label>
      </Show>
      <div class="choices page-choices">
        <Show
          when={isBook()}
          fallback={
            <>
              <Select
                label="Paper"
                options={PAPERS.map((paper) => [paper, paper] as const)}
                value={setup().paper}
                onChange={(paper) => changeSetup({ paper })}
              />
              <Select
                label="Orientation"
                options={WAYS_UP}
                value={setup().isLandscape}
                onChange={(isLandscape) => changeSetup({ isLandscape })}
              />
            </>
          }
        >
          <Select
            label="Trim size"
            options={TRIMS.map((trim) => [trim, trim.replace(/x(.*)/, ' × $1 in')] as const)}
            value={setup().trim}
            onChange={(trim) => changeSetup({ trim })}
          />
        </Show>
        <Select
          label="Per page"
          options={COUNTS}
          value={hasOnePerPage() ? 1 : setup().perPage}
          disabled={hasOnePerPage()}
          onChange={(perPage) => changeSetup({ perPage })}
        />
        <Select
          label="Answers"
          options={ANSWERS}
          value={setup().answers}
          onChange={(answers) => changeSetup({ answers })}
        />
      </div>
      <div class="row wraps ticks">
        <Show when={!isBook()}>
          <Tick name="nameLines" label="Name and date lines" />
        </Show>
        <Tick name="isLarge" label="Large print" />
        <Tick name="showsCodes" label="Codes" />
        <Show when={model.site}>
          <Tick name="showsQr" label="QR codes" />
        </Show>
        <Show when={!isBook() && model.isBooklet()}>
          <Tick name="showsFooter" label="Seed in the footer" />
        </Show>
      </div>
      <Show when={!model.site && setup().showsCodes}>
        <p class="small">For QR codes too, give the web app’s address in Settings.</p>
      </Show>
    </>
  );
}
