import { onMount, Show, untrack } from 'solid-js';
import { kindOf } from '../../engine/doors/kinds';
import { Checkbox } from '../ui/controls';
import { Icon } from '../ui/icons';
import { MoreChoices, SEED_NOTE } from './choice-fields';
import type { PanelModel } from './model';
import { Share } from './share';

export function More(props: { model: PanelModel }) {
  const model = untrack(() => props.model);
  const kind = () => kindOf({ kind: model.kind() });
  const preference = (
    key: 'showsBrokenRules' | 'drawsFreely' | 'finishesByCrosses',
    label: string,
  ) => (
    <Checkbox
      label={label}
      checked={model.preferences()[key]}
      onChange={(isOn) => model.prefer({ [key]: isOn })}
    />
  );
  const setOwn = () =>
    kind().setting
      ? model.show({ name: 'setter' })
      : model.host.openInTab(model.host.addresses.editor);
  let choices!: HTMLElement;
  onMount(() => choices.scrollIntoView({ block: 'nearest' }));

  return (
    <>
      <section class="stack" aria-label="The next puzzle" ref={choices}>
        <MoreChoices choice={model.choice()} onChange={model.setChoice} />
        <p class="small">{SEED_NOTE} To get a printed puzzle again, paste its caption.</p>
        <button type="button" onClick={setOwn}>
          <Icon name="edit" />
          Set your own puzzle
        </button>
      </section>
      <section class="stack parted" aria-label="Play">
        {preference('showsBrokenRules', 'Mark broken rules')}
        <Show when={kind().playerPath}>
          {preference('drawsFreely', 'Draw anywhere, not only from the 1')}
        </Show>
        {preference('finishesByCrosses', 'Count it solved when crosses leave only one way')}
        <p class="small">
          By keyboard: arrows move, <kbd>Space</kbd> puts the pen down or lifts it, and <kbd>X</kbd>{' '}
          then an arrow crosses out.
        </p>
      </section>
      <Show when={model.game()}>{(game) => <Share model={model} game={game()} />}</Show>
    </>
  );
}
