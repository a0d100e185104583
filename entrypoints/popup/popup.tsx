import { createSignal, onMount, Show, untrack } from 'solid-js';
import { Brand } from '../../components/controls';
import type { History } from '../../components/history';
import type { Draft } from '../../engine/zip/draft';
import { messageOf } from '../../platform/messages';
import { editorStore, settingsStore, type Settings } from '../../platform/stores';
import { mayHoldBoard, needsNotice, type PageLink, type Tab } from '../../platform/tabs';
import { EditorView } from './editor-view';
import { Notice } from './notice';
import { PageView } from './page-view';

interface Start {
  tab: Tab;
  page: PageLink | undefined;
  settings: Settings;
  history: History<Draft>;
}

export function Popup(props: { start: Start }) {
  const { tab, page, ...start } = untrack(() => props.start);
  const [settings, setSettings] = createSignal(start.settings);
  const [history, setHistory] = createSignal(start.history);
  const [problem, setProblem] = createSignal(
    page?.report.state === 'doubt' ? page.report.message : undefined,
  );
  const puzzle = page?.report.state === 'board' ? page.report.puzzle : undefined;
  const report = (error: unknown) => setProblem(messageOf(error));
  const show = () => page?.send({ type: 'show' }).catch(report);

  function edit(next: History<Draft>) {
    setHistory(next);
    setProblem(undefined);
    editorStore.save(next).catch(report);
  }

  function accept() {
    settingsStore.save(setSettings({ noticeAccepted: true })).catch(report);
    void show();
  }

  onMount(() => page && mayHoldBoard(page.report) && !needsNotice(tab, settings()) && show());

  return (
    <>
      <header class="row">
        <h1 class="grow">
          <Brand />
        </h1>
      </header>
      <main class="stack">
        <Show when={problem()}>
          <p class="note warning" role="alert">
            {problem()}
          </p>
        </Show>
        <Show
          when={puzzle}
          fallback={<EditorView history={history()} onChange={edit} onRefuse={setProblem} />}
        >
          {(puzzle) => (
            <PageView
              puzzle={puzzle()}
              onShow={show}
              notice={needsNotice(tab, settings()) && <Notice onAccept={accept} />}
            />
          )}
        </Show>
      </main>
      <footer class="small">
        An independent tool for practice and fun, not affiliated with LinkedIn. Zip is its owner’s
        trademark.
      </footer>
    </>
  );
}
