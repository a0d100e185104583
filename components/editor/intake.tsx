import { makeEventListener } from '@solid-primitives/event-listener';
import { Icon } from '../ui/icons';
import { TEXT_FILES } from '../ui/files';

interface IntakeProps {
  onFile: (file: File) => void;
  onText: (text: string) => void;
}

/** The ways a board comes in from outside: chosen with this button, or pasted or dropped anywhere. */
export function Intake(props: IntakeProps) {
  function receive(event: Event, data: DataTransfer | null) {
    const [text, file] = [data?.getData('text/plain') ?? '', data?.files[0]];
    if (event.target instanceof HTMLInputElement && /^\d{1,2}$/.test(text.trim())) return;
    event.preventDefault();
    // A spreadsheet copies its cells both as text and as a picture. A file manager adds a file's name.
    if (file && !/[\t\n]/.test(text.trim())) props.onFile(file);
    else props.onText(text);
  }

  makeEventListener(document, 'paste', (event) => receive(event, event.clipboardData));
  makeEventListener(document, 'drop', (event) => receive(event, event.dataTransfer));
  makeEventListener(document, 'dragover', (event) => event.preventDefault());

  return (
    <label class="button quiet square" title="Read a screenshot">
      <Icon name="image" />
      <input
        class="unseen"
        type="file"
        accept={`image/png,image/jpeg,image/webp,${TEXT_FILES}`}
        aria-label="Read a screenshot"
        onChange={({ currentTarget: input }) => {
          if (input.files?.[0]) props.onFile(input.files[0]);
          // So that choosing the same file again is a change too.
          input.value = '';
        }}
      />
    </label>
  );
}
