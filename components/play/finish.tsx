import { For, onMount } from 'solid-js';
import {
  EDITION,
  KINDS,
  nameOf,
  nearestOffered,
  type Choice,
  type Game,
} from '../../engine/doors/kinds';
import { useApp } from '../app-state/context';
import { paths } from '../app-state/paths';
import { dailyDayOf } from '../library-state/days';
import { Icon } from '../ui/icons';
import type { Result } from './result';

/** Another puzzle of the same sort, or the nearest to it if the game is from another edition. */
function choiceLike({ options, puzzle, difficulty }: Game, usual: Choice): Choice {
  if (!options)
    return nearestOffered({
      ...usual,
      rows: puzzle.rows,
      cols: puzzle.cols,
      difficulty: difficulty ?? usual.difficulty,
    });
  const choice: Choice & { seed?: string } = { ...options };
  delete choice.seed;
  return choice.edition === EDITION ? choice : nearestOffered(choice);
}

/** The rest of the card that ends a game, under its time. */
export function Finish(props: { game: Game; result: Result; onShare: () => void }) {
  const app = useApp();
  const day = () => dailyDayOf(props.game);
  const nextDaily = () => (day() ? app.dailies.nextUnsolved(day()!) : undefined);
  const choice = () => choiceLike(props.game, app.preferences().choices[props.game.puzzle.kind]);
  const next = () => (nextDaily() ? app.playDaily(nextDaily()!, day()) : app.generate(choice()));

  let buttons!: HTMLDivElement;
  onMount(() => {
    if (!nextDaily()) app.prepare(choice());
    // Not Next itself, which a key that was meant for the board would press.
    buttons.focus({ preventScroll: true });
    buttons.scrollIntoView({ block: 'nearest' });
  });

  return (
    <>
      <ul class="row wraps facts" aria-live="polite">
        <For each={props.result.facts()}>
          {([icon, text]) => (
            <li class={icon}>
              <Icon name={icon} />
              {text}
            </li>
          )}
        </For>
      </ul>
      <div class="row" tabindex="-1" ref={buttons}>
        <button
          type="button"
          class="grow"
          onClick={() => app.navigation.go(paths.review(props.game.id))}
        >
          Review
        </button>
        <button type="button" class="grow" onClick={() => props.onShare()}>
          Share
        </button>
        <button type="button" class="grow primary" onClick={next}>
          Next
        </button>
      </div>
      <p class="small">
        Next is{' '}
        {nextDaily() ? `the day’s ${KINDS[nextDaily()!].name}` : `another ${nameOf(choice())}`}.{' '}
        <button type="button" class="link" onClick={() => app.playAgain(props.game)}>
          Replay this one
        </button>
      </p>
    </>
  );
}
