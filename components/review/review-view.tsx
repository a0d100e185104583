import { createEffect, createMemo, createSignal, For, on, onMount, Show, untrack } from 'solid-js';
import { NO_MARKS } from '../../engine/doors/core';
import { entriesToFinish, Progress, type Moment } from '../../engine/doors/kinds';
import { CasedLine } from '../board/board';
import { crossesOf } from '../board/shapes';
import { noteHelp } from '../help/helped';
import { createReplay, ReplaySlider } from '../help/replay';
import { framesOf, toldFramesOf } from '../hints/frames';
import { FramePicture } from '../hints/hint-layer';
import { StepButtons } from '../hints/step-buttons';
import { isFinished } from '../library-state/games';
import { LessonLink } from '../panel-state/lesson-link';
import type { PanelModel } from '../panel-state/model';
import { practise } from '../panel-state/practise';
import { Screen } from '../panel-state/screen';
import { PlayFrame } from '../player/player';
import { formatTime } from '../state/clock';
import { failureOf } from '../state/query';
import { Problem } from '../ui/controls';
import { createReviewing } from './reviewing';
import { adviceOf, caveatOf, formatTally, leadOf } from './wording';

const SIGNS = { wrong: '✕', pause: '…', hint: '?', answer: '?' };

/** The player's own moves on a slider, stopping where there was something to learn. */
export function ReviewView(props: { model: PanelModel; id: string }) {
  const { model, id } = untrack(() => ({ ...props }));
  const [game, log] = untrack(() => [model.games.find(id)!, model.games.logOf(id)]);
  const { puzzle } = game;
  const entries = entriesToFinish(puzzle, log);
  const reviewing = createReviewing(model.host.ask, () => model.games.find(id) ?? game, log);
  const { review } = reviewing;
  const isWorking = () => reviewing.query().state === 'working';
  const moments = createMemo(() => review()?.moments ?? []);
  const replay = createReplay(
    () => entries.length + 1,
    () => 1,
  );
  const step = () => replay.position() - 1;
  const [chosen, setChosen] = createSignal<Moment>();
  const moment = createMemo(() =>
    chosen()?.step === step() ? chosen() : moments().find((each) => each.step === step()),
  );
  const frames = createMemo(() => {
    const { hint, head, isAsGiven } = moment() ?? {};
    if (!hint) return [];
    // The first sentence of a reveal is all that the player need have seen of it.
    return (isAsGiven && hint.type === 'reveal' ? framesOf : toldFramesOf)(hint, head);
  });
  const [place, setPlace] = createSignal(0);
  const frame = () => frames()[place()];

  function choose(wanted: Moment | undefined) {
    setChosen(wanted);
    replay.seek(wanted && wanted.step + 1);
  }
  createEffect(on(moments, ([first]) => choose(first)));
  // Even "no wrong turns" helps with a game that is still open.
  if (!isFinished(game)) onMount(() => noteHelp(model.host, puzzle).catch(model.problem.report));
  createEffect(on(moment, (shown) => [setPlace(0), shown && replay.playing() && replay.pause()]));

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
  const titleOf = ({ type, step, seconds }: Moment) =>
    ({
      wrong: `Wrong turn at ${timeAt(step)}`,
      pause: `Paused for ${Math.round(seconds)} s at ${timeAt(step)}`,
      hint: `Hint at ${timeAt(step + 1)}, after ${Math.round(seconds)} s`,
      answer: `Answer shown at ${timeAt(step + 1)}`,
    })[type];

  return (
    <Screen
      title="Review"
      model={model}
      beside={
        <span class="small" role="status">
          {status()}
        </span>
      }
    >
      <div class="player">
        <PlayFrame size={puzzle}>
          <FramePicture
            puzzle={puzzle}
            marks={moment()?.marks ?? marks()}
            frame={frame()}
            label="Your game at this step"
          >
            <CasedLine class="wrong" size={puzzle} strokes={unexplained().lines} />
            <path class="cross" d={crossesOf(puzzle, unexplained().crosses)} />
          </FramePicture>
        </PlayFrame>
      </div>
      <div class="timeline">
        <ReplaySlider replay={replay} />
        <div class="ticks" aria-hidden="true">
          <For each={moments()}>
            {(each) => (
              <span
                class={each.type}
                style={{ left: `${(100 * each.step) / entries.length}%` }}
                onClick={() => choose(each)}
              >
                {SIGNS[each.type]}
              </span>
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
      <div class="hint-region" aria-live="polite">
        <Show when={moment()}>
          {(shown) => (
            <div
              class="note hint-note"
              classList={{ mistake: shown().type === 'wrong' }}
              role="note"
            >
              <div class="row wraps heading">
                <strong class="grow">{titleOf(shown())}</strong>
                <LessonLink model={model} technique={shown().technique} />
              </div>
              <p class="sentence">
                <Show when={place() === 0}>{leadOf(shown())}</Show> {frame()?.message}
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
          <For each={moments()}>
            {(each) => (
              <button
                type="button"
                aria-pressed={each === moment()}
                aria-label={titleOf(each)}
                title={titleOf(each)}
                onClick={() => choose(each)}
              >
                <span class={each.type}>{SIGNS[each.type]}</span>{' '}
                {timeAt(each.step + Number(SIGNS[each.type] === '?'))}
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
          <section class="note row wraps offer" aria-label="What to practise">
            <p class="grow">
              {adviceOf(review()!)} <LessonLink model={model} technique={technique()} />
            </p>
            <button
              type="button"
              class="primary"
              onClick={() => practise(model, puzzle.kind, technique())}
            >
              Practise it
            </button>
          </section>
        )}
      </Show>
    </Screen>
  );
}
