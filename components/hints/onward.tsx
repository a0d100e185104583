import { Show, untrack } from 'solid-js';
import { IconButton } from '../ui/controls';
import type { Hints } from './hints';

/** Back and forward through a hint's frames. Forward says what it will do, as that may show the move. */
export function Onward(props: { hints: Hints }) {
  const hints = untrack(() => props.hints);
  const whys = () => hints.frames().filter(({ stage }) => stage === 'why');
  const hasMarks = () => hints.wrong().lines.length + hints.wrong().crosses.length > 0;
  let forwardButton!: HTMLButtonElement;

  function forward(): [label: string, act: () => void] {
    const next = hints.frames()[hints.place() + 1];
    const isReveal = hints.hint()?.type === 'reveal';
    const go = () => hints.goTo(hints.place() + 1);
    if (!next && hasMarks())
      return hints.erase ? ['Erase it', hints.erase] : ['Again', hints.request];
    if (!next) return ['Next hint', hints.request];
    if (next.stage === hints.frame()?.stage) return ['Next step', go];
    if (next.stage === 'why') return [isReveal ? 'Rule one out' : 'Why?', go];
    return [isReveal ? 'Reveal it' : 'Show the move', go];
  }

  /** The button that was pressed may be about to go. */
  function handOver(act: () => void) {
    if (forwardButton.parentElement?.matches(':has(:focus)')) forwardButton.focus();
    act();
  }
  const isOpening = () => hints.place() <= (hints.settings().startsAtWhy ? 1 : 0);

  return (
    <Show
      when={
        hints.frames().length > 1 ||
        (hints.erase && hasMarks()) ||
        hints.query().state === 'working'
      }
    >
      <div class="row wraps onward">
        <Show when={hints.place() > 0}>
          <IconButton
            icon="back"
            label="Previous step"
            onClick={() =>
              hints.place() === 1 ? handOver(() => hints.goTo(0)) : hints.goTo(hints.place() - 1)
            }
          />
        </Show>
        <Show when={hints.frame()?.stage === 'why' && whys().length > 1}>
          <span class="small" aria-hidden="true">
            {hints.place()} / {whys().length}
          </span>
        </Show>
        <Show when={hints.canLookElsewhere() && isOpening()}>
          <button type="button" class="quiet" onClick={() => handOver(hints.lookElsewhere)}>
            Look elsewhere
          </button>
        </Show>
        <button type="button" class="forward" ref={forwardButton} onClick={() => forward()[1]()}>
          {forward()[0]}
        </button>
      </div>
    </Show>
  );
}
