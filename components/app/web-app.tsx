import { useSearchParams } from '@solidjs/router';
import { createEffect, createMemo, createSignal, onMount, Show, untrack } from 'solid-js';
import { useApp } from '../app-state/context';
import type { AppHost, Loaded } from '../app-state/model';
import type { WithInstallation } from '../host/services';
import { IconButton, Problem } from '../ui/controls';
import { App } from './app';

const REFUSED =
  'This browser is not letting Throughline store anything, so games last only until this page closes. Allow site data to keep them, or save the library to a file.';

const UNSAVED =
  'Some moves could not be saved, so the update waits. Make room, and then one more move.';

/** The app, with what a site adds to it. */
export function WebApp(props: { host: AppHost & WithInstallation; loaded: Loaded }) {
  const { installation, isStorageRefused, hasUnsaved } = untrack(() => props.host);
  const [update, setUpdate] = createSignal<() => void>();
  const [install, setInstall] = createSignal<() => Promise<unknown>>();
  void installation.installOffer.then((offer) => setInstall(() => offer));
  // Without a service worker the app still runs, though only online.
  installation.watchForUpdates((accept) => setUpdate(() => accept)).catch(() => {});

  function Notices() {
    const app = useApp();
    const [search] = useSearchParams();
    const hasGames = createMemo(() => app.games.all().some(({ id }) => app.games.logOf(id) !== ''));
    // Firefox asks the user, so this waits until there is something to keep.
    createEffect(() => hasGames() && installation.askToKeepStorage().catch(() => {}));
    onMount(() => {
      installation.takeShared().then(
        (file) => file && app.intake.pasteFile(file),
        () => {},
      );
      if (search.lost)
        app.problem.report('What you shared could not be kept. Choose it here instead.');
      if (isStorageRefused && !app.navigation.isMainScreen()) app.problem.report(REFUSED);
    });
    const isTold = () =>
      app.preferences().safariTold || (installation.safari === 'home-screen' && hasGames());

    return (
      <>
        <Problem message={isStorageRefused ? REFUSED : undefined} />
        <Show when={update()}>
          {(accept) => (
            <div class="note row offer">
              <p class="grow">A new version is ready. Your games are kept.</p>
              <button
                type="button"
                onClick={() => (hasUnsaved() ? app.problem.report(UNSAVED) : accept()())}
              >
                Update
              </button>
            </div>
          )}
        </Show>
        <Show when={installation.safari && !isTold()}>
          <div class="note warning row safari">
            <div class="grow">
              <SafariAdvice place={installation.safari!} />
            </div>
            <IconButton
              icon="close"
              label="Dismiss this advice"
              onClick={() => app.prefer({ safariTold: true })}
            />
          </div>
        </Show>
      </>
    );
  }

  const InstallButton = () => (
    <Show when={install()}>
      {(offer) => (
        <IconButton
          icon="install"
          label="Install"
          onClick={() => offer()().finally(() => setInstall(undefined))}
        />
      )}
    </Show>
  );

  const SafariSettings = () => (
    <Show when={installation.safari === 'tab'}>
      <section class="stack">
        <h2>Keep your games</h2>
        <SafariAdvice place="tab" />
      </section>
    </Show>
  );

  return (
    <App
      host={props.host}
      loaded={props.loaded}
      notices={Notices}
      buttons={InstallButton}
      settings={SafariSettings}
    />
  );
}

function SafariAdvice(props: { place: 'tab' | 'home-screen' }) {
  const { games } = useApp();
  return (
    <Show
      when={props.place === 'tab'}
      fallback={
        <p>
          Played in Safari before? This app has storage of its own. Save your library to a file
          there, and <a href="#/library">restore it here</a>.
        </p>
      }
    >
      <p>
        Safari clears your games and streak after seven days away. To keep them, choose{' '}
        <b>Add to Home Screen</b> (or Dock) in Safari’s own Share menu.
        <Show when={games.started().length > 0}>
          {' '}
          To take them along, <a href="#/library">save them to a file</a> and restore it there.
        </Show>
      </p>
    </Show>
  );
}
