import { Show } from 'solid-js';
import {
  countIn,
  describeChoice,
  describePrintable,
  escapeSeed,
  kindOf,
  type Game,
} from '../../engine/doors/kinds';
import { isFinished } from './games';

/** What a game's puzzle is, with all that would make it again. */
export function Caption(props: { game: Game }) {
  /** Someone who is stuck on another maker's level gains nothing from hearing that it is easy. */
  const mayGrade = () => !!kindOf(props.game.puzzle).playerPath || isFinished(props.game);
  const isLevelUntold = () =>
    props.game.options ? countIn(props.game.options) || props.game.options.technique : mayGrade();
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
