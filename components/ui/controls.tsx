import { createEffect, createUniqueId, For, Show } from 'solid-js';
import type { ProblemState } from '../state/problem';
import { Icon, Logo, type IconName } from './icons';

export function Brand() {
  return (
    <span class="brand">
      <Logo />
      <span>Throughline</span>
    </span>
  );
}

export function IconButton(props: {
  icon: IconName;
  label: string;
  disabled?: boolean;
  pressed?: boolean;
  /** A word to show under the icon. */
  caption?: string;
  onClick: () => void;
}) {
  return (
    <button
      type="button"
      class={props.caption ? 'quiet captioned' : 'quiet square'}
      aria-label={props.label}
      title={props.label}
      aria-pressed={props.pressed}
      disabled={props.disabled}
      onClick={() => props.onClick()}
    >
      <Icon name={props.icon} />
      {props.caption}
    </button>
  );
}

interface SegmentsProps<Value> {
  label: string;
  options: readonly (readonly [Value, string])[];
  value: Value;
  onChange: (value: Value) => void;
}

/** A choice of one from a few, all in view. */
export function Segments<Value>(props: SegmentsProps<Value>) {
  return (
    <div class="segments" role="group" aria-label={props.label}>
      <For each={props.options}>
        {([value, label]) => (
          <button
            type="button"
            aria-pressed={value === props.value}
            onClick={() => props.onChange(value)}
          >
            {label}
          </button>
        )}
      </For>
    </div>
  );
}

export function Checkbox(props: {
  label: string;
  title?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}) {
  return (
    <label class="choice" title={props.title}>
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

/** Says what went wrong, for as long as there is something to say. */
export function Problem(props: { message: string | undefined }) {
  return (
    <Show when={props.message}>
      <p class="note warning" role="alert">
        {props.message}
      </p>
    </Show>
  );
}

/** A problem that sticks to the foot of the view: always seen, and all else can scroll clear of it. */
export function Toast(props: { problem: ProblemState }) {
  return (
    <Show when={props.problem.message()}>
      <div class="toast note warning row">
        <p class="grow" role="alert">
          {props.problem.message()}
        </p>
        <IconButton icon="close" label="Dismiss the message" onClick={props.problem.clear} />
      </div>
    </Show>
  );
}

interface SelectProps<Value> {
  label: string;
  /** An option with a reason cannot be chosen, and shows why. */
  options: readonly (readonly [value: Value, label: string, reason?: string])[];
  value: Value;
  /** What it does, to show under it. */
  note?: string;
  disabled?: boolean;
  onChange: (value: Value) => void;
}

export function Select<Value>(props: SelectProps<Value>) {
  const id = createUniqueId();
  return (
    <div class="field stacked">
      <label for={id}>{props.label}</label>
      <select
        id={id}
        aria-describedby={props.note && `${id}-note`}
        disabled={props.disabled}
        onChange={(event) => props.onChange(props.options[event.currentTarget.selectedIndex]![0])}
      >
        <For each={props.options}>
          {([value, label, reason]) => (
            <option
              value={String(value ?? '')}
              selected={value === props.value}
              disabled={!!reason}
            >
              {reason ? `${label} (${reason})` : label}
            </option>
          )}
        </For>
      </select>
      <Show when={props.note}>
        <p class="small" id={`${id}-note`}>
          {props.note}
        </p>
      </Show>
    </div>
  );
}

export interface Verdict {
  tone: 'good' | 'neutral' | 'warning';
  title: string;
  detail?: string;
}

const TONE_ICONS = { good: 'check', neutral: 'info', warning: 'warning' } as const;

export function Status(props: { verdict: Verdict }) {
  return (
    <div class={`status grow ${props.verdict.tone}`} role="status">
      <Icon name={TONE_ICONS[props.verdict.tone]} />
      <strong>{props.verdict.title}</strong>
      <Show when={props.verdict.detail}>
        {' '}
        <p>{props.verdict.detail}</p>
      </Show>
    </div>
  );
}

export const SIDE_LABELS = [
  ['rows', 'Rows'],
  ['cols', 'Columns'],
] as const;

interface NumberFieldProps {
  label: string;
  /** Puts the label above. */
  stacked?: boolean;
  value: number;
  range: { min: number; max: number };
  onChange: (value: number) => void;
  /** What is typed so far is no number in the range. */
  onInvalid?: () => void;
  onRefuse: (message: string) => void;
  onBlur?: () => void;
}

/** A whole number in a range. What is typed on the way to one is left alone. */
export function NumberField(props: NumberFieldProps) {
  let field!: HTMLInputElement;
  createEffect(() => {
    const isUnfinished = field.matches(':focus') && !field.validity.valid;
    const text = String(props.value);
    if (!isUnfinished) field.value = text;
  });
  return (
    <label class="field" classList={{ stacked: props.stacked }}>
      <span>{props.label}</span>
      <input
        type="number"
        required
        min={props.range.min}
        max={props.range.max}
        ref={field}
        onInput={({ currentTarget: input }) =>
          input.validity.valid ? props.onChange(input.valueAsNumber) : props.onInvalid?.()
        }
        onBlur={() => props.onBlur?.()}
        onChange={({ currentTarget: input }) => {
          if (input.validity.valid) return;
          props.onRefuse(
            `${props.label} must be a whole number from ${props.range.min} to ${props.range.max}.`,
          );
          input.value = String(props.value);
        }}
      />
    </label>
  );
}

/** Goes inside a label, which is drawn as its button. */
export function FileInput(props: {
  accept: string;
  label?: string;
  disabled?: boolean;
  onFile: (file: File) => void;
}) {
  return (
    <input
      class="unseen"
      type="file"
      accept={props.accept}
      aria-label={props.label}
      disabled={props.disabled}
      onChange={({ currentTarget: input }) => {
        const file = input.files?.[0];
        // So that choosing the same file again is a change too.
        input.value = '';
        if (file) props.onFile(file);
      }}
    />
  );
}
