import { makeEventListener } from '@solid-primitives/event-listener';
import { isCaption, parseCode } from '../../engine/doors/kinds';
import type { AppModel } from '../app-state/model';
import { fileIn } from '../ui/files';
import { isTyping } from '../ui/keys';

/** The editor takes what is pasted or dropped while it shows, and this takes the rest. */
export function takePastesAnywhere(intake: AppModel['intake']) {
  makeEventListener(window, 'paste', (event) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    // A seed is one line, so anything longer is a puzzle wherever it lands.
    const couldBeSeed = !text.trim().includes('\n') && !isCaption(text) && !parseCode(text.trim());
    const file = fileIn(event.clipboardData);
    if (event.defaultPrevented || (isTyping(event) && couldBeSeed && !file)) return;
    event.preventDefault();
    void (file ? intake.pasteFile(file) : intake.paste(text));
  });

  makeEventListener(window, 'dragover', (event) => event.preventDefault());
  makeEventListener(window, 'drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (event.defaultPrevented || (!file && isTyping(event))) return;
    event.preventDefault();
    void (file
      ? intake.pasteFile(file)
      : intake.paste(event.dataTransfer?.getData('text/plain') ?? ''));
  });
}
