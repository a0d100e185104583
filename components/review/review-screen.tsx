import { useParams } from '@solidjs/router';
import { createEffect, createMemo, createSignal, For, on, onMount, Show, untrack } from 'solid-js';
import { NO_MARKS } from '../../engine/doors/core';
import { entriesToFinish, Progress, type Game, type Moment } from '../../engine/doors/kinds';
import { useApp } from '../app-state/context';
import { LessonLink } from '../app-state/lesson-link';
import { DeadEnd, Screen } from '../app-state/screen';
import { CasedLine } from '../board/board';
import { crossesOf } from '../board/shapes';
import { noteHelp } from '../help/helped';
import { createReplay, ReplaySlider } from '../help/replay';
import { framesOf, toldFramesOf } from '../hints/frames';
import { FramePicture } from '../hints/hint-layer';
import { StepButtons } from '../hints/step-buttons';
import { isFinished } from '../library-state/games';
import { titleOf } from '../library-state/title';
import { PlayFrame } from '../player/player';
import { formatTime } from '../state/clock';
import { failureOf } from '../state/query';
import { Problem } from '../ui/controls';
import { PaceLabels, PaceLines } from './pace';
import { createReviewing } from './reviewing';
import { adviceOf, caveatOf, formatSeconds, formatTally, leadOf } from './wording';

const LABELS = { wrong: 'Wrong turn', pause: 'Pause', hint: 'Hint', answer: 'Answer' };

export function ReviewScreen() {
  const { games } = useApp();
  const params = useParams();
  // Unlike `decodeURIComponent`, this does not throw on a damaged address.
  const id = createMemo(() => games.find(new URLSearchParams(`id=${params.id}`).get('id')!)?.id);
  return (
    <Show
      when={id()}
      fallback={<DeadEnd title="Review" message="That game is not in this library." />}
      keyed
    >
      {(found) => <Review game={untrack(() => games.find(found)!)} />}
    </Show>
  );
}

/** Where the time went, and the player's own moves on a slider that stops where there was something to learn. */
function Review(props: { game: Game }) {
  const app = useApp();
  const game = untrack(() => props.game);
  const { id, puzzle } = game;
  const log = untrack(() => app.games.logOf(id));
  const entries = entriesToFinish(puzzle, log);
  const reviewing = createReviewing(app.host.ask, () => app.games.find(id) ?? game, log);
  const { review } = reviewing;
  const isWorking = () => reviewing.query().state === 'working';
  const slowest = () => review()?.slowest;
  /** A long pause at the slowest place is listed once. */
  const moments = createMemo(() =>
    (review()?.moments ?? [])
      .filter(({ type, step }) => type !== 'pause' || step !== slowest()?.step)
      .concat(slowest() ?? [])
      .sort((a, b) => a.step - b.step),
  );
  const replay = createReplay(
    () => entries.length + 1,
    () => 1,
  );
  const step = () => replay.position() - 1;
  const [chosen, setChosen] = createSignal<Moment>();
  const showsPace = () => replay.isResting();
  const pace = () => (showsPace() && slowest() ? review()?.secondsByCell : undefined);
  const moment = createMemo(() =>
    showsPace()
      ? undefined
      : chosen()?.step === step()
        ? chosen()
        : moments().find((each) => each.step === step()),
  );
  const frames = createMemo(() => {
    const { hint, head, isAsGiven } = moment() ?? {};
    if (!hint) return [];
    // The first sentence of a reveal is all that the player need have seen of it.
    return (isAsGiven && hint.type === 'reveal' ? framesOf : toldFramesOf)(hint, head);
  });
  const [place, setPlace] = createSignal(0);
  const frame = () => frames()[place()];

  /** It takes the focus from Slowest place, which goes when it is pressed. */
  let region!: HTMLDivElement;

  function choose(wanted: Moment | undefined) {
    setChosen(wanted);
    replay.seek(wanted && wanted.step + 1);
  }
  // Even "no wrong turns" helps with a game that is still open.
  if (!isFinished(game)) onMount(() => noteHelp(app.host, puzzle).catch(app.problem.report));
  /** A pause was not over the ways that plainly fail, so it opens at its hardest step. */
  const firstPlace = () =>
    moment()?.type === 'pause'
      ? Math.max(
          0,
          frames().findIndex(({ technique }) => technique === moment()?.technique),
        )
      : 0;
  createEffect(
    on(moment, (shown) => [setPlace(firstPlace()), shown && replay.playing() && replay.pause()]),
  );

  const marks = createMemo(() => {
    const progress = new Progress(puzzle);
    for (const entry of entries.slice(0, step())) progress.follow(entry);
    return progress.marks;
  });
  const unexplained = () => moment()?.unexplained ?? NO_MARKS;
  function status() {
    const done = review();
    if (!done)
      return isWorking() ? 'Going through it…' : reviewing.isCancelled() ? 'Cancelled' : '';
    return game.notice && done.moments.length === 0 ? '' : formatTally(done);
  }
  const timeAt = (count: number) =>
    formatTime(entries.slice(0, count).reduce((total, { tenths }) => total + tenths, 0) / 10);
  const nameOf = ({ type, step, seconds }: Moment) =>
    ({
      wrong: `Wrong turn at ${timeAt(step)}`,
      pause: `${step === slowest()?.step ? 'Slowest place:' : 'Paused for'} ${formatSeconds(seconds)} at ${timeAt(step)}`,
      hint: `Hint at ${timeAt(step + 1)}, after ${Math.round(seconds)} s`,
      answer: `Answer shown at ${timeAt(step + 1)}`,
    })[type];

  return (
    <Screen
      title="Review"
      class="stage review"
      parent="/library"
      subtitle={
        <>
          {titleOf(game, app.dailies.today())} · <span role="status">{status()}</span>
        </>
      }
    >
      <div class="player">
        <PlayFrame size={puzzle}>
          <FramePicture
            puzzle={puzzle}
            marks={moment()?.marks ?? (pace() ? NO_MARKS : marks())}
            frame={frame()}
            label="Your game at this step"
          >
            <Show when={pace()}>
              {(seconds) => (
                <PaceLines size={puzzle} lines={marks().lines} secondsByCell={seconds()} />
              )}
            </Show>
            <CasedLine class="wrong" size={puzzle} strokes={unexplained().lines} />
            <path class="cross" d={crossesOf(puzzle, unexplained().crosses)} />
          </FramePicture>
          <Show when={pace()}>
            {(seconds) => <PaceLabels size={puzzle} secondsByCell={seconds()} />}
          </Show>
        </PlayFrame>
      </div>
      <div class="side stack">
        <div class="timeline">
          <ReplaySlider replay={replay} />
          <div class="ticks" aria-hidden="true">
            <For each={moments()}>
              {(each) => (
                <span
                  class={each.type}
                  style={{ left: `${(100 * each.step) / entries.length}%` }}
                />
              )}
            </For>
          </div>
        </div>
        <Show when={isWorking() || reviewing.isCancelled()}>
          <div class="row">
            <progress class="grow" aria-label="Review so far" value={reviewing.share()} />
            <button type="button" onClick={() => reviewing.setCancelled(isWorking())}>
              {isWorking() ? 'Cancel' : 'Start again'}
            </button>
          </div>
        </Show>
        <Problem message={failureOf(reviewing.query()) ?? game.notice} />
        <div class="hint-region" aria-live="polite" tabindex="-1" ref={region}>
          <Show when={showsPace() && slowest()}>
            {(shown) => (
              <div class="note row offer" role="note">
                <p class="grow">
                  <b>Where the time went.</b> The line is warmer where you took longer.
                </p>
                <button
                  type="button"
                  class="primary"
                  onClick={() => [region.focus({ preventScroll: true }), choose(shown())]}
                >
                  Slowest place
                </button>
              </div>
            )}
          </Show>
          <Show when={moment()}>
            {(shown) => (
              <div
                class="note hint-note"
                classList={{ mistake: shown().type === 'wrong' }}
                role="note"
              >
                <div class="row wraps heading">
                  <strong class="grow">{nameOf(shown())}</strong>
                  <LessonLink kind={puzzle.kind} technique={shown().technique} />
                </div>
                <p class="sentence">
                  <Show when={place() === firstPlace()}>{leadOf(shown())}</Show> {frame()?.message}
                </p>
                <Show when={shown().hint?.proviso}>
                  {(proviso) => <p class="small">{proviso().message}</p>}
                </Show>
                <StepButtons place={place()} count={frames().length} onChange={setPlace} />
              </div>
            )}
          </Show>
        </div>
        <Show when={moments().length > 0}>
          <div class="row wraps slim moments" role="group" aria-label="Moments">
            <button type="button" aria-pressed={showsPace()} onClick={() => choose(undefined)}>
              Overview
            </button>
            <For each={moments()}>
              {(each) => (
                <button
                  type="button"
                  aria-pressed={each === moment()}
                  title={nameOf(each)}
                  onClick={() => choose(each)}
                >
                  <span class={each.type}>
                    {each === slowest() ? 'Slowest' : LABELS[each.type]}
                  </span>{' '}
                  at {timeAt(each.step + Number(['hint', 'answer'].includes(each.type)))}
                </button>
              )}
            </For>
          </div>
        </Show>
        <Show when={review() && caveatOf(review()!)}>
          {(caveat) => <p class="small">{caveat()}</p>}
        </Show>
        <Show when={!isFinished(game)}>
          <p class="small">This game is unfinished, so its review counts as help.</p>
        </Show>
        <Show when={review()?.practise}>
          {(technique) => (
            <section class="note row offer" aria-label="What to practise">
              <p class="grow">
                {adviceOf(review()!)} <LessonLink kind={puzzle.kind} technique={technique()} />
              </p>
              <button
                type="button"
                classList={{ primary: !slowest() }}
                onClick={() => app.practise(puzzle.kind, technique())}
              >
                Practise it
              </button>
            </section>
          )}
        </Show>
      </div>
    </Screen>
  );
}
