import { makeEventListener } from '@solid-primitives/event-listener';
import { createSignal, Show } from 'solid-js';
import { orThrow } from '../../engine/doors/core';
import {
  draftOf,
  type KindName,
  type Named,
  type PicturedReading,
  type Paste,
  type Reading,
} from '../../engine/doors/kinds';
import type { WithEngine, WithImages } from '../host/services';
import { LeftOut } from '../kinds/reading-choice';
import { createPasting } from '../state/pasting';
import type { ProblemState } from '../state/problem';
import { IconButton } from '../ui/controls';
import { isTextFile, TEXT_FILES, textOf } from '../ui/files';
import { Icon } from '../ui/icons';

/** What dragging a picture out of a web page may give in place of a file. */
const IMAGE_ADDRESS = /^\s*(https?:|blob:)\S*(image|\.(png|jpe?g|webp)\b)/i;

/** The picture is kept only while there is something to check against it. */
export const readingOfPicture = ({ puzzle, doubts, picture }: PicturedReading): Reading => ({
  draft: draftOf(puzzle),
  source: 'picture',
  ...(doubts && { doubts: { ...doubts, picture } }),
});

interface IntakeOptions {
  host: WithEngine & WithImages;
  problem: ProblemState;
  /** The kind to try, for a text that does not say which it is. */
  kind: () => KindName;
  onReading: (reading: Reading) => void;
}

export type Intake = ReturnType<typeof createIntake>;

/** Turns a text or a file into a reading for the editor, or reports why it cannot. */
export function createIntake({ host, problem, kind, onReading }: IntakeOptions) {
  const [leftOut, setLeftOut] = createSignal<string[]>();

  function takeOne({ puzzles, marks, ignored }: Paste) {
    if (puzzles.length > 1)
      throw new Error(
        `The text holds ${puzzles.length} puzzles, and the editor takes one. Paste it in Practice, beside a game, to keep them all.`,
      );
    onReading({ draft: draftOf(puzzles[0]!), source: 'text', ...(marks && { marks }) });
    setLeftOut(ignored);
  }

  async function rebuild(named: Named) {
    if ('booklet' in named)
      throw new Error('That names a whole booklet. Paste it in Practice, beside a game.');
    takeOne({ puzzles: [orThrow(await host.ask('generate', named.options)).puzzle] });
  }

  const pasting = createPasting({
    ask: host.ask,
    kind,
    onPaste: takeOne,
    onNamed: rebuild,
    onProblem: problem.report,
  });

  async function paste(text: string) {
    if (IMAGE_ADDRESS.test(text))
      throw new Error(
        'That is the address of a picture, and Throughline downloads nothing. Copy the picture itself, or save it and drop the file.',
      );
    await pasting.paste(text);
  }

  const [isReading, setReading] = createSignal(false);
  let queue: Promise<unknown> = Promise.resolve();
  /** One thing is read at a time, so that a slow one never replaces a later one. */
  function inTurn(work: () => Promise<unknown>) {
    queue = queue.then(() => {
      problem.clear();
      setLeftOut(undefined);
      setReading(true);
      return work()
        .catch(problem.report)
        .finally(() => setReading(false));
    });
  }

  return {
    pasting,
    /** The words beside the last board that was pasted. */
    leftOut,
    dismissLeftOut: () => setLeftOut(undefined),
    isReading,
    inTurn,
    takeText: (text: string) => inTurn(() => paste(text)),
    takeFile: (file: File) =>
      inTurn(async () =>
        isTextFile(file)
          ? paste(await textOf(file))
          : onReading(readingOfPicture(await host.readImage(file))),
      ),
  };
}

/** Chooses a file. While it shows, whatever is pasted or dropped anywhere is taken too. */
export function IntakeButton(props: { intake: Intake }) {
  function receive(event: Event, data: DataTransfer | null) {
    const [text, file] = [data?.getData('text/plain') ?? '', data?.files[0]];
    if (event.target instanceof HTMLInputElement && /^\d{1,2}$/.test(text.trim())) return;
    event.preventDefault();
    // A spreadsheet copies its cells both as text and as a picture. A file manager adds a file's name.
    if (file && !/[\t\n]/.test(text.trim())) props.intake.takeFile(file);
    else props.intake.takeText(text);
  }

  makeEventListener(document, 'paste', (event) => receive(event, event.clipboardData));
  makeEventListener(document, 'drop', (event) => receive(event, event.dataTransfer));
  makeEventListener(document, 'dragover', (event) => event.preventDefault());

  return (
    <label class="button quiet square" title="Read a screenshot">
      <Icon name="image" />
      <input
        class="unseen"
        type="file"
        accept={`image/png,image/jpeg,image/webp,${TEXT_FILES}`}
        aria-label="Read a screenshot"
        onChange={({ currentTarget: input }) => {
          if (input.files?.[0]) props.intake.takeFile(input.files[0]);
          // So that choosing the same file again is a change too.
          input.value = '';
        }}
      />
    </label>
  );
}

/** Shows that something is being read, and then what was left out of it. */
export function IntakeProgress(props: { intake: Intake }) {
  return (
    <>
      <Show when={props.intake.isReading()}>
        <progress class="reading" aria-label="Reading the board" />
      </Show>
      <Show when={props.intake.leftOut()}>
        <div class="row">
          <div class="grow">
            <LeftOut lines={props.intake.leftOut()} />
          </div>
          <IconButton
            icon="close"
            label="Hide what was left out"
            onClick={props.intake.dismissLeftOut}
          />
        </div>
      </Show>
    </>
  );
}
