import { Show } from 'solid-js';
import { EDITION, formatCaption, formatPuzzLink, type Game } from '../../engine/doors/kinds';
import { isFinished } from '../library/games';
import { saveImage, type ImageFormat } from '../print/image-file';
import { SavePicture } from '../print/save-buttons';
import { CopyButton } from '../ui/copy-button';
import type { PanelModel } from './model';

export function Share(props: { model: PanelModel; game: Game }) {
  async function save(format: ImageFormat, isAnswer: boolean) {
    const [model, game] = [props.model, props.game];
    const { puzzle } = game;
    const [solution] = isAnswer ? (await model.host.ask('solve', { puzzle })).solutions : [];
    if (solution && !isFinished(game)) model.games.change(game.id, { helped: true });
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
