import { createMemo, For, Show, untrack } from 'solid-js';
import { capitalise, range, type Bounds } from '../../engine/doors/core';
import {
  choicesFor,
  countIn,
  EDITIONS,
  LIMITS,
  nearestOffered,
  NEWEST_EDITION,
  repertoireOf,
  typeableSeed,
  varietyIn,
  withCount,
  type Choice,
  type Variety,
} from '../../engine/doors/kinds';
import { Select } from '../ui/controls';

const numbersIn = ({ min, max }: Bounds) => range(max - min + 1).map((offset) => min + offset);

export const freshSeed = () =>
  typeableSeed({ below: (bound) => crypto.getRandomValues(new Uint32Array(1))[0]! % bound });

/** Size, difficulty and the kind's own options. It offers only what the engine can make. */
export function ChoiceFields(props: {
  choice: Choice;
  levelsRise?: boolean;
  onChange: (choice: Choice) => void;
}) {
  const repertoire = createMemo(() => repertoireOf(props.choice));
  const change = (changes: Partial<Choice>) => props.onChange({ ...props.choice, ...changes });
  const varietyField = (variety: Variety) => (
    <Select
      label={variety.label}
      options={variety.values.map(({ value, label }) => [value, label] as const)}
      value={varietyIn(props.choice, variety)}
      onChange={(value) => change({ [variety.key]: value })}
    />
  );
  return (
    <>
      <div class="row">
        <Select
          label="Size"
          options={numbersIn(repertoire().sides).map(
            (length) => [length, `${length} × ${length}`] as const,
          )}
          value={props.choice.rows}
          onChange={(length) =>
            props.onChange(nearestOffered({ ...props.choice, rows: length, cols: length }))
          }
        />
        <Select
          label="Difficulty"
          options={choicesFor(props.choice.kind, props.choice).difficulties.map(
            (level) => [level, capitalise(level)] as const,
          )}
          value={props.choice.difficulty}
          disabled={props.levelsRise || countIn(props.choice) !== undefined}
          onChange={(difficulty) => change({ difficulty })}
        />
        <Show when={repertoire().count}>
          {(option) => (
            <Select
              label={option().label}
              options={[
                [undefined, 'By level'] as const,
                ...numbersIn(option().boundsAt(props.choice)).map(
                  (count) => [count, String(count)] as const,
                ),
              ]}
              value={countIn(props.choice)}
              disabled={props.levelsRise}
              onChange={(count) => props.onChange(withCount(props.choice, count))}
            />
          )}
        </Show>
        <For each={repertoire().varieties.slice(0, 1)}>{varietyField}</For>
      </div>
      <details class="more-choices" open={untrack(() => props.choice.edition !== NEWEST_EDITION)}>
        <summary class="small">More options</summary>
        <div class="row">
          <For each={repertoire().varieties.slice(1)}>{varietyField}</For>
          <Select
            label="Edition"
            options={EDITIONS.map((edition) => [edition, String(edition)] as const)}
            value={props.choice.edition ?? 1}
            onChange={(edition) => props.onChange(nearestOffered({ ...props.choice, edition }))}
          />
        </div>
        <p class="small">
          To get a printed puzzle again, match its caption. One that names no edition is edition 1.
        </p>
      </details>
    </>
  );
}

export function SeedField(props: { seed: string; onInput: (seed: string) => void }) {
  return (
    <label class="field grow">
      Seed
      <input
        class="grow"
        type="text"
        size="1"
        placeholder="Optional"
        autocomplete="off"
        spellcheck={false}
        value={props.seed}
        onInput={(event) => props.onInput(event.currentTarget.value)}
      />
    </label>
  );
}

export const SEED_NOTE = `A seed is any text of up to ${LIMITS.seedLength} characters. It is for repeating a puzzle, and is not a secret.`;
