import { Match, Show, Switch, untrack } from 'solid-js';
import { ReadingChoice } from '../kinds/reading-choice';
import { Brand, IconButton, Toast } from '../ui/controls';
import { keepDoubleClicksToOneControl } from '../ui/double-click';
import { Disclaimer } from '../ui/legal';
import { CorrectingView, EditorView } from './editor-view';
import { UnlessMarkingCorners } from '../editor/corners';
import { IntakeButton, IntakeProgress } from '../editor/intake';
import type { PopupModel } from './model';
import { OptionsView } from './options-view';
import { PageView } from './page-view';

export function Popup(props: { model: PopupModel }) {
  const { showsOptions, setShowsOptions } = untrack(() => props.model);

  return (
    <>
      <header class="row">
        <h1 class="grow">
          <Brand />
        </h1>
        <Show when={props.model.pagePuzzle() && !showsOptions()}>
          <button
            type="button"
            class="quiet"
            onClick={() => props.model.setView(props.model.view() === 'page' ? 'editor' : 'page')}
          >
            {props.model.view() === 'page' ? 'My board' : 'This page'}
          </button>
        </Show>
        <button type="button" class="quiet" onClick={() => props.model.practise()}>
          Practice
        </button>
        <IntakeButton intake={props.model.intake} />
        <IconButton
          icon={showsOptions() ? 'back' : 'options'}
          label={showsOptions() ? 'Back' : 'Options and tips'}
          onClick={() => setShowsOptions(!showsOptions())}
        />
      </header>
      <Show
        when={props.model.page.progress() !== 'reading' || props.model.isInTab}
        fallback={<p class="small waiting">Reading the page…</p>}
      >
        <main class="stack" ref={keepDoubleClicksToOneControl}>
          <IntakeProgress intake={props.model.intake} />
          <UnlessMarkingCorners intake={props.model.intake}>
            <Switch fallback={<EditorView model={props.model} />}>
              <Match when={showsOptions()}>
                <OptionsView model={props.model} />
              </Match>
              <Match when={props.model.view() === 'correcting'}>
                <CorrectingView model={props.model} />
              </Match>
              <Match when={props.model.view() === 'page' && props.model.pagePuzzle()}>
                {(puzzle) => <PageView model={props.model} puzzle={puzzle()} />}
              </Match>
            </Switch>
          </UnlessMarkingCorners>
          <ReadingChoice pasting={props.model.intake.pasting} />
          <Toast problem={props.model.problem} />
        </main>
      </Show>
      <footer class="small">
        <Show when={props.model.host.tab.isPrivate}>
          <b>In this private window, no board is saved.</b>{' '}
        </Show>
        <Disclaimer />
      </footer>
    </>
  );
}
