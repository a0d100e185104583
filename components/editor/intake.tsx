import { makeEventListener } from '@solid-primitives/event-listener';
import { createSignal, Show } from 'solid-js';
import { NO_MARKS, orThrow } from '../../engine/doors/core';
import {
  draftOf,
  kindOf,
  type KindName,
  type Named,
  type Outline,
  type PicturedReading,
  type Paste,
  type Reading,
} from '../../engine/doors/kinds';
import type { WithEngine, WithImages } from '../host/services';
import { LeftOut } from '../kinds/reading-choice';
import { createPasting } from '../state/pasting';
import type { ProblemState } from '../state/problem';
import { FileInput, IconButton } from '../ui/controls';
import { fileIn, isTextFile, pasteIn, PUZZLE_FILES } from '../ui/files';
import { Icon } from '../ui/icons';

/** What dragging a picture out of a web page may give in place of a file. */
const IMAGE_ADDRESS = /^\s*(https?:|blob:)\S*(image|\.(png|jpe?g|webp)\b)/i;

/** The picture is kept only while there is something to check against it. */
export function readingOfPicture({ puzzle, doubts, picture, marks }: PicturedReading): Reading {
  // Some games show a single path only by a tint, so where none was seen there may still be one.
  const seen = marks ?? (kindOf(puzzle).playerPath ? undefined : NO_MARKS);
  return {
    draft: draftOf(puzzle),
    source: 'picture',
    ...(seen && { marks: seen }),
    ...(doubts && { doubts: { ...doubts, picture } }),
  };
}

interface IntakeOptions {
  host: WithEngine & WithImages;
  problem: ProblemState;
  /** The kind to try, for a text that does not say which it is. */
  kind: () => KindName;
  onReading: (reading: Reading) => void;
  /** Takes a text of several puzzles, or one that names a booklet. Without it they are refused. */
  onMany?: (text: string) => unknown;
  /** Is offered each text first, and says whether it took it. */
  intercept?: (text: string) => boolean;
}

export type Intake = ReturnType<typeof createIntake>;

/** Turns a text or a file into a reading for the editor, or reports why it cannot. */
export function createIntake({ host, problem, kind, onReading, onMany, intercept }: IntakeOptions) {
  let lastText = '';
  const [leftOut, setLeftOut] = createSignal<string[]>();

  function takeOne({ puzzles, marks, ignored }: Paste) {
    if (puzzles.length > 1 && onMany) return void onMany(lastText);
    if (puzzles.length > 1)
      throw new Error(
        `The text holds ${puzzles.length} puzzles, and the editor takes one. Paste it in Practice to keep them all.`,
      );
    onReading({ draft: draftOf(puzzles[0]!), source: 'text', ...(marks && { marks }) });
    setLeftOut(ignored);
  }

  async function rebuild(named: Named) {
    if ('booklet' in named && onMany) return void onMany(lastText);
    if ('booklet' in named) throw new Error('That names a whole worksheet. Paste it in Practice.');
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
    if (!intercept?.(text)) await pasting.paste((lastText = text));
  }

  /** A picture in which no board was found, and whether the user is marking its corners. */
  const [unread, setUnread] = createSignal<{ file: File; isMarking?: boolean }>();

  async function readPicture(file: File, outline?: Outline) {
    const reading = await host.readImage(file, { outline });
    if (reading.ok) setUnread(undefined);
    else if (!outline && ['no-board', 'cut-off'].includes(reading.reason.code)) setUnread({ file });
    if (!reading.ok) throw new Error(`That picture was not read. ${reading.reason.message}`);
    onReading(readingOfPicture(reading));
  }

  const [isReading, setReading] = createSignal(false);
  let queue: Promise<unknown> = Promise.resolve();
  /** One thing is read at a time, so that a slow one never replaces a later one. */
  function inTurn(work: () => Promise<unknown>, isRetry = false) {
    queue = queue.then(() => {
      problem.clear();
      setLeftOut(undefined);
      if (!isRetry) setUnread(undefined);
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
      inTurn(async () => (isTextFile(file) ? paste(await pasteIn(file)) : readPicture(file))),
    unread,
    markCorners: (file: File) => [problem.clear(), setUnread({ file, isMarking: true })],
    forgetPicture: () => setUnread(undefined),
    refuse: problem.report,
    takeOutline(outline: Outline) {
      const { file } = unread()!;
      inTurn(() => readPicture(file, outline), true);
    },
  };
}

/** Chooses a file. While it shows, whatever is pasted or dropped anywhere is taken too. */
export function IntakeButton(props: { intake: Intake; label?: string; isMain?: boolean }) {
  function receive(event: Event, data: DataTransfer | null) {
    const [text, file] = [data?.getData('text/plain') ?? '', fileIn(data)];
    if (event.target instanceof HTMLInputElement && /^\d{1,2}$/.test(text.trim())) return;
    event.preventDefault();
    if (file) props.intake.takeFile(file);
    else props.intake.takeText(text);
  }

  makeEventListener(document, 'paste', (event) => receive(event, event.clipboardData));
  makeEventListener(document, 'drop', (event) => receive(event, event.dataTransfer));
  makeEventListener(document, 'dragover', (event) => event.preventDefault());

  return (
    <label
      class={props.label ? `button grow ${props.isMain ? 'primary' : ''}` : 'button quiet square'}
      title={props.label ? undefined : 'Read a screenshot'}
    >
      <Icon name="image" />
      {props.label}
      <FileInput
        accept={PUZZLE_FILES}
        label={props.label ?? 'Read a screenshot'}
        onFile={props.intake.takeFile}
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
      <Show when={props.intake.unread()?.isMarking ? undefined : props.intake.unread()}>
        {(unread) => (
          <div class="row slim">
            <span class="small grow">Was that picture at a slant?</span>
            <button type="button" onClick={() => props.intake.markCorners(unread().file)}>
              Mark its corners
            </button>
            <IconButton
              icon="close"
              label="Forget the picture"
              onClick={props.intake.forgetPicture}
            />
          </div>
        )}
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
