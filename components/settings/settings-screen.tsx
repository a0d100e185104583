import { For, type ParentProps } from 'solid-js';
import { useApp } from '../app-state/context';
import { Screen } from '../app-state/screen';
import { RevealChoice } from '../help/help-view';
import { HintOptions } from '../hints/hint-note';
import { FIRST_HINT_SETTINGS } from '../hints/hints';
import { createLoading } from '../state/stored';
import { Checkbox } from '../ui/controls';
import { Disclaimer } from '../ui/legal';

const PLAY_OPTIONS = [
  ['showsBrokenRules', 'Mark broken rules'],
  ['coloursPieces', 'Colour each piece of a Pearl’s loop'],
  ['drawsFreely', 'Draw anywhere in a Zip, not only from the 1'],
  ['finishesByCrosses', 'Count it solved when crosses leave only one way'],
] as const;

/** Its children are the settings that only one host has. */
export function SettingsScreen(props: ParentProps) {
  const app = useApp();
  const [hints, setHints] = createLoading(app.host.stores.hints, FIRST_HINT_SETTINGS);
  return (
    <Screen title="Settings" class="settings">
      <section class="stack">
        <h2>Playing</h2>
        <For each={PLAY_OPTIONS}>
          {([key, label]) => (
            <Checkbox
              label={label}
              checked={app.preferences()[key]}
              onChange={(isOn) => app.prefer({ [key]: isOn })}
            />
          )}
        </For>
      </section>
      <section class="stack">
        <h2>Hints</h2>
        <HintOptions settings={hints()} onChange={setHints} />
      </section>
      <section class="stack">
        <h2>In Solve, show</h2>
        <RevealChoice
          value={app.preferences().reveal}
          onChange={(reveal) => app.prefer({ reveal })}
        />
      </section>
      {props.children}
      <p class="small">
        Everything runs on your device. <Disclaimer />
      </p>
    </Screen>
  );
}
