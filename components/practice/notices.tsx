import { Show } from 'solid-js';
import { formatVariant, kindOf, type Game } from '../../engine/doors/kinds';

/** What is unusual about a game's puzzle. It lies under the board, which so stays put when its proof arrives. */
export function Notices(props: { game: Game; onAllow: () => void }) {
  return (
    <>
      <Show when={formatVariant(props.game.puzzle)}>
        {(variant) => <p class="note">{variant()}</p>}
      </Show>
      <Show when={props.game.notice}>
        <div class="note warning row wraps">
          <p class="grow" role="alert">
            {props.game.notice}
          </p>
          <Show when={props.game.needsVariant}>
            <button type="button" onClick={() => props.onAllow()}>
              {kindOf(props.game.puzzle).variant?.allow}
            </button>
          </Show>
        </div>
      </Show>
    </>
  );
}
