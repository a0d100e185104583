import { batch, createSignal, onMount } from 'solid-js';
import { reviewFor, reviewOf, withReading, type Review } from '../../components/editor/review';
import { record, type History } from '../../components/history';
import { createProblem } from '../../components/problem';
import { createCorrection } from '../../components/result/correction';
import { createStored } from '../../components/stored';
import { draftOf, type Draft } from '../../engine/doors/daily';
import { ask, askToReadImage } from '../../platform/engine-client';
import { openPanel } from '../../platform/panel';
import {
  correctionStore,
  editorStore,
  reviewsStore,
  settingsStore,
  type Settings,
} from '../../platform/stores';
import { activeTab, linkToPage, needsNotice, openInTab } from '../../platform/tabs';
import { createPageReading } from './page-reading';

/** The page's board; the user's own; or the page's, in the editor. */
export type View = 'page' | 'editor' | 'correcting';

/** The editor can open in a tab, as a file dialog closes the popup on some systems. */
export const isInTab = location.search === '?tab';
export const openEditorInTab = () => openInTab('/popup.html?tab');

/** What dragging a picture out of a web page may give in place of a file. */
const IMAGE_ADDRESS = /^\s*(https?:|blob:)\S*(image|\.(png|jpe?g|webp)\b)/i;

export async function loadPopup() {
  const tab = await activeTab();
  const [link, settings, typed, reviews, correction] = await Promise.all([
    linkToPage(tab),
    settingsStore.load(),
    editorStore.load(),
    reviewsStore.load(),
    correctionStore.load(),
  ]);
  return { tab, link, settings, typed, reviews, correction };
}

export type PopupModel = ReturnType<typeof createPopupModel>;

export function createPopupModel(loaded: Awaited<ReturnType<typeof loadPopup>>) {
  const problem = createProblem();
  const [settings, setSettings] = createStored(settingsStore, loaded.settings, problem.report);
  const [typed, setTyped] = createStored(editorStore, loaded.typed, problem.report);
  const [typedReviews, setTypedReviews] = createStored(
    reviewsStore,
    loaded.reviews,
    problem.report,
  );
  const [pageReview, setPageReview] = createSignal<Review | null>(null);
  const [isReading, setReading] = createSignal(false);
  const changeSettings = (changes: Partial<Settings>) => setSettings({ ...settings(), ...changes });

  const page = createPageReading(loaded.tab, loaded.link);
  const correction = createCorrection(
    () => page.read().draft,
    createStored(correctionStore, loaded.correction, problem.report),
  );
  const pagePuzzle = () => correction.puzzle() ?? page.read().puzzle;

  const [chosenView, setView] = createSignal<View>();
  function view(): View {
    const wanted = chosenView() ?? (pagePuzzle() ? 'page' : 'editor');
    return wanted === 'page' && pageReview() ? 'correcting' : wanted;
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
  function review() {
    if (view() === 'correcting') return pageReview();
    return reviewFor(typed().present, typedReviews());
  }

  function confirmReview() {
    if (view() !== 'correcting')
      return setTypedReviews(typedReviews().filter((each) => each !== review()));
    setPageReview(null);
    setView('page');
    offerOverlay();
  }

  async function paste(text: string) {
    if (IMAGE_ADDRESS.test(text))
      return problem.report(
        'That is the address of a picture, and Throughline downloads nothing. Copy the picture itself, or save it and drop the file.',
      );
    const parsed = await ask('parse', { text, kind: 'zip' });
    if (!parsed.ok) problem.report(`Nothing was pasted. ${parsed.reason.message}`);
    else if (parsed.puzzle.kind === 'zip') edit(parsed.puzzle);
  }

  async function readFile(file: Blob) {
    const reading = await askToReadImage(file);
    batch(() => {
      setView('editor');
      setTypedReviews(withReading(typedReviews(), reading));
      edit(reading.puzzle);
    });
  }

  async function readVisibleTab() {
    setPageReview(reviewOf(await page.capture()));
    setView('page');
    if (!pageReview()) offerOverlay();
  }

  /** Pictures are read one at a time, so that a slow one never replaces a later one. */
  let readings = Promise.resolve();
  function whileReading<Input extends unknown[]>(
    work: (...input: Input) => Promise<void>,
    ...input: Input
  ) {
    readings = readings.then(() => {
      problem.clear();
      setReading(true);
      return work(...input)
        .catch(problem.report)
        .finally(() => setReading(false));
    });
  }

  const awaitsNotice = () => needsNotice(loaded.tab, settings());
  const showOnPage = () => page.show().catch(problem.report);
  const offerOverlay = () => void (page.canShow() && !awaitsNotice() && showOnPage());
  onMount(() => page.expectsBoard() && offerOverlay());

  return {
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
    review,
    confirmReview,
    isReading,
    readFile: (file: Blob) => whileReading(readFile, file),
    readVisibleTab: () => whileReading(readVisibleTab),
    paste: (text: string) => paste(text).catch(problem.report),
    awaitsNotice,
    practise: () => openPanel(loaded.tab).then(() => isInTab || window.close(), problem.report),
    showOnPage,
    acceptNotice() {
      changeSettings({ noticeAccepted: true });
      void showOnPage();
    },
  };
}
