import { createMemo, createSignal, onCleanup, onMount } from 'solid-js';
import { record, type History } from '../../components/history';
import { createCorrection } from '../../components/result/correction';
import { createStored } from '../../components/stored';
import { draftOf, type Draft } from '../../engine/zip/draft';
import { ask } from '../../platform/engine-client';
import { messageOf } from '../../platform/messages';
import { openPanel } from '../../platform/panel';
import { correctionStore, editorStore, settingsStore, type Settings } from '../../platform/stores';
import { activeTab, linkToPage, mayHoldBoard, needsNotice } from '../../platform/tabs';

/** How often a board that could not be read is tried again: its styles may still be loading. */
const RETRY_MS = 700;

/** The page's board; the user's own; or the page's, in the editor. */
export type View = 'page' | 'editor' | 'correcting';

export async function loadPopup() {
  const tab = await activeTab();
  const [page, settings, typed, correction] = await Promise.all([
    linkToPage(tab),
    settingsStore.load(),
    editorStore.load(),
    correctionStore.load(),
  ]);
  return { tab, page, settings, typed, correction };
}

export type PopupModel = ReturnType<typeof createPopupModel>;

export function createPopupModel(loaded: Awaited<ReturnType<typeof loadPopup>>) {
  const [problem, setProblem] = createSignal<string>();
  const fail = (error: unknown) => void setProblem(messageOf(error));
  const [settings, setSettings] = createStored(settingsStore, loaded.settings, setProblem);
  const [typed, setTyped] = createStored(editorStore, loaded.typed, setProblem);
  const changeSettings = (changes: Partial<Settings>) => setSettings({ ...settings(), ...changes });

  const [page, setPage] = createSignal(loaded.page);
  const report = () => page()?.report;
  const read = createMemo(() => {
    const seen = report();
    if (seen?.state === 'board')
      return { puzzle: seen.puzzle, draft: seen.puzzle, trace: seen.trace };
    return seen?.state === 'doubt'
      ? { draft: seen.draft, trace: seen.trace, doubt: seen.message }
      : {};
  });
  const correction = createCorrection(
    () => read().draft,
    createStored(correctionStore, loaded.correction, setProblem),
  );
  const pagePuzzle = () => correction.puzzle() ?? read().puzzle;
  const retry = setInterval(
    async () => report()?.state === 'doubt' && setPage(await linkToPage(loaded.tab)),
    RETRY_MS,
  );
  onCleanup(() => clearInterval(retry));

  const [chosenView, setView] = createSignal<View>();
  const view = () => chosenView() ?? (pagePuzzle() ? 'page' : 'editor');
  const history = () => (view() === 'correcting' ? correction.history() : typed());

  function setHistory(next: History<Draft>) {
    setProblem(undefined);
    if (view() === 'correcting') return correction.setHistory(next);
    setView('editor');
    setTyped(next);
  }
  const edit = (draft: Draft) => setHistory(record(history(), draftOf(draft)));

  async function paste(text: string) {
    const parsed = await ask('parse', { text, kind: 'zip' });
    if (!parsed.ok) setProblem(`Nothing was pasted. ${parsed.reason.message}`);
    else if (parsed.puzzle.kind === 'zip') edit(parsed.puzzle);
  }

  const awaitsNotice = () => needsNotice(loaded.tab, settings());
  const showOnPage = () => page()?.send({ type: 'show' }).catch(fail);
  onMount(() => loaded.page && mayHoldBoard(loaded.page.report) && !awaitsNotice() && showOnPage());

  return {
    problem,
    setProblem,
    settings,
    changeSettings,
    read,
    correction,
    pagePuzzle,
    view,
    setView,
    history,
    setHistory,
    edit,
    paste: (text: string) => paste(text).catch(fail),
    awaitsNotice,
    practise: () => openPanel(loaded.tab).then(() => window.close(), fail),
    showOnPage,
    acceptNotice() {
      changeSettings({ noticeAccepted: true });
      void showOnPage();
    },
  };
}
