import { makeEventListener } from '@solid-primitives/event-listener';
import { IconButton } from './controls';

interface HistoryButtonsProps {
  isCaptioned?: boolean;
  canUndo: boolean;
  canRedo: boolean;
  onUndo: () => void;
  onRedo: () => void;
}

/** Undo and Redo, with their usual keys for as long as the buttons show. */
export function HistoryButtons(props: HistoryButtonsProps) {
  function onKeyDown(event: KeyboardEvent) {
    const key = letterOf(event);
    if (isTyping(event) || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y'))
      return;
    event.preventDefault();
    const isRedo = key === 'y' || event.shiftKey;
    if (isRedo && props.canRedo) props.onRedo();
    if (!isRedo && props.canUndo) props.onUndo();
  }
  makeEventListener(document, 'keydown', onKeyDown);

  return (
    <>
      <IconButton
        icon="undo"
        label="Undo"
        caption={props.isCaptioned ? 'Undo' : undefined}
        disabled={!props.canUndo}
        onClick={props.onUndo}
      />
      <IconButton
        icon="redo"
        label="Redo"
        caption={props.isCaptioned ? 'Redo' : undefined}
        disabled={!props.canRedo}
        onClick={props.onRedo}
      />
    </>
  );
}

/** The letter that a key types or, where that is not Latin, the one in its place on a US keyboard. */
export const letterOf = ({ key, code }: KeyboardEvent) =>
  (/^[\x20-\x7e]$/.test(key) ? key : code.replace(/^Key/, '')).toLowerCase();

export const isTyping = ({ target }: Event) =>
  (target as Element).matches('input[type=text], textarea');
