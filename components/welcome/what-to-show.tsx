import { untrack } from 'solid-js';
import type { Settings, Stores } from '../host';
import { RevealChoice } from '../solution/reveal-choice';
import { createProblem } from '../state/problem';
import { createStored } from '../state/stored';
import { Problem } from '../ui/controls';

/** Asked before the first board, as an answer cannot be unseen. */
export function WhatToShow(props: { store: Stores['settings']; loaded: Settings }) {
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
