import { HashRouter, Route } from '@solidjs/router';
import { For, Show, untrack, type Component, type ParentProps } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { nameOf } from '../../engine/doors/kinds';
import { AppContext, useApp } from '../app-state/context';
import { createAppModel, type AppHost, type Loaded } from '../app-state/model';
import { NotFound, NoticesContext } from '../app-state/screen';
import { ReadingChoice } from '../kinds/reading-choice';
import { LearnScreen } from '../learn/learn-screen';
import { LessonScreen } from '../learn/lesson-screen';
import { RulesScreen } from '../learn/rules-screen';
import { LibraryScreen } from '../library/library-screen';
import { NewPuzzleScreen } from '../new-puzzle/new-puzzle';
import { DailyRedirect, PlayRedirect, PlayScreen, ResultRedirect } from '../play/play-screen';
import { ReviewScreen } from '../review/review-screen';
import { SettingsScreen } from '../settings/settings-screen';
import { SolveScreen } from '../solve/solve-screen';
import { CalendarScreen } from '../today/calendar';
import { TodayScreen } from '../today/today-screen';
import { Brand, Problem, Toast } from '../ui/controls';
import { Icon, type IconName } from '../ui/icons';
import { takePastesAnywhere } from './pastes';

const MAIN_SCREENS: [path: string, name: string, IconName][] = [
  ['/', 'Today', 'sun'],
  ['/new', 'New puzzle', 'plus'],
  ['/solve', 'Solve', 'scan'],
  ['/learn', 'Learn', 'book'],
  ['/library', 'Library', 'library'],
];

interface AppProps {
  host: AppHost;
  loaded: Loaded;
  /** What only this host has: buttons beside the one for Settings, more of that screen, and notices. */
  buttons?: Component;
  settings?: Component;
  notices?: Component;
}

export function App(props: AppProps) {
  function Root(root: ParentProps) {
    const model = untrack(() => createAppModel(props.host, props.loaded));
    return (
      <AppContext.Provider value={model}>
        <Shell buttons={props.buttons} notices={props.notices}>
          {root.children}
        </Shell>
      </AppContext.Provider>
    );
  }
  const Settings = () => (
    <SettingsScreen>
      <Dynamic component={props.settings} />
    </SettingsScreen>
  );
  return (
    <HashRouter root={Root} explicitLinks>
      <Route path="/" component={TodayScreen} />
      <Route path="/calendar/:day?" component={CalendarScreen} />
      <Route path="/new" component={NewPuzzleScreen} />
      <Route path="/play" component={PlayRedirect} />
      <Route path="/play/:code" component={PlayScreen} />
      <Route path="/beat/:seconds?/:code?" component={ResultRedirect} />
      <Route path="/daily/:kind" component={DailyRedirect} />
      <Route path="/review/:id" component={ReviewScreen} />
      <Route path="/solve" component={SolveScreen} />
      <Route path="/learn" component={LearnScreen} />
      <Route path="/learn/:kind/:technique" component={LessonScreen} />
      <Route path="/rules/:kind" component={RulesScreen} />
      <Route path="/library/:part?" component={LibraryScreen} />
      <Route path="/settings" component={Settings} />
      <Route path="*" component={NotFound} />
    </HashRouter>
  );
}

function Shell(props: ParentProps<Pick<AppProps, 'buttons' | 'notices'>>) {
  const app = useApp();
  const { navigation, games } = app;
  const section = () => `/${navigation.path().split('/')[1]}`;
  takePastesAnywhere(app.intake);
  const notices = (
    <div class="notices stack">
      <Dynamic component={props.notices} />
      <Show when={games.isNearlyFull()}>
        <Problem
          message={`The library is ${Math.floor(100 * games.fullness())}% full. Save it to a file, then delete some games.`}
        />
      </Show>
    </div>
  );

  return (
    <div class="app" classList={{ inner: !navigation.isMainScreen() }}>
      <header>
        <Brand />
        <nav aria-label="Main">
          <For each={MAIN_SCREENS}>
            {([path, name, icon]) => (
              <a href={`#${path}`} aria-current={section() === path ? 'page' : undefined}>
                <Icon name={icon} />
                {name}
              </a>
            )}
          </For>
        </nav>
        <div class="row corner">
          <Dynamic component={props.buttons} />
          <a class="button quiet square" href="#/settings" aria-label="Settings" title="Settings">
            <Icon name="options" />
          </a>
        </div>
      </header>
      <main>
        <NoticesContext.Provider value={notices}>{props.children}</NoticesContext.Provider>
        <div class="toasts stack">
          <Making />
          <ReadingChoice pasting={app.intake} />
          <Toast problem={app.problem} />
          <Toast problem={app.inputProblem} />
        </div>
      </main>
    </div>
  );
}

function Making() {
  const app = useApp();
  return (
    <Show when={app.making()}>
      {(choice) => (
        <div class="toast note row making">
          <span>Making {nameOf(choice())}</span>
          <progress class="grow" aria-label={`Making ${nameOf(choice())}`} />
          <button type="button" onClick={() => app.cancel()}>
            Cancel
          </button>
        </div>
      )}
    </Show>
  );
}
