import { onMount, Show, untrack } from 'solid-js';
import {
  EDITION,
  formatCaption,
  formatPuzzLink,
  kindOf,
  type Game,
} from '../../engine/doors/kinds';
import { saveImage, SavePicture, type ImageFormat } from '../export/image-file';
import { MoreChoices, SEED_NOTE } from '../generator/choice-fields';
import { noteHelp } from '../help/helped';
import type { PanelModel } from '../panel-state/model';
import { Checkbox } from '../ui/controls';
import { CopyButton } from '../ui/copy-button';
import { Icon } from '../ui/icons';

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
  let choices!: HTMLElement;
  onMount(() => choices.scrollIntoView({ block: 'nearest' }));

  return (
    <>
      <section class="stack" aria-label="The next puzzle" ref={choices}>
        <MoreChoices choice={model.choice()} onChange={model.setChoice} />
        <p class="small">{SEED_NOTE} To get a printed puzzle again, paste its caption.</p>
        <button type="button" onClick={() => model.show({ name: 'solve' })}>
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

function Share(props: { model: PanelModel; game: Game }) {
  async function save(format: ImageFormat, isAnswer: boolean) {
    const [model, puzzle] = [props.model, props.game.puzzle];
    const [solution] = isAnswer ? (await model.host.ask('solve', { puzzle })).solutions : [];
    if (solution) await noteHelp(model.host, puzzle);
    await saveImage({ puzzle, solution }, format, isAnswer);
  }

  return (
    <section class="stack parted" aria-label="Share">
      <SavePicture
        title="Saves the answer. That counts as help"
        onSave={(format, isAnswer) => save(format, isAnswer).catch(props.model.problem.report)}
      />
      <div class="row">
        <Show when={formatPuzzLink(props.game.puzzle)}>
          {(link) => <CopyButton label="Copy link" text={link} />}
        </Show>
        <Show when={props.game.options?.edition === EDITION}>
          <CopyButton label="Copy caption" text={() => formatCaption(props.game)} />
        </Show>
      </div>
    </section>
  );
}
