import { createSignal, For, Show, untrack } from 'solid-js';
import { counted } from '../../engine/doors/core';
import { nameOf } from '../../engine/doors/kinds';
import { Problem } from '../ui/controls';
import { download } from '../ui/download';
import { Icon } from '../ui/icons';
import { archiveOf } from './archive';
import { saveImage, type ImageFormat } from './image-file';
import type { PrintModel } from './model';
import { isCramped } from './pages';
import { SaveButtons, SavePicture } from './save-buttons';

/** What stands between the choices and the paper or the file, with the buttons that make those. */
export function Output(props: { model: PrintModel }) {
  const model = untrack(() => props.model);
  const { making, entries } = model;
  const [packed, setPacked] = createSignal<number>();
  const isBusy = () => making.state() === 'making' || packed() !== undefined;

  function warnings() {
    const repeats =
      model.isBooklet() && making.state() === 'ended' && !making.problem()
        ? model.count() - entries().length
        : 0;
    const doubts = entries().flatMap(({ notice, solution }, index) => {
      const doubt = notice ?? (solution ? undefined : 'No answer was found.');
      return doubt ? `${model.isBooklet() ? `Puzzle ${index + 1}: ` : ''}${doubt}` : [];
    });
    return [
      model.problem.message() ?? making.problem(),
      repeats > 0 &&
        `Left out: ${counted(repeats, 'puzzle')} from the library that the booklet has already.`,
      doubts.length > 1
        ? `${doubts[0]} ${doubts.length - 1} more may not have exactly one answer.`
        : doubts[0],
      isCramped(model.pages()) &&
        'Some cells will be too small to draw in. Put fewer puzzles on a page.',
    ].filter((warning) => typeof warning === 'string');
  }

  async function saveArchive(format: ImageFormat) {
    const footer = model.footer();
    const lastLine = footer && `${footer.description} · seed ${footer.seed}`;
    setPacked(0);
    const name = `${model.heading()}.zip`;
    download(
      await archiveOf(entries(), format, lastLine, setPacked).finally(() => setPacked(undefined)),
      name,
    );
  }

  async function savePicture(format: ImageFormat, isAnswer: boolean) {
    const { puzzle, solution } = model.onScreen()!;
    if (isAnswer && !solution) throw new Error('No answer was found, so none was saved.');
    await saveImage(isAnswer ? { puzzle, solution } : { puzzle }, format);
  }

  return (
    <div class="stack output">
      <For each={warnings()}>{(warning) => <Problem message={warning} />}</For>
      <div class="row">
        <p class="small" role="status">
          {model.isBooklet()
            ? `${entries().length} of ${counted(model.count(), 'puzzle')} made`
            : nameOf(model.onScreen()!.puzzle)}
        </p>
        <Show when={isBusy()}>
          <progress
            class="grow"
            aria-label={packed() === undefined ? 'Puzzles made' : 'Pictures made'}
            max={model.count()}
            value={packed() ?? entries().length}
          />
        </Show>
        <Show when={making.state() !== 'ended'}>
          <button
            type="button"
            onClick={() => (making.state() === 'making' ? making.stop() : making.goOn())}
          >
            {making.state() === 'making' ? 'Stop' : 'Go on'}
          </button>
        </Show>
      </div>
      <button
        type="button"
        class="primary"
        disabled={isBusy() || model.pages().length === 0}
        onClick={() => window.print()}
      >
        <Icon name="print" />
        Print
      </button>
      <Show
        when={model.isBooklet()}
        fallback={
          <SavePicture onSave={(...wanted) => savePicture(...wanted).catch(model.problem.report)} />
        }
      >
        <div class="row">
          <SaveButtons
            verb="Save all as"
            disabled={isBusy() || entries().length === 0}
            onSave={(format) => saveArchive(format).catch(model.problem.report)}
          />
        </div>
      </Show>
    </div>
  );
}
