import { createSignal, For } from 'solid-js';
import { Checkbox } from '../ui/controls';
import { Icon } from '../ui/icons';
import { IMAGE_FORMATS, type ImageFormat } from './image-file';

export function SaveButtons(props: {
  verb: string;
  disabled?: boolean;
  onSave: (format: ImageFormat) => void;
}) {
  return (
    <For each={IMAGE_FORMATS}>
      {(format) => (
        <button
          type="button"
          class="grow"
          disabled={props.disabled}
          onClick={() => props.onSave(format)}
        >
          <Icon name="image" />
          {props.verb} {format.toUpperCase()}
        </button>
      )}
    </For>
  );
}

/** Saves one puzzle, or its answer. */
export function SavePicture(props: {
  title?: string;
  onSave: (format: ImageFormat, isAnswer: boolean) => void;
}) {
  const [isAnswer, setAnswer] = createSignal(false);
  return (
    <div class="row wraps">
      <SaveButtons verb="Save" onSave={(format) => props.onSave(format, isAnswer())} />
      <Checkbox label="Solved" title={props.title} checked={isAnswer()} onChange={setAnswer} />
    </div>
  );
}
