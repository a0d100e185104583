import { createMemo, Match, Switch } from 'solid-js';
import { choicesFor } from '../../engine/generator/choices';
import { LIMITS } from '../../engine/limits';
import { Select } from '../controls';
import { resizeChoice, type Choice } from './choice';

const LOOPS = [
  ['long', 'Long'],
  ['short', 'Short'],
] as const;
const WALLS = [
  [true, 'With walls'],
  [false, 'No walls'],
] as const;

const numbersIn = ({ min, max }: { min: number; max: number }) =>
  Array.from({ length: max - min + 1 }, (_, step) => min + step);

/** Size, difficulty and the kind's own option. It offers only what the engine can make. */
export function ChoiceFields(props: {
  choice: Choice;
  levelsRise?: boolean;
  onChange: (choice: Choice) => void;
}) {
  const offered = createMemo(() => choicesFor(props.choice.kind, props.choice));
  const side = createMemo(() => offered().side);
  const change = (changes: Partial<Choice>) => props.onChange({ ...props.choice, ...changes });
  return (
    <div class="row">
      <Select
        label="Size"
        options={numbersIn(side()).map((length) => [length, `${length} × ${length}`] as const)}
        value={props.choice.rows}
        onChange={(length) => props.onChange(resizeChoice(props.choice, length))}
      />
      <Select
        label="Difficulty"
        options={offered().difficulties.map(
          (level) => [level, level[0]!.toUpperCase() + level.slice(1)] as const,
        )}
        value={props.choice.difficulty}
        disabled={props.levelsRise || props.choice.pairs !== undefined}
        onChange={(difficulty) => change({ difficulty })}
      />
      <Switch>
        <Match when={offered().pairs}>
          {(range) => (
            <Select
              label="Pairs"
              options={[
                [undefined, 'By level'] as const,
                ...numbersIn(range()).map((pairs) => [pairs, String(pairs)] as const),
              ]}
              value={props.choice.pairs}
              disabled={props.levelsRise}
              onChange={(pairs) => change({ pairs })}
            />
          )}
        </Match>
        <Match when={props.choice.kind === 'pearl'}>
          <Select
            label="Loop"
            options={LOOPS}
            value={props.choice.loop}
            onChange={(loop) => change({ loop })}
          />
        </Match>
        <Match when={props.choice.kind === 'zip'}>
          <Select
            label="Walls"
            options={WALLS}
            value={props.choice.walls}
            onChange={(walls) => change({ walls })}
          />
        </Match>
      </Switch>
    </div>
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
