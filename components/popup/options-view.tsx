import { createResource, Show } from 'solid-js';
import { Tips } from '../solution/tips';
import { Checkbox } from '../ui/controls';
import { Icon } from '../ui/icons';
import { TermsWarning } from '../ui/legal';
import { Shortcuts } from '../ui/shortcuts';
import type { PopupModel } from './model';
import { RevealChoice } from './reveal-choice';

export function OptionsView(props: { model: PopupModel }) {
  const [shortcuts] = createResource(() => props.model.host.listShortcuts());
  const [permitted, { mutate: setPermitted }] = createResource(() =>
    props.model.host.sitePermission.has(),
  );

  async function setOffer(offer: boolean) {
    const { noticeAccepted } = props.model.settings();
    // Saved first, because the browser's question can close the popup.
    props.model.changeSettings(offer ? { offer, noticeAccepted: true } : { offer });
    setPermitted(offer);
    if (!offer) return void (await props.model.host.sitePermission.drop());
    if (await props.model.host.sitePermission.request()) return;
    props.model.changeSettings({ offer: false, noticeAccepted });
    props.model.problem.report(
      'The offer stays off, as it needs your permission to run on the site.',
    );
  }

  return (
    <>
      <section class="tips stack">
        <h2>What to show</h2>
        <RevealChoice model={props.model} />
        <Checkbox
          label="Offer help automatically"
          checked={props.model.settings().offer && !!permitted()}
          onChange={setOffer}
        />
        <p class="small">
          Puts a Solve / Hint chip beside any Zip board on linkedin.com. <TermsWarning />
        </p>
      </section>
      <Show when={!props.model.isInTab}>
        <button type="button" onClick={() => props.model.openEditorInTab()}>
          <Icon name="tab" />
          Open the editor in a tab
        </button>
      </Show>
      <Tips />
      <Shortcuts shortcuts={shortcuts()} />
    </>
  );
}
