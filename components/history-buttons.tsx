import { onCleanup } from 'solid-js';
import { IconButton } from './controls';
import { redo, undo, type History } from './history';

/** Undo and Redo, with their usual keys for as long as the buttons show. */
export function HistoryButtons<Value>(props: {
  history: History<Value>;
  onChange: (history: History<Value>) => void;
}) {
  function onKeyDown(event: KeyboardEvent) {
    const key = event.key.toLowerCase();
    const isTyping = (event.target as Element).matches('input[type=text], textarea');
    if (isTyping || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    props.onChange(key === 'y' || event.shiftKey ? redo(props.history) : undo(props.history));
  }
  document.addEventListener('keydown', onKeyDown);
  onCleanup(() => document.removeEventListener('keydown', onKeyDown));

  return (
    <>
      <IconButton
        icon="undo"
        label="Undo"
        disabled={props.history.past.length === 0}
        onClick={() => props.onChange(undo(props.history))}
      />
      <IconButton
        icon="redo"
        label="Redo"
        disabled={props.history.future.length === 0}
        onClick={() => props.onChange(redo(props.history))}
      />
    </>
  );
}
