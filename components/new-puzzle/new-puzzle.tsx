import { createEffect, createSignal, Show } from 'solid-js';
import type { Choice } from '../../engine/doors/kinds';
import { useApp } from '../app-state/context';
import { Screen } from '../app-state/screen';
import {
  levelSetter,
  MoreChoices,
  SEED_NOTE,
  SeedField,
  SizeAndLevel,
} from '../generator/choice-fields';
import { KindTabs } from '../kinds/kind-tabs';
import { Rules } from '../kinds/rules';
import { Icon } from '../ui/icons';

export function NewPuzzleScreen() {
  const app = useApp();
  const [seed, setSeed] = createSignal('');
  const choice = () => app.preferences().choices[app.kind()];
  const setChoice = (next: Choice) =>
    app.prefer({ choices: { ...app.preferences().choices, [app.kind()]: next } });
  createEffect(() => app.prepare(choice()));

  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    app.generate(choice(), seed());
  }

  const makeBooklet = () =>
    app.host.openPrint({ choice: choice(), seed: seed().trim() }).catch(app.problem.report);

  return (
    <Screen title="New puzzle" class="new-puzzle">
      <KindTabs kind={app.kind()} panel="generator" onChange={app.setKind} />
      <div id="generator" role="tabpanel" aria-label="Options">
        <form class="stack" onSubmit={onSubmit}>
          <Rules kind={app.kind()} />
          <div class="row">
            <SizeAndLevel choice={choice()} onChange={setChoice} />
          </div>
          <Show when={levelSetter({ choice: choice() })}>
            {(reason) => <p class="small">{reason()} Change that under More options.</p>}
          </Show>
          <button type="submit" class="primary">
            Generate
          </button>
          <details>
            <summary>More options{seed().trim() && ', with a seed'}</summary>
            <div class="stack">
              <div>
                <SeedField seed={seed()} onInput={setSeed} />
                <p class="small">{SEED_NOTE}</p>
              </div>
              <MoreChoices choice={choice()} onChange={setChoice} explains />
            </div>
          </details>
          <button type="button" class="quiet" onClick={makeBooklet}>
            <Icon name="print" />
            Print a worksheet or a book
          </button>
        </form>
      </div>
    </Screen>
  );
}
