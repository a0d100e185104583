import { batch, createEffect, createSignal, on, untrack } from 'solid-js';
import type { Marks } from '../../engine/doors/core';
import { puzzleOf, type Puzzle } from '../../engine/doors/kinds';
import { createCorrection, puzzleOnPage } from '../editor/correction';
import { createOwnBoards } from '../editor/edits';
import { createIntake } from '../editor/intake';
import type { Help, HelpHost } from '../help/session';
import type { PageReading, Tab } from '../host/page';
import type {
  WithAddresses,
  WithImages,
  WithPractice,
  WithShortcuts,
  WithSitePermission,
} from '../host/services';
import type { Reveal, Settings, WithStores } from '../host/stores';
import { createProblem } from '../state/problem';
import { changing, createStored } from '../state/stored';
import { createPageReading } from './page-reading';

/** The page's board; the user's own; or the page's, in the editor. */
export type View = 'page' | 'editor' | 'correcting';

export type PopupHost = HelpHost &
  WithImages &
  WithAddresses &
  WithPractice &
  WithShortcuts &
  WithSitePermission &
  WithStores<'settings' | 'editor' | 'correction' | 'handover'> & {
    tab: Tab;
    /** The Hint shortcut opens the popup where the board must first be pictured or checked. */
    isForHint: boolean;
  };

export async function loadPopup({ stores, tab }: PopupHost) {
  // Not awaited, as a page that is showing a dialog does not answer.
  const reading = tab.read();
  const [settings, editor, correction] = await Promise.all([
    stores.settings.load(),
    stores.editor.load(),
    stores.correction.load(),
  ]);
  return { reading, settings, editor, correction };
}

export type PopupModel = ReturnType<typeof createPopupModel>;

/** The editor can also fill a tab, as a file dialog closes the popup on some systems. */
export function createPopupModel(
  host: PopupHost,
  loaded: Awaited<ReturnType<typeof loadPopup>>,
  isInTab: boolean,
) {
  const { stores, tab } = host;
  const problem = createProblem();
  const [settings, changeSettings] = changing(
    createStored(stores.settings, loaded.settings, problem.report),
  );
  const boards = createOwnBoards(createStored(stores.editor, loaded.editor, problem.report));
  const page = createPageReading(tab, loaded.reading);
  const [saved, save] = createStored(stores.correction, loaded.correction, problem.report);
  const correction = createCorrection(page.reading, [saved, save]);
  const isPageDoubted = () => !!page.reading()?.doubts;
  createEffect(() => {
    const checked = isPageDoubted() && correction.edits.reading();
    const puzzle = checked && !checked.doubts && puzzleOf(checked.draft);
    if (puzzle) page.accept(puzzle);
  });
  const pagePuzzle = () => (isPageDoubted() ? undefined : puzzleOnPage(page.found(), saved()));

  const [showsOptions, setShowsOptions] = createSignal(false);
  const [chosenView, setView] = createSignal<View>();
  function view(): View {
    if (!page.reading() || chosenView() === 'editor') return 'editor';
    return isPageDoubted() ? 'correcting' : (chosenView() ?? (pagePuzzle() ? 'page' : 'editor'));
  }
  // A page that can be read at last must not take the place of a board that is being typed.
  createEffect(
    on(boards.edits.reading, () => view() === 'editor' && setView('editor'), { defer: true }),
  );
  createEffect(on([boards.edits.reading, saved], problem.clear, { defer: true }));

  const intake = createIntake({
    host,
    problem,
    kind: () => boards.edits.draft().kind,
    onReading: (reading) =>
      batch(() => [setShowsOptions(false), setView('editor'), boards.open(reading)]),
  });

  const awaitsNotice = () => tab.isLinkedIn && !settings().noticeAccepted;
  /** Under the notice, a first-time user chooses how much to see before seeing any of it, on any board. */
  const isChoosing = () => awaitsNotice() && !settings().hereOnly;
  // Whoever asked for a hint asked for no more than that, until they choose what to see.
  const [wantsHint, setWantsHint] = createSignal(host.isForHint);
  const reveal = () => (wantsHint() ? 'hints' : settings().reveal);
  const showOnPage = () => page.show(untrack(wantsHint)).catch(problem.report);
  const showIfSure = () => tab.showIfSure(untrack(wantsHint));
  function showPageBoard() {
    setView('page');
    if (page.canShow() && !awaitsNotice() && !isPageDoubted()) void showOnPage();
  }

  /** A board found by its look was probably misread if it has no answer, or on LinkedIn not exactly one. */
  const seemsMisread = ({ status, answer }: Help) =>
    page.isByLook() && status() !== 'unique' && (tab.isLinkedIn || answer().length === 0);
  const correctUnasked = () => void (chosenView() || setView('correcting'));

  const showUnlessBusy = () => untrack(() => chosenView() || showPageBoard());

  function goOnFrom(found: PageReading | undefined) {
    // On Zip's own page, the overlay waits for a start screen to go.
    if (page.expectsBoard() && !awaitsNotice()) showIfSure().catch(problem.report);
    if (found?.state === 'doubt' && found.draft && found.isByLook) correctUnasked();
    // Nobody asked for this picture, so it is no fault if it holds no board.
    if (found?.state === 'absent' && (found.onGamePage || found.hasSquareCanvas))
      intake.inTurn(() => page.capture().then(showUnlessBusy, () => {}));
  }
  page.whenRead.catch(problem.report);
  createEffect(on(page.progress, (now) => now === 'done' && goOnFrom(page.found())));

  const practise = () => host.openPractice().then(() => isInTab || window.close(), problem.report);

  return {
    host,
    isInTab,
    openEditorInTab: () => host.openInTab(host.addresses.editor),
    problem,
    settings,
    /** The settings for help: Hints only, until the notice about LinkedIn is answered. */
    helpSettings: (): Settings => ({ ...settings(), reveal: isChoosing() ? 'hints' : reveal() }),
    reveal,
    chooseReveal: (reveal: Reveal) =>
      batch(() => [changeSettings({ reveal }), setWantsHint(false)]),
    changeSettings,
    boards,
    intake,
    page,
    correction,
    isPageDoubted,
    pagePuzzle,
    view,
    setView,
    showsOptions,
    setShowsOptions,
    showPageBoard,
    seemsMisread,
    correctUnasked,
    readVisibleTab: () => intake.inTurn(() => page.capture().then(showPageBoard)),
    awaitsNotice,
    isChoosing,
    practise,
    /** Keeps a board in the library, and opens it there. */
    play(puzzle: Puzzle, marks?: Marks) {
      stores.handover
        .save({ to: 'play', id: crypto.randomUUID(), puzzle, marks })
        .catch(problem.report);
      void practise();
    },
    showOnPage,
    drawAnyway: () =>
      page
        .ignoreCover()
        .then(() => awaitsNotice() || showIfSure())
        .catch(problem.report),
    acceptNotice() {
      changeSettings({ noticeAccepted: true, hereOnly: false });
      void showOnPage();
    },
  };
}
