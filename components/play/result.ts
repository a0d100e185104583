import { createMemo, untrack, type Accessor } from 'solid-js';
import { counted } from '../../engine/doors/core';
import { hintCountIn, reviewOptionsOf, type Game } from '../../engine/doors/kinds';
import type { AppModel } from '../app-state/model';
import { dayOf } from '../library-state/days';
import {
  bestTimeKey,
  isBest,
  isFinished,
  isTimed,
  timesOf,
  usualTimeOf,
} from '../library-state/games';
import { sizeAndLevelOf } from '../library-state/title';
import { formatTime } from '../state/clock';
import { createDeepMemo, createQuery, valueOf } from '../state/query';
import type { IconName } from '../ui/icons';

export type Result = ReturnType<typeof createResult>;

/** How a finished game went. */
export function createResult({ games, host, bestTimes, dailies }: AppModel, game: Accessor<Game>) {
  const reviewing = createQuery(
    () => (isFinished(game()) && !game().helped ? reviewOptionsOf(game()) : undefined),
    (options, signal) =>
      host.ask(
        'review',
        { puzzle: game().puzzle, log: games.logOf(game().id), ...options },
        signal,
      ),
  );
  // A best time outlasts its game, so there can be one and no usual time.
  const hadBest = untrack(() => !isFinished(game()) && (bestTimeKey(game()) ?? '') in bestTimes());
  const key = () => (isTimed(game()) ? bestTimeKey(game()) : undefined);
  const usual = createMemo(() =>
    key() === undefined
      ? undefined
      : usualTimeOf(
          timesOf(games.all(), key()!).filter(({ playedAt }) => playedAt < game().playedAt),
        ),
  );

  const isFirst = () => usual() === undefined && isBest(game(), bestTimes()) && !hadBest;

  function against(other: number, whose: string) {
    const gain = other - game().finishedIn!;
    if (gain === 0) return `The same as ${whose} time.`;
    const gap = Math.abs(gain) < 60 ? `${Math.abs(gain)} s` : formatTime(Math.abs(gain));
    return `${gap} ${gain > 0 ? 'faster' : 'slower'} than ${whose} ${formatTime(other)}.`;
  }

  function comparison() {
    const { timeToBeat } = game();
    const sentences = [
      timeToBeat !== undefined && isTimed(game()) && against(timeToBeat, 'your friend’s'),
      usual() !== undefined && against(usual()!, 'your usual'),
    ];
    const first = isFirst() && `Your first time for ${sizeAndLevelOf(game())}.`;
    return sentences.filter(Boolean).join(' ') || first || undefined;
  }

  /** Flawless is with no help and no wrong turn, in a game whose every move was seen and judged. */
  function manner(): [IconName, string] | undefined {
    const [hints, review] = [hintCountIn(games.logOf(game().id)), valueOf(reviewing())];
    if (game().helped) return ['hint', hints > 0 ? counted(hints, 'hint') : 'With help'];
    if (game().isReplay) return ['restart', 'Replay'];
    if (!review) return undefined;
    const wrong = review.moments.filter(({ type }) => type === 'wrong').length;
    if (wrong > 0) return ['undo', counted(wrong, 'wrong turn')];
    return review.unsettled > 0 || game().isPartlyTimed ? undefined : ['star', 'Flawless'];
  }

  const facts = createDeepMemo(() => {
    if (!isFinished(game())) return [];
    const all: ([IconName, string] | false | undefined)[] = [
      dayOf(game().playedAt) === dailies.today() && ['flame', `${dailies.streak()}-day streak`],
      !isFirst() && isBest(game(), bestTimes()) && ['clock', 'Best time'],
      manner(),
    ];
    return all.filter((fact) => !!fact);
  });

  return { comparison, facts };
}
