import { createEffect, createMemo, createSignal, For, on, onMount, Show, untrack } from 'solid-js';
import { counted, NO_MARKS } from '../../engine/doors/core';
import {
  choiceFor,
  marksOfCodes,
  parseLog,
  Progress,
  type Moment,
  type Review,
} from '../../engine/doors/kinds';
import { CasedLine } from '../board/board';
import { crossesOf } from '../board/shapes';
import { noteHelp } from '../help/helped';
import { createReplay, ReplaySlider } from '../help/replay';
import { toldFramesOf } from '../hints/frames';
import { FramePicture } from '../hints/hint-layer';
import { StepButtons } from '../hints/step-buttons';
import { isFinished } from '../library-state/games';
import { LessonLink } from '../panel-state/lesson-link';
import type { PanelModel } from '../panel-state/model';
import { Screen } from '../panel-state/screen';
import { PlayFrame } from '../player/player';
import { formatTime } from '../state/clock';
import { createQuery, failureOf, valueOf, type Query } from '../state/query';
import { Problem } from '../ui/controls';

const SIGNS = { wrong: '✕', pause: '…', hint: '?', answer: '?' };
const NOUNS = { wrong: 'wrong turn', pause: 'long pause', hint: 'hint', answer: 'peek' };

/** The player's own moves on a slider, stopping where there was something to learn. */
export function ReviewView(props: { model: PanelModel; id: string }) {
  const { model, id } = untrack(() => ({ ...props }));
  const [game, log] = untrack(() => [model.games.find(id)!, model.games.logOf(id)]);
  const { puzzle } = game;
  const entries = parseLog(puzzle, log);
  const reviewing = createQuery(
    () => log,
    (log, signal) => model.host.ask('review', { puzzle, log }, signal),
  );
  const moments = () => valueOf(reviewing())?.moments ?? [];
  const replay = createReplay(
    () => entries.length + 1,
    () => 1,
  );
  const step = () => replay.position() - 1;
  const [chosen, setChosen] = createSignal<Moment>();
  const moment = createMemo(() =>
    chosen()?.step === step() ? chosen() : moments().find((each) => each.step === step()),
  );
  const frames = createMemo(() => (moment() ? toldFramesOf(moment()!.hint, moment()!.head) : []));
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
  /** Where the hint does not point at the wrong move itself. */
  const unexplained = () =>
    moment()?.type === 'wrong' && moment()!.hint.type !== 'mistake'
      ? marksOfCodes(puzzle, entries[step() - 1]!.added)
      : NO_MARKS;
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
          {game.notice && moments().length === 0 ? '' : tallyOf(reviewing())}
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
      <Problem message={failureOf(reviewing()) ?? game.notice} />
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
                <LessonLink model={model} technique={shown().hint.technique} />
              </div>
              <p class="sentence">
                <Show when={place() === 0}>{leadOf(shown())}</Show> {frame()?.message}
              </p>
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
      <Show when={valueOf(reviewing())?.practise}>
        {(technique) => (
          <section class="note row wraps offer" aria-label="What to practise">
            <p class="grow">
              {moments().length > 0 ? 'Most worth practising:' : 'A clean game. Next, try'}{' '}
              <LessonLink model={model} technique={technique()} />
            </p>
            <button
              type="button"
              class="primary"
              onClick={() => model.generate(choiceFor(puzzle.kind, technique()))}
            >
              Practise it
            </button>
          </section>
        )}
      </Show>
    </Screen>
  );
}

function leadOf({ type, hint }: Moment): string {
  if (hint.type === 'mistake') return type === 'wrong' ? '' : 'There was a mistake on the board.';
  return type === 'wrong'
    ? 'The red mark has no short reason against it, but there was a sure move:'
    : 'What could be seen:';
}

function tallyOf(query: Query<Review>): string {
  if (query.state !== 'done') return query.state === 'working' ? 'Going through it…' : '';
  const tallies = Object.entries(NOUNS).flatMap(([type, noun]) => {
    const count = query.value.moments.filter((moment) => moment.type === type).length;
    return count > 0 ? counted(count, noun) : [];
  });
  return tallies.join(', ') || 'No wrong turns';
}
