import { Show } from 'solid-js';
import { IconButton } from '../ui/controls';

/** Back and forward through the frames of a hint that is told straight through. */
export function StepButtons(props: {
  place: number;
  count: number;
  onChange: (place: number) => void;
}) {
  // They wrap round, as a button that was disabled at the end would drop the focus.
  const step = (by: number) => props.onChange((props.place + by + props.count) % props.count);
  return (
    <Show when={props.count > 1}>
      <span class="row steps">
        <IconButton icon="back" label="Previous step" onClick={() => step(-1)} />
        <span class="small">
          {props.place + 1} of {props.count}
        </span>
        <IconButton icon="onward" label="Next step" onClick={() => step(1)} />
      </span>
    </Show>
  );
}
