import { createResource, createSignal, Show } from 'solid-js';
import { RevealChoice } from '../help/help-view';
import { Tips } from '../help/tips';
import { Checkbox } from '../ui/controls';
import { Icon } from '../ui/icons';
import { TermsWarning } from '../ui/legal';
import type { PopupModel } from './model';

export function OptionsView(props: { model: PopupModel }) {
  const [permitted, { mutate: setPermitted }] = createResource(() =>
    props.model.host.sitePermission.has(),
  );
  // The box ticks itself when clicked, so it must be told when the answer is no.
  const [isAsking, setAsking] = createSignal(false);

  async function turnOfferOn() {
    setAsking(true);
    try {
      const isGranted = await props.model.host.sitePermission.request();
      setPermitted(isGranted);
      if (isGranted) props.model.problem.clear();
      else
        props.model.problem.report(
          'The offer stays off, as it needs your permission to run on the site.',
        );
    } finally {
      setAsking(false);
    }
  }

  function turnOfferOff() {
    props.model.changeSettings({ offer: false });
    return props.model.host.sitePermission.drop();
  }

  return (
    <>
      <section class="tips stack">
        <h2>What to show</h2>
        <RevealChoice value={props.model.reveal()} onChange={props.model.chooseReveal} />
        <Checkbox
          label="Offer help automatically"
          checked={isAsking() || (props.model.settings().offer && !!permitted())}
          onChange={(isOn) =>
            (isOn ? turnOfferOn() : turnOfferOff()).catch(props.model.problem.report)
          }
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
      <button
        type="button"
        onClick={() => props.model.host.openInTab(`${props.model.host.addresses.app}#/settings`)}
      >
        <Icon name="options" />
        Settings and shortcuts
      </button>
      <Tips kind={(props.model.pagePuzzle() ?? props.model.boards.edits.draft()).kind} />
    </>
  );
}
