import { batch, createEffect, createSignal, on } from 'solid-js';
import { orThrow } from '../../engine/doors/core';
import { draftOf, type Draft, type ZipPuzzle } from '../../engine/doors/daily';
import type { Named, Puzzle } from '../../engine/doors/kinds';
import {
  doubtedReadingFor,
  doubtedReadingOf,
  withReading,
  type DoubtedReading,
} from '../editor/doubts';
import type { Host, Reading, Settings } from '../host/services';
import { createCorrection } from '../editor/correction';
import { record, type History } from '../state/history';
import { createPasting } from '../state/pasting';
import { createProblem } from '../state/problem';
import { createStored, type Stored } from '../state/stored';
import { isTextFile, textOf } from '../ui/files';
import { createPageReading } from './page-reading';

/** The page's board; the user's own; or the page's, in the editor. */
export type View = 'page' | 'editor' | 'correcting';

export type PopupHost = Omit<
  Host,
  'frame' | 'browserName' | 'library' | 'loadLibrary' | 'formatBackup' | 'parseBackup'
>;

/** What dragging a picture out of a web page may give in place of a file. */
const IMAGE_ADDRESS = /^\s*(https?:|blob:)\S*(image|\.(png|jpe?g|webp)\b)/i;

export async function loadPopup({ stores, tab }: PopupHost) {
  // Not awaited, as a page that is showing a dialog does not answer.
  const reading = tab.read();
  const [settings, typed, doubtedReadings, correction] = await Promise.all([
    stores.settings.load(),
    stores.editor.load(),
    stores.doubtedReadings.load(),
    stores.correction.load(),
  ]);
  return { reading, settings, typed, doubtedReadings, correction };
}

export type PopupModel = ReturnType<typeof createPopupModel>;

/** The editor can also fill a tab, as a file dialog closes the popup on some systems. */
export function createPopupModel(
  host: PopupHost,
  loaded: Awaited<ReturnType<typeof loadPopup>>,
  isInTab: boolean,
) {
  const { ask, stores } = host;
  const problem = createProblem();
  const [settings, setSettings] = createStored(stores.settings, loaded.settings, problem.report);
  const [typed, setTyped] = createStored(stores.editor, loaded.typed, problem.report);
  const [doubtedTyped, setDoubtedTyped] = createStored(
    stores.doubtedReadings,
    loaded.doubtedReadings,
    problem.report,
  );
  const [doubtedPage, setDoubtedPage] = createSignal<DoubtedReading | null>(null);
  const [isReading, setReading] = createSignal(false);
  const changeSettings = (changes: Partial<Settings>) => setSettings({ ...settings(), ...changes });

  const page = createPageReading(host.tab, loaded.reading);
  const correction = createCorrection(
    page.draft,
    createStored(stores.correction, loaded.correction, problem.report),
  );
  const pagePuzzle = () => correction.puzzle() ?? page.board()?.puzzle;

  const [chosenView, setView] = createSignal<View>();
  function view(): View {
    const wanted = chosenView() ?? (pagePuzzle() ? 'page' : 'editor');
    return wanted === 'page' && doubtedPage() ? 'correcting' : wanted;
  }
  const history = () => (view() === 'correcting' ? correction.history() : typed());

  function setHistory(next: History<Draft>) {
    problem.clear();
    if (view() === 'correcting') return correction.setHistory(next);
    setView('editor');
    setTyped(next);
  }
  const edit = (draft: Draft) => setHistory(record(history(), draftOf(draft)));

  /** A reading that awaits the user's check. It hides when they move on to another board, and Undo brings it back. */
  function doubted() {
    if (view() === 'correcting') return doubtedPage();
    return doubtedReadingFor(typed().present, doubtedTyped());
  }

  function confirmReading() {
    if (view() !== 'correcting')
      return setDoubtedTyped(doubtedTyped().filter((each) => each !== doubted()));
    setDoubtedPage(null);
    setView('page');
    offerOverlay();
  }

  function takeZip(puzzles: Puzzle[]) {
    if (puzzles.length > 1)
      throw new Error(
        `The text holds ${puzzles.length} puzzles. Paste it in Practice, which keeps them all.`,
      );
    edit(puzzles[0] as ZipPuzzle);
  }

  async function rebuild(named: Named) {
    if ('booklet' in named || named.options.kind !== 'zip')
      throw new Error('Only a single Zip can be used here. Paste that in Practice.');
    takeZip([orThrow(await ask('generate', named.options)).puzzle]);
  }
  const pasting = createPasting({ ask, kind: 'zip', onPuzzles: takeZip, onNamed: rebuild });

  async function paste(text: string) {
    if (IMAGE_ADDRESS.test(text))
      return problem.report(
        'That is the address of a picture, and Throughline downloads nothing. Copy the picture itself, or save it and drop the file.',
      );
    problem.clear();
    await pasting.paste(text);
  }

  async function readFile(file: Blob) {
    const reading = await host.readImage(file);
    batch(() => {
      setView('editor');
      setDoubtedTyped(withReading(doubtedTyped(), reading));
      edit(reading.puzzle);
    });
  }

  async function readVisibleTab() {
    setDoubtedPage(doubtedReadingOf(await page.capture()));
    setView('page');
    if (!doubtedPage()) offerOverlay();
  }

  /** Pictures are read one at a time, so that a slow one never replaces a later one. */
  let queue = Promise.resolve();
  function whileReading<Input extends unknown[]>(
    work: (...input: Input) => Promise<void>,
    ...input: Input
  ) {
    queue = queue.then(() => {
      problem.clear();
      setReading(true);
      return work(...input)
        .catch(problem.report)
        .finally(() => setReading(false));
    });
  }

  const awaitsNotice = () => host.tab.forbidsOverlays && !settings().noticeAccepted;
  /** Under the notice, a first-time user chooses how much to see before seeing any of it, on any board. */
  const isChoosing = () => awaitsNotice() && !settings().hereOnly;
  const showOnPage = () => page.show().catch(problem.report);
  const offerOverlay = () => void (page.canShow() && !awaitsNotice() && showOnPage());
  /** A board with no names to vouch for it was likely misread, if anything is amiss with it. */
  const correctIfByLook = () => void (page.isByLook() && !chosenView() && setView('correcting'));
  /** Nobody asked for this picture, so it is no fault if it holds no board. */
  const readUnasked = () => readVisibleTab().catch(() => {});
  /** Only Zip's own page, or one with a board-shaped canvas, is pictured unasked. */
  function goOnFrom(found: Reading | undefined) {
    // On Zip's own page, the overlay waits for a start screen to go.
    if (page.expectsBoard() && !awaitsNotice()) host.tab.showIfSure().catch(problem.report);
    if (found?.state === 'doubt' && found.draft) correctIfByLook();
    if (found?.state !== 'absent' || !(found.onGamePage || found.hasSquareCanvas)) return;

    whileReading(readUnasked);
  }
  const practise = () => host.openPractice().then(() => isInTab || window.close(), problem.report);

  page.whenRead.catch(problem.report);
  createEffect(on(page.progress, (now) => now === 'done' && goOnFrom(page.fromMarkup())));

  return {
    host,
    isInTab,
    openEditorInTab: () => host.openInTab(host.addresses.editor),
    problem,
    settings,
    changeSettings,
    page,
    correction,
    pagePuzzle,
    view,
    setView,
    history,
    setHistory,
    edit,
    doubted,
    confirmReading,
    correctIfByLook,
    isReading,
    readFile: (file: File) =>
      isTextFile(file)
        ? void textOf(file).then(paste).catch(problem.report)
        : whileReading(readFile, file),
    readVisibleTab: () => whileReading(readVisibleTab),
    paste: (text: string) => paste(text).catch(problem.report),
    pasting,
    awaitsNotice,
    isChoosing,
    /** What each view gives its solution. */
    solutionOptions: {
      host,
      reveal: () => (isChoosing() ? 'hints' : settings().reveal),
      beads: [
        () => settings().showsBeads,
        (showsBeads) => changeSettings({ showsBeads }),
      ] as Stored<boolean>,
    },
    practise,
    /** Keeps a board in the library, and opens it there. */
    play(puzzle: ZipPuzzle, helped: boolean) {
      stores.handover
        .save({ to: 'play', id: crypto.randomUUID(), puzzle, helped })
        .catch(problem.report);
      void practise();
    },
    showOnPage,
    drawAnyway: () =>
      page
        .ignoreCover()
        .then(() => awaitsNotice() || host.tab.showIfSure())
        .catch(problem.report),
    acceptNotice() {
      changeSettings({ noticeAccepted: true, hereOnly: false });
      void showOnPage();
    },
  };
}
