import { createMemo, For, Show } from 'solid-js';
import { KINDS } from '../../engine/doors/kinds';
import { useApp } from '../app-state/context';
import { DAILY_KINDS } from '../app-state/dailies';
import { lastOpenedOf } from '../app-state/in-play';
import { paths } from '../app-state/paths';
import { Screen } from '../app-state/screen';
import { formatDay } from '../library-state/days';
import { isFinished } from '../library-state/games';
import { titleOf } from '../library-state/title';
import { FileInput } from '../ui/controls';
import { PICTURE_FILES } from '../ui/files';
import { Icon } from '../ui/icons';
import { DailyCards, GameCard } from './daily-cards';

export function TodayScreen() {
  const app = useApp();
  const { games, dailies } = app;
  const streak = createMemo(dailies.streak);
  /** Today's own games have their cards. */
  const unfinished = createMemo(() =>
    lastOpenedOf(
      games
        .started()
        .filter((game) => !isFinished(game) && !game.isFromPage)
        // A restored game has moves but was never opened here. One from a pasted list has neither.
        .filter((game) => game.openedAt ?? games.logOf(game.id))
        .filter((game) => game !== dailies.gameOf(game.puzzle.kind, dailies.today())),
    ),
  );
  const firstToLearn = createMemo(() =>
    games.started().length > 0 ? undefined : DAILY_KINDS.find((kind) => !app.knowsRules(kind)),
  );
  const isDone = createMemo(() => !dailies.nextUnsolved(dailies.today()));
  const GoOn = () => (
    <Show when={unfinished()}>
      {(game) => (
        <section class="stack">
          <h2>Go on with</h2>
          <ul class="cards">
            <GameCard
              title={titleOf(game())}
              game={game()}
              puzzle={game().puzzle}
              isMain={isDone()}
              onOpen={() => app.resume(game())}
            />
          </ul>
        </section>
      )}
    </Show>
  );

  return (
    <Screen
      title="Today"
      subtitle={formatDay(dailies.today(), { weekday: 'long', day: 'numeric', month: 'long' })}
      class="today"
    >
      <Show when={firstToLearn()}>
        {(kind) => (
          <div class="note row offer inviting">
            <p class="grow">
              <b>New here?</b> Learn each puzzle on a tiny board.
            </p>
            <a class="button primary" href={`#${paths.rules(kind())}`}>
              Show me how
            </a>
          </div>
        )}
      </Show>
      {isDone() && <GoOn />}
      <section class="stack" aria-label="Today’s puzzles">
        <div class="row streak" classList={{ lit: dailies.hasSolvedToday() }}>
          <Icon name="flame" />
          <h2 class="grow">
            {streak() > 0 ? `${streak()}-day streak` : 'Start a streak'}
            <Show when={streak() > 0 && !dailies.hasSolvedToday()}>
              <span class="small"> · keep it going</span>
            </Show>
          </h2>
          <a class="button quiet" href="#/calendar">
            <Icon name="calendar" />
            Calendar
          </a>
        </div>
        <DailyCards day={dailies.today()} leads={!firstToLearn()} />
        <Show when={isDone()}>
          <p class="small">That is all three. New ones come at midnight.</p>
        </Show>
      </section>
      <label class="button">
        <Icon name="image" />
        Get a hint from a screenshot
        <FileInput accept={PICTURE_FILES} onFile={app.intake.pasteFile} />
      </label>
      {!isDone() && <GoOn />}
      <section class="stack">
        <h2>Play another</h2>
        <div class="row fresh">
          <For each={DAILY_KINDS}>
            {(kind) => (
              <button
                type="button"
                class="grow"
                aria-label={`New ${KINDS[kind].name}`}
                onClick={() => app.generate(app.preferences().choices[kind])}
              >
                <Icon name="plus" />
                {KINDS[kind].name}
              </button>
            )}
          </For>
        </div>
      </section>
    </Screen>
  );
}
