import { untrack } from 'solid-js';
import { FirstSteps } from '../first-steps/first-steps';
import { RevealChoice } from '../help/help-view';
import type { WithAddresses } from '../host/services';
import type { Settings, WithStores } from '../host/stores';
import { createProblem } from '../state/problem';
import { changing, createStored } from '../state/stored';
import { Brand, Problem } from '../ui/controls';
import { Icon, Logo } from '../ui/icons';
import { Disclaimer, TermsWarning } from '../ui/legal';

type WelcomeHost = WithAddresses &
  WithStores<'settings' | 'learnt'> & { browserName: 'chrome' | 'firefox' };

export function Welcome(props: { host: WelcomeHost; settings: Settings }) {
  const { stores, addresses, browserName } = untrack(() => props.host);
  const problem = createProblem();
  const [settings, changeSettings] = changing(
    createStored(
      stores.settings,
      untrack(() => props.settings),
      problem.report,
    ),
  );
  const noteSolved = () =>
    stores.learnt.update((known) => [...new Set([...known, 'zip/rules'])]).catch(problem.report);

  return (
    <>
      <main class="stack">
        <Brand />
        <section class="stage tiny">
          <h1>Try a Zip, right here</h1>
          <FirstSteps kind="zip" takesFocus onSolved={noteSolved}>
            <a class="button primary" href={`${addresses.app}#/daily/zip`}>
              Play today’s Zip
            </a>
            <a href={addresses.app}>Pearl, Numberlink and lessons</a>
          </FirstSteps>
        </section>
        <section class="note stack elsewhere">
          <h2>Stuck on a puzzle somewhere else?</h2>
          <ol>
            <li>
              Click <Icon name="piece" /> Extensions and, beside <Logo /> Throughline,{' '}
              {browserName === 'firefox' ? 'the cog, then Pin to Toolbar' : 'the pin'}.
            </li>
            <li>
              Open{' '}
              <a href="https://www.linkedin.com/games/zip/" target="_blank" rel="noreferrer">
                LinkedIn’s daily Zip
              </a>
              , or any Zip, Flow, Numberlink or Masyu, and click <Logo />.
            </li>
          </ol>
          {/* Asked before the first board, as an answer cannot be unseen. */}
          <div class="row wraps">
            <span>It will show</span>
            <RevealChoice
              value={settings().reveal}
              onChange={(reveal) => changeSettings({ reveal })}
            />
          </div>
          <Problem message={problem.message()} />
        </section>
      </main>
      <footer class="small">
        Everything runs on your device. <TermsWarning /> <Disclaimer />
      </footer>
    </>
  );
}
