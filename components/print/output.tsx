import { createSignal, For, Show, untrack } from 'solid-js';
import { counted } from '../../engine/doors/core';
import { formatFooter, nameOf } from '../../engine/doors/kinds';
import { SaveButtons, saveImage, SavePicture, type ImageFormat } from '../export/image-file';
import { Problem } from '../ui/controls';
import { download } from '../ui/files';
import { Icon } from '../ui/icons';
import { archiveOf } from './archive';
import type { PrintModel } from './model';
import { crampingOf } from './pages';

const MOST_DOUBTS = 3;

/** Progress and warnings, with the buttons that print and save. */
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
    const doubts = entries().flatMap(({ notice }, index) =>
      notice ? `${model.isBooklet() ? `Puzzle ${index + 1}: ` : ''}${notice}` : [],
    );
    return [
      model.problem.message() ?? making.problem(),
      repeats > 0 &&
        `Left out: ${counted(repeats, 'puzzle')} from the library that the booklet has already.`,
      ...doubts.slice(0, MOST_DOUBTS),
      doubts.length > MOST_DOUBTS &&
        `Also without exactly one answer: ${counted(doubts.length - MOST_DOUBTS, 'more puzzle')}.`,
      crampingOf(model.pages(), model.setup()),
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
    setPacked(0);
    // The browser lists downloads with its history.
    const name = `${model.host.isPrivate ? 'Puzzles' : model.heading()}.zip`;
    download(
      await archiveOf(wanted, format, footer, setPacked).finally(() => setPacked(undefined)),
      name,
    );
  }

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
            aria-label={packed() === undefined ? 'Puzzles made' : 'Pictures made'}
            max={model.count()}
            value={packed() ?? entries().length}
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
            disabled={isBusy() || entries().length === 0}
            onSave={(format) => saveArchive(format).catch(model.problem.report)}
          />
        </div>
      </Show>
    </div>
  );
}
