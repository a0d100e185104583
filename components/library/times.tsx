import { createMemo, For, Show } from 'solid-js';
import { counted } from '../../engine/doors/core';
import type { Game } from '../../engine/doors/kinds';
import { dayOf, formatDay } from '../library-state/days';
import {
  bestTimeKey,
  formatBestTimeKey,
  isTimed,
  isUnaided,
  timesOf,
  usualTimeOf,
} from '../library-state/games';
import { formatTime } from '../state/clock';
import { Select } from '../ui/controls';

const [WIDTH, HEIGHT] = [320, 190];
const [LEFT, RIGHT, TOP, BOTTOM] = [40, 310, 10, 165];
const MOST_GAMES = 100;
const SCALE_STEPS = [5, 10, 15, 30, 60, 120, 300, 600, 900, 1800];

/** The line: at each unaided game, oldest first, the player's usual time by then. */
const trendOf = (games: Game[]) =>
  games.filter(isUnaided).map((game, index, all) => ({
    game,
    seconds: usualTimeOf(all.slice(0, index + 1))!,
  }));

interface TimesProps {
  /** Newest first. */
  games: Game[];
  bestTimes: Record<string, number>;
  /** The kind, size and level to draw. */
  chosen?: string;
  onChoose: (key: string) => void;
}

export function Times(props: TimesProps) {
  const solved = createMemo(() => props.games.filter(isTimed));
  const keys = createMemo(() => [
    ...new Set([
      ...solved().flatMap((game) => bestTimeKey(game) ?? []),
      ...Object.keys(props.bestTimes),
    ]),
  ]);
  const sorted = () => keys().toSorted((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  const key = () => keys().find((each) => each === props.chosen) ?? keys()[0]!;
  const seriesOf = (wanted: string) => timesOf(solved(), wanted).slice(-MOST_GAMES);
  const series = createMemo(() => seriesOf(key()));
  const timeOrDash = (seconds: number | undefined) =>
    seconds === undefined ? '–' : formatTime(seconds);

  function summary() {
    const trend = trendOf(series()).map(({ seconds }) => formatTime(seconds));
    return [
      `${counted(series().length, 'game')}, ${trend.length} without help, on a first try.`,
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
      fallback={<p class="small empty">Solve a puzzle, and its time is drawn here.</p>}
    >
      <table>
        <thead>
          <tr>
            <th>Puzzle</th>
            <th>Best time</th>
            <th>Usual</th>
          </tr>
        </thead>
        <tbody>
          <For each={sorted()}>
            {(each) => (
              <tr>
                <td>{formatBestTimeKey(each)}</td>
                <td>{timeOrDash(props.bestTimes[each])}</td>
                <td>{timeOrDash(usualTimeOf(seriesOf(each)))}</td>
              </tr>
            )}
          </For>
        </tbody>
      </table>
      <div class="row">
        <Select
          label="Puzzles"
          options={sorted().map((each) => [each, formatBestTimeKey(each)] as const)}
          value={key()}
          onChange={props.onChoose}
        />
      </div>
      <Show when={series().length > 1}>
        <Plot games={series()} />
        <p class="small">● Unaided &emsp; ○ Helped or replayed &emsp; ─ Usual</p>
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
        {formatDay(dayOf(props.games[0]!.playedAt))}
      </text>
      <text x={RIGHT} y={HEIGHT - 8} text-anchor="end">
        {formatDay(dayOf(props.games.at(-1)!.playedAt))}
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
            <title>{`${formatTime(game.finishedIn!)}, ${formatDay(dayOf(game.playedAt))}`}</title>
          </circle>
        )}
      </For>
    </svg>
  );
}
