import { Show } from 'solid-js';
import type { SolutionModel } from '../help/session';
import { Icon } from '../ui/icons';
import type { PopupModel } from './model';

export function PlayButton(props: { model: PopupModel; solution: SolutionModel }) {
  const play = () => props.model.play(props.solution.puzzle()!, props.solution.isHelped()!);
  const isReady = () => props.solution.hasOnePath() && props.solution.isHelped() !== undefined;
  return (
    <Show when={isReady() && !props.model.host.tab.isPrivate}>
      <button
        type="button"
        class="grow"
        title="Keep it in the library, and play it in Practice"
        onClick={play}
      >
        <Icon name="play" />
        Play it
      </button>
    </Show>
  );
}
