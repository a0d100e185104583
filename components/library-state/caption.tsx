import { Show } from 'solid-js';
import {
  countIn,
  describeChoice,
  describePrintable,
  escapeSeed,
  type Game,
} from '../../engine/doors/kinds';

/** What a game's puzzle is, with all that would make it again. */
export function Caption(props: { game: Game }) {
  const isLevelUntold = () =>
    !props.game.options || countIn(props.game.options) || props.game.options.technique;
  return (
    <p class="grow small">
      <Show
        when={props.game.options}
        fallback={
          describePrintable({ puzzle: props.game.puzzle }) +
          (props.game.isFromPage ? ' · played on a page' : '')
        }
      >
        {(options) => (
          <>
            {describeChoice(options())} · seed “<b class="verbatim">{escapeSeed(options().seed)}</b>
            ”
          </>
        )}
      </Show>{' '}
      <Show when={isLevelUntold() && props.game.difficulty}>
        <span class="badge">{props.game.difficulty}</span>
      </Show>
    </p>
  );
}
