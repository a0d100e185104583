import { makeEventListener } from '@solid-primitives/event-listener';
import { IconButton } from './controls';
import { isTyping, letterOf } from './keys';

interface HistoryButtonsProps {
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
      <IconButton icon="undo" label="Undo" disabled={!props.canUndo} onClick={props.onUndo} />
      <IconButton icon="redo" label="Redo" disabled={!props.canRedo} onClick={props.onRedo} />
    </>
  );
}
