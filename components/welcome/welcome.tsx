import { For, untrack } from 'solid-js';
import type { KindName } from '../../engine/doors/kinds';
import { RevealChoice } from '../help/help-view';
import type { WithAddresses, WithShortcuts } from '../host/services';
import type { Settings, Store, WithStores } from '../host/stores';
import { Example } from '../kinds/rules';
import { createProblem } from '../state/problem';
import { createStored } from '../state/stored';
import { Brand, Problem } from '../ui/controls';
import { Icon, Logo } from '../ui/icons';
import { Disclaimer, TermsWarning } from '../ui/legal';
import { Shortcuts } from '../ui/shortcuts';

const FEATURES: { title: string; text: string; picture: KindName; drawn?: number }[] = [
  {
    title: 'Solves the daily Zip',
    text: 'Click the toolbar button to see the path on the page, step by step. It helps with Flow, Numberlink and Masyu too, and reads screenshots.',
    picture: 'zip',
  },
  {
    title: 'Explains each step',
    text: 'Choose Hints only and nothing is spoilt. A hint finds your wrong turn, or gives the reason for the next move.',
    picture: 'zip',
    drawn: 3,
  },
  {
    title: 'Makes new puzzles',
    text: 'Numberlink, Pearl and Zip, each with exactly one answer. Play them in the side panel, or print a booklet.',
    picture: 'numberlink',
  },
];

type BrowserName = 'chrome' | 'firefox';
type WelcomeHost = WithShortcuts &
  WithAddresses &
  WithStores<'settings'> & { browserName: BrowserName };

export function Welcome(props: { host: WelcomeHost; settings: Settings }) {
  return (
    <>
      <main class="stack">
        <h1>
          <Brand />
        </h1>
        <div class="columns">
          <For each={FEATURES}>
            {({ title, text, picture, drawn }) => (
              <section class="feature stack">
                <Example kind={picture} drawn={drawn} label="A small example" />
                <h2>{title}</h2>
                <p>{text}</p>
              </section>
            )}
          </For>
        </div>
        <WhatToShow store={props.host.stores.settings} loaded={props.settings} />
        <div class="columns">
          <HowToPin browserName={props.host.browserName} />
          <Shortcuts host={props.host} />
        </div>
        <div class="row wraps">
          <a class="button primary" href={props.host.addresses.editor}>
            Try the editor
          </a>
          <a class="button" href={props.host.addresses.practice}>
            Play a puzzle
          </a>
        </div>
      </main>
      <footer class="small">
        Everything runs on your device. <TermsWarning /> <Disclaimer />
      </footer>
    </>
  );
}

function HowToPin(props: { browserName: BrowserName }) {
  return (
    <section class="tips stack">
      <h2>Pin the button</h2>
      <ol>
        <li>
          Click <Icon name="piece" /> Extensions, beside the address bar.
        </li>
        <li>
          Beside <Logo /> Throughline, click{' '}
          {props.browserName === 'firefox' ? 'the cog, then Pin to Toolbar' : 'the pin'}.
        </li>
      </ol>
    </section>
  );
}

/** Asked before the first board, as an answer cannot be unseen. */
function WhatToShow(props: { store: Store<Settings>; loaded: Settings }) {
  const problem = createProblem();
  const [settings, setSettings] = untrack(() =>
    createStored(props.store, props.loaded, problem.report),
  );
  return (
    <section class="tips stack">
      <h2>Choose how much of an answer to see</h2>
      <RevealChoice
        value={settings().reveal}
        onChange={(reveal) => setSettings({ ...settings(), reveal })}
      />
      <p class="small">
        This holds for a board on a page, in a screenshot or typed in. You can change it at any
        time.
      </p>
      <Problem message={problem.message()} />
    </section>
  );
}
