interface NumberFieldProps {
  label: string;
  /** Puts the label above. */
  stacked?: boolean;
  value: number;
  range: { min: number; max: number };
  onChange: (value: number) => void;
  onRefuse: (message: string) => void;
}

/** A whole number in a range. What is typed on the way to one is left alone. */
export function NumberField(props: NumberFieldProps) {
  return (
    <label class="field" classList={{ stacked: props.stacked }}>
      <span>{props.label}</span>
      <input
        type="number"
        required
        min={props.range.min}
        max={props.range.max}
        value={props.value}
        onInput={({ currentTarget: input }) =>
          input.validity.valid && props.onChange(input.valueAsNumber)
        }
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
