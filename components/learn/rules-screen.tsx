import { useParams } from '@solidjs/router';
import { createSignal, Show, untrack } from 'solid-js';
import { isKind, KINDS, type KindName } from '../../engine/doors/kinds';
import { useApp } from '../app-state/context';
import { DAILY_KINDS } from '../app-state/dailies';
import { paths } from '../app-state/paths';
import { NotFound, Screen } from '../app-state/screen';
import { FirstSteps } from '../first-steps/first-steps';

export function RulesScreen() {
  const params = useParams();
  return (
    <Show when={isKind(params.kind) && params.kind} fallback={<NotFound />} keyed>
      {(kind) => <KindRules kind={kind} />}
    </Show>
  );
}

/** A newcomer goes on from here to the next kind. Someone who came from a game goes back to it. */
function KindRules(props: { kind: KindName }) {
  const app = useApp();
  const kind = untrack(() => props.kind);
  const [isSolved, setSolved] = createSignal(false);
  const cameFromGame = () => app.navigation.parent()?.startsWith('/play');
  const next = () => DAILY_KINDS.find((each) => each !== kind && !app.knowsRules(each));

  function onward(): [path: string, label: string] {
    if (cameFromGame()) return [app.navigation.parent()!, 'Back to the game'];
    if (next()) return [paths.rules(next()!), `Next: ${KINDS[next()!].name}`];
    return ['/', 'See today’s puzzles'];
  }

  return (
    <Screen title={`How to play ${KINDS[kind].name}`} class="stage tiny">
      <FirstSteps
        kind={kind}
        takesFocus
        onSolved={() => [setSolved(true), app.learn(`${kind}/rules`)]}
      >
        <Show when={isSolved()}>
          <a class="button primary" href={`#${onward()[0]}`}>
            {onward()[1]}
          </a>
        </Show>
        <Show when={!isSolved() && cameFromGame()}>
          <p class="note">{KINDS[kind].howToPlay}</p>
        </Show>
      </FirstSteps>
    </Screen>
  );
}
