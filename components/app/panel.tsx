import { createSignal } from 'solid-js';
import { parseSite } from '../../engine/doors/kinds';
import { useApp } from '../app-state/context';
import type { AppHost, Loaded } from '../app-state/model';
import { RevealChoice } from '../help/help-view';
import type { WithAddresses, WithShortcuts } from '../host/services';
import { IconButton, Problem } from '../ui/controls';
import { Shortcuts } from '../ui/shortcuts';
import { App } from './app';

/** The app, with what the extension adds to it. */
export function Panel(props: { host: AppHost & WithAddresses & WithShortcuts; loaded: Loaded }) {
  const OpenInTab = () => (
    <span class="narrow-only">
      <IconButton
        icon="tab"
        label="Open in a tab"
        onClick={() => props.host.openInTab(props.host.addresses.app + location.hash)}
      />
    </span>
  );

  function ExtensionSettings() {
    const app = useApp();
    return (
      <>
        <section class="stack">
          <h2>On a page, and in the popup, show</h2>
          <RevealChoice
            value={app.settings().reveal}
            onChange={(reveal) => app.changeSettings({ reveal })}
          />
        </section>
        <SiteField />
        <Shortcuts host={props.host} />
      </>
    );
  }

  return (
    <App host={props.host} loaded={props.loaded} buttons={OpenInTab} settings={ExtensionSettings} />
  );
}

/** The extension has no address of its own that a friend could open. */
function SiteField() {
  const app = useApp();
  const [isRefused, setRefused] = createSignal(false);
  function onChange({ currentTarget: { value } }: { currentTarget: HTMLInputElement }) {
    const site = parseSite(value);
    if (!setRefused(!site && value.trim() !== '')) app.prefer({ site });
  }
  return (
    <section class="stack">
      <h2>Links</h2>
      <label class="field stacked">
        <span>The web app’s address</span>
        <input
          type="text"
          inputmode="url"
          spellcheck={false}
          placeholder={app.host.site}
          value={app.preferences().site ?? ''}
          onChange={onChange}
        />
      </label>
      <Problem
        message={isRefused() ? 'That is not a web address, so it was not saved.' : undefined}
      />
      <p class="small">With it, Share gives links that open a puzzle on any device.</p>
    </section>
  );
}
