import { batch, createMemo, createSignal, onCleanup } from 'solid-js';
import { traceOf } from '../../engine/doors/core';
import type { PicturedReading, Puzzle } from '../../engine/doors/kinds';
import { readingOf } from '../editor/correction';
import { readingOfPicture } from '../editor/intake';
import type { PageReading, Tab } from '../host/page';

/** How often a board that could not be read is tried again: its styles may still be loading. */
const RETRY_MS = 700;
/** A page that is showing a dialog runs no script until that is closed. */
const PATIENCE_MS = 1500;

/** The board in the tab under the popup: from its markup, or from its pixels. */
export function createPageReading(tab: Tab, first: Promise<PageReading | undefined>) {
  const [fromMarkup, setFromMarkup] = createSignal<PageReading>();
  const [captured, setCaptured] = createSignal<PicturedReading>();
  const [progress, setProgress] = createSignal<'reading' | 'blocked' | 'done'>('reading');
  const patience = setTimeout(() => setProgress('blocked'), PATIENCE_MS);
  const whenRead = first.then((read) => {
    clearTimeout(patience);
    batch(() => [setFromMarkup(read), setProgress('done')]);
  });

  const found = createMemo((): PageReading | undefined => {
    if (!captured()) return fromMarkup();
    const { marks } = readingOfPicture(captured()!);
    return {
      state: 'board',
      puzzle: captured()!.puzzle,
      isPictured: true,
      trace: marks && traceOf(marks),
    };
  });
  const reading = createMemo(() =>
    captured() ? readingOfPicture(captured()!) : readingOf(found()),
  );
  const inState = <State extends PageReading['state']>(state: State) =>
    (found()?.state === state ? found() : undefined) as
      Extract<PageReading, { state: State }> | undefined;

  const retry = setInterval(
    async () => inState('doubt') && setFromMarkup(await tab.read()),
    RETRY_MS,
  );
  onCleanup(() => [clearInterval(retry), clearTimeout(patience)]);

  /** False once a later picture has been taken, in which that board was not found. */
  let isLatest = false;

  async function capture() {
    isLatest = false;
    const pictured = await tab.capture();
    isLatest = true;
    return setCaptured(pictured);
  }

  async function show(withHint: boolean) {
    const pictured = captured();
    if (!fromMarkup()) throw new Error('The browser lets nothing be drawn on this page.');
    if (pictured && !isLatest)
      throw new Error('This board is no longer in view. Read the visible tab again.');
    await (pictured ? tab.pin(pictured, withHint) : tab.show(withHint));
  }

  return {
    progress,
    whenRead,
    found,
    /** For the editor: as much of the board as could be read, with any doubts. */
    reading,
    trace: () => (inState('board') ?? inState('doubt'))?.trace,
    doubt: () => inState('doubt'),
    /** Whether it was found with no names to go by, and so may be no Zip at all. */
    isByLook: () => !!(inState('board') ?? inState('doubt'))?.isByLook,
    hasSquareCanvas: () => !!inState('absent')?.hasSquareCanvas,
    whyNoBoard: () => inState('absent')?.reason,
    capture,
    /** Takes the user's word for what a doubted picture shows. The misread board is then forgotten. */
    accept: (puzzle: Puzzle) => setCaptured({ ...captured()!, puzzle, doubts: undefined }),
    show,
    async ignoreCover() {
      await tab.ignoreCover();
      setFromMarkup(await tab.read());
    },
    canShow: () => fromMarkup() !== undefined,
    /** Whether a board is there, or may appear once a start screen has gone. */
    expectsBoard: () => !!found() && (inState('absent')?.onGamePage ?? true),
    describeStructure: () => tab.describe(),
  };
}
