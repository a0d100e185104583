import { createMemo, createSignal, For, Show } from 'solid-js';
import { counted } from '../../engine/doors/core';
import type { Game } from '../../engine/doors/kinds';
import { bestTimeKey, formatBestTimeKey, isFinished, isUnaided } from '../library-state/games';
import { formatTime } from '../state/clock';
import { Select } from '../ui/controls';
import { formatDay } from './game-row';

const [WIDTH, HEIGHT] = [320, 190];
const [LEFT, RIGHT, TOP, BOTTOM] = [40, 310, 10, 165];
/** The line is the median of so many unaided games, so that one bad day does not bend it. */
const TREND_GAMES = 5;
const MOST_GAMES = 100;
const SCALE_STEPS = [5, 10, 15, 30, 60, 120, 300, 600, 900, 1800];

const medianOf = (games: Game[]) =>
  games.map(({ finishedIn }) => finishedIn!).sort((a, b) => a - b)[(games.length - 1) >> 1]!;

/** The line: at each unaided game, oldest first, the player's usual time by then. */
const trendOf = (games: Game[]) =>
  games.filter(isUnaided).map((game, index, all) => ({
    game,
    seconds: medianOf(all.slice(Math.max(0, index + 1 - TREND_GAMES), index + 1)),
  }));

/** `games` are newest first. */
export function Times(props: { games: Game[]; bestTimes: Record<string, number> }) {
  const solved = createMemo(() =>
    props.games.filter((game) => isFinished(game) && !game.isPartlyTimed),
  );
  const keys = createMemo(() => [
    ...new Set([
      ...solved().flatMap((game) => bestTimeKey(game) ?? []),
      ...Object.keys(props.bestTimes),
    ]),
  ]);
  const [chosen, choose] = createSignal<string>();
  const key = () => chosen() ?? keys()[0]!;
  const series = createMemo(() =>
    solved()
      .filter((game) => bestTimeKey(game) === key())
      .slice(0, MOST_GAMES)
      .reverse(),
  );

  function summary() {
    const trend = trendOf(series()).map(({ seconds }) => formatTime(seconds));
    const best = props.bestTimes[key()];
    return [
      `${counted(series().length, 'game')}, ${trend.length} without help, on a first try.`,
      best !== undefined && `Best time: ${formatTime(best)}.`,
      trend.length > 1 &&
        (trend[0] === trend.at(-1)
          ? `Your usual time is ${trend[0]}, as it was at first.`
          : `Your usual time went from ${trend[0]} to ${trend.at(-1)}.`),
    ]
      .filter(Boolean)
      .join(' ');
  }

  return (
    <Show
      when={keys().length > 0}
      fallback={<p class="small">Solve a puzzle, and its time is drawn here.</p>}
    >
      <div class="row">
        <Select
          label="Puzzles"
          options={keys()
            .toSorted()
            .map((each) => [each, formatBestTimeKey(each)] as const)}
          value={key()}
          onChange={choose}
        />
      </div>
      <Show when={series().length > 0}>
        <Plot games={series()} />
        <p class="small">● Without help &emsp; ○ Helped or replayed &emsp; ─ Your usual time</p>
      </Show>
      <p>{summary()}</p>
    </Show>
  );
}

function Plot(props: { games: Game[] }) {
  const step = createMemo(() => {
    const third = Math.max(...props.games.map(({ finishedIn }) => finishedIn!)) / 3;
    return SCALE_STEPS.find((each) => each >= third) ?? 3600 * Math.ceil(third / 3600);
  });
  const xOf = (game: Game) =>
    LEFT + ((RIGHT - LEFT) * (props.games.indexOf(game) + 0.5)) / props.games.length;
  const yOf = (seconds: number) => BOTTOM - ((BOTTOM - TOP) * seconds) / (3 * step());
  const trend = () => trendOf(props.games).map(({ game, seconds }) => [xOf(game), yOf(seconds)]);

  return (
    <svg
      class="plot"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label="Your times, oldest first"
    >
      <For each={[0, 1, 2, 3].map((count) => count * step())}>
        {(seconds) => (
          <>
            <path d={`M${LEFT} ${yOf(seconds)}H${RIGHT}`} />
            <text x={LEFT - 5} y={yOf(seconds) + 3} text-anchor="end">
              {formatTime(seconds)}
            </text>
          </>
        )}
      </For>
      <text x={LEFT} y={HEIGHT - 8}>
        {formatDay(props.games[0]!.playedAt)}
      </text>
      <text x={RIGHT} y={HEIGHT - 8} text-anchor="end">
        {formatDay(props.games.at(-1)!.playedAt)}
      </text>
      <polyline points={trend().join(' ')} />
      <For each={props.games}>
        {(game) => (
          <circle
            classList={{ helped: !isUnaided(game) }}
            cx={xOf(game)}
            cy={yOf(game.finishedIn!)}
            r="3.5"
          >
            <title>{`${formatTime(game.finishedIn!)}, ${formatDay(game.playedAt)}`}</title>
          </circle>
        )}
      </For>
    </svg>
  );
}
