import { createResource, Show } from 'solid-js';
import { Checkbox } from '../../components/controls';
import { Icon } from '../../components/icons';
import { TermsWarning } from '../../components/legal';
import { Shortcuts } from '../../components/shortcuts';
import { Tips } from '../../components/tips';
import { dropSitePermission, hasSitePermission, requestSitePermission } from '../../platform/offer';
import { listShortcuts } from '../../platform/shortcuts';
import { isInTab, openEditorInTab, type PopupModel } from './model';
import { RevealChoice } from './reveal-choice';

export function OptionsView(props: { model: PopupModel }) {
  const [shortcuts] = createResource(listShortcuts);
  const [permitted, { mutate: setPermitted }] = createResource(hasSitePermission);

  async function setOffer(offer: boolean) {
    const { noticeAccepted } = props.model.settings();
    // Saved first, because the browser's question can close the popup.
    props.model.changeSettings(offer ? { offer, noticeAccepted: true } : { offer });
    setPermitted(offer);
    if (!offer) return void (await dropSitePermission());
    if (await requestSitePermission()) return;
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
      <Show when={!isInTab}>
        <button type="button" onClick={openEditorInTab}>
          <Icon name="tab" />
          Open the editor in a tab
        </button>
      </Show>
      <Tips />
      <Shortcuts shortcuts={shortcuts()} />
    </>
  );
}
