import { createSignal, For, Show, untrack } from 'solid-js';
import { counted } from '../../engine/doors/core';
import { formatFooter, nameOf } from '../../engine/doors/kinds';
import { SaveButtons, saveImage, SavePicture, type ImageFormat } from '../export/image-file';
import { Problem } from '../ui/controls';
import { download } from '../ui/files';
import { Icon } from '../ui/icons';
import { archiveOf } from './archive';
import type { PrintModel } from './model';

/** Progress and warnings, with the buttons that print and save. */
export function Output(props: { model: PrintModel }) {
  const model = untrack(() => props.model);
  const { making, entries } = model;
  /** The share of a file that has been written, while one is. */
  const [written, setWritten] = createSignal<number>();
  const isBusy = () => making.state() === 'making' || written() !== undefined;

  function warnings() {
    const repeats =
      model.isBooklet() && making.state() === 'ended' && !making.problem()
        ? model.count() - entries().length
        : 0;
    return [
      model.problem.message() ?? making.problem(),
      repeats > 0 && `Left out: ${counted(repeats, 'puzzle')} that would repeat another.`,
      model.excess(),
      model.lacking() && `${model.lacking()} Print draws it in this device’s fonts.`,
      ...(making.state() === 'making' || entries().length === 0 ? [] : model.layout().warnings),
      model.setup().showsFooter &&
        /\s\s/.test(model.named()?.seed ?? '') &&
        'A copy from a PDF loses spaces in a row, so choose a seed with none.',
    ].filter((warning) => typeof warning === 'string');
  }

  async function saveArchive(format: ImageFormat) {
    const footer = model.named() && formatFooter(model.named()!);
    const wanted =
      model.setup().answers === 'none'
        ? entries().map((entry) => ({ ...entry, solution: undefined }))
        : entries();
    await save('zip', () =>
      archiveOf(wanted, format, footer, (done) => setWritten(done / wanted.length)),
    );
  }

  async function save(extension: string, write: () => Promise<Blob>) {
    // The browser lists downloads with its history.
    const name = model.host.isPrivate ? 'Puzzles' : model.layout().title;
    model.noteOutput();
    setWritten(0);
    download(await write().finally(() => setWritten(undefined)), `${name}.${extension}`);
  }
  const savePdf = () => save('pdf', () => model.host.writePdf(model.layout(), setWritten));
  const hasNothing = () => isBusy() || entries().length === 0;

  return (
    <div class="stack output">
      <For each={warnings()}>{(warning) => <Problem message={warning} />}</For>
      <Show when={model.replaced()}>
        <div class="note row slim">
          <span class="grow">{model.replaced()?.what}</span>
          <button type="button" onClick={() => model.undo()}>
            Undo
          </button>
        </div>
      </Show>
      <div class="row">
        <p class="small" role="status">
          {model.isBooklet()
            ? `${entries().length} of ${counted(model.count(), 'puzzle')} made`
            : nameOf(model.onScreen()!.puzzle)}
        </p>
        <Show when={isBusy()}>
          <progress
            class="grow"
            aria-label={written() === undefined ? 'Puzzles made' : 'File written'}
            value={written() ?? entries().length / model.count()}
          />
        </Show>
        <Show when={model.isRebuilding()}>
          <progress class="grow" aria-label="Making that puzzle" />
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
      <div class="row">
        <button
          type="button"
          class="grow primary"
          disabled={hasNothing() || !!model.excess() || !!model.lacking()}
          onClick={() => savePdf().catch(model.problem.report)}
        >
          Save PDF
        </button>
        <button
          type="button"
          class="grow"
          disabled={hasNothing() || !!model.excess()}
          onClick={() => window.print()}
        >
          <Icon name="print" />
          Print
        </button>
      </div>
      <Show
        when={model.isBooklet()}
        fallback={
          <SavePicture
            onSave={(format, isAnswer) => {
              if (isAnswer) model.noteAnswers();
              saveImage(model.onScreen()!, format, isAnswer).catch(model.problem.report);
            }}
          />
        }
      >
        <div class="row">
          <SaveButtons
            verb="Save all as"
            disabled={hasNothing()}
            onSave={(format) => saveArchive(format).catch(model.problem.report)}
          />
        </div>
      </Show>
    </div>
  );
}
