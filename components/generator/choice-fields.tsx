import { For, Show } from 'solid-js';
import { capitalise, DIFFICULTIES, range, type Bounds } from '../../engine/doors/core';
import {
  countIn,
  LIMITS,
  nearestOffered,
  repertoireOf,
  techniqueName,
  typeableSeed,
  varietyIn,
  withCount,
  type Choice,
} from '../../engine/doors/kinds';
import { Select, SIDE_LABELS } from '../ui/controls';

/** The fields offer only what the engine can make, and say why not beside the rest. */

const optionsIn = ({ min, max }: Bounds) =>
  range(max - min + 1).map((offset) => [min + offset, String(min + offset)] as const);

export const freshSeed = () =>
  typeableSeed({ below: (bound) => crypto.getRandomValues(new Uint32Array(1))[0]! % bound });

interface ChoiceProps {
  choice: Choice;
  levelsRise?: boolean;
  onChange: (choice: Choice) => void;
}

const change = (props: ChoiceProps, changes: Partial<Choice>) =>
  props.onChange(nearestOffered({ ...props.choice, ...changes }));

/** Why the difficulty cannot be chosen, if it cannot. */
export function levelSetter({ choice, levelsRise }: Omit<ChoiceProps, 'onChange'>) {
  if (levelsRise) return 'The levels rise by themselves.';
  if (choice.technique) return 'The technique that it must need sets the level.';
  return countIn(choice) && `The number of ${repertoireOf(choice).count!.key} sets the level.`;
}

export function SizeAndLevel(props: ChoiceProps) {
  const isSquare = () => props.choice.rows === props.choice.cols;
  const sizes = () => [
    ...(isSquare() ? [] : [[undefined, `${props.choice.rows} × ${props.choice.cols}`] as const]),
    ...optionsIn(repertoireOf(props.choice).sides).map(
      ([side]) => [side, `${side} × ${side}`] as const,
    ),
  ];
  function levels() {
    const offered = repertoireOf(props.choice).difficultiesAt(props.choice);
    const reason = offered.includes('hard')
      ? 'too slow to make at this size'
      : 'needs a larger board';
    return DIFFICULTIES.map(
      (level) => [level, capitalise(level), offered.includes(level) ? undefined : reason] as const,
    );
  }
  return (
    <>
      <Select
        label="Size"
        options={sizes()}
        value={isSquare() ? props.choice.rows : undefined}
        onChange={(side) => side && change(props, { rows: side, cols: side })}
      />
      <Select
        label="Difficulty"
        options={levels()}
        value={props.choice.difficulty}
        disabled={!!levelSetter(props)}
        onChange={(difficulty) => change(props, { difficulty })}
      />
    </>
  );
}

export function MoreChoices(props: ChoiceProps & { explains?: boolean }) {
  const noted = (note: string) => (props.explains ? note : undefined);
  const repertoire = () => repertoireOf(props.choice);
  const techniques = () => repertoire().techniquesAt(props.choice);
  return (
    <div class="choices">
      <For each={SIDE_LABELS}>
        {([key, label]) => (
          <Select
            label={label}
            note={noted(key === 'rows' ? 'How tall the board is.' : 'How wide it is.')}
            options={optionsIn(repertoire().sides)}
            value={props.choice[key]}
            onChange={(length) => change(props, { [key]: length })}
          />
        )}
      </For>
      <Show when={repertoire().count}>
        {(option) => (
          <Select
            label={option().label}
            note={noted(option().note)}
            options={[
              [undefined, 'By level'] as const,
              ...optionsIn(option().boundsAt(props.choice)),
            ]}
            value={countIn(props.choice)}
            disabled={props.levelsRise}
            onChange={(count) =>
              props.onChange(withCount({ ...props.choice, technique: undefined }, count))
            }
          />
        )}
      </Show>
      <For each={repertoire().varieties}>
        {(variety) => (
          <Select
            label={variety.label}
            note={noted(variety.note)}
            options={variety.values.map(({ value, label }) => [value, label] as const)}
            value={varietyIn(props.choice, variety)}
            onChange={(value) => change(props, { [variety.key]: value })}
          />
        )}
      </For>
      <Select
        label="Needs"
        note={noted('A technique to practise. The puzzle needs it, and nothing harder.')}
        options={[
          [undefined, techniques().length > 0 ? 'Anything' : 'Not this size'],
          ...techniques().map((code) => [code, techniqueName(props.choice, code)] as const),
        ]}
        value={props.choice.technique}
        disabled={props.levelsRise || techniques().length === 0}
        onChange={(technique) =>
          props.onChange(withCount({ ...props.choice, technique }, undefined))
        }
      />
    </div>
  );
}

export function SeedField(props: { seed: string; onInput: (seed: string) => void }) {
  return (
    <label class="field stacked">
      <span>Seed</span>
      <input
        type="text"
        size="1"
        placeholder="Any"
        autocomplete="off"
        spellcheck={false}
        value={props.seed}
        onInput={(event) => props.onInput(event.currentTarget.value)}
      />
    </label>
  );
}

export const SEED_NOTE = `Any text, up to ${LIMITS.seedLength} characters. The same seed and options give the same puzzle. It is not a secret.`;
