import { createEffect, createMemo, createSignal, onCleanup, Show, untrack } from 'solid-js';
import { range } from '../../engine/doors/core';
import { choiceFor, type ShownLesson } from '../../engine/doors/kinds';
import { HintKey } from '../hints/hint-key';
import { FramePicture } from '../hints/hint-layer';
import { toldFramesOf } from '../hints/frames';
import { StepButtons } from '../hints/step-buttons';
import type { PanelModel } from '../panel-state/model';
import { PlayFrame } from '../player/player';
import { Screen } from '../panel-state/screen';
import { createQuery, failureOf, valueOf } from '../state/query';
import { IconButton, Problem, Segments } from '../ui/controls';
import { ExerciseView } from './exercise-view';

const EXERCISES = range(3).map((index) => index + 1);
/** Time to read a sentence: this, and a little more for each letter. */
const [FRAME_MS, LETTER_MS] = [1500, 35];

/** One technique: its idea, an example, and positions to try. */
export function LessonPage(props: { model: PanelModel; technique: string }) {
  const { model, technique } = untrack(() => ({ ...props }));
  const kind = untrack(model.kind);
  const lessons = () => model.lessons() ?? [];
  const index = () => lessons().findIndex(({ code }) => code === technique);
  /** 0 is the example. */
  const [part, setPart] = createSignal(0);
  /** A finished lesson is stored by its name. Until then, each solved position is, by its number. */
  const name = `${kind}/${technique}`;
  const keyOf = (number: number) => `${name}/${number}`;
  const isSolved = (number: number) =>
    model.learnt().some((key) => key === name || key === keyOf(number));
  const exercises = EXERCISES.map((number) =>
    createQuery(
      // Each is made while the one before it is on show.
      createLatch(() => part() >= number - 1),
      (_, signal) => model.host.ask('exercise', { kind, technique, number }, signal),
    ),
  );
  const exercise = () => exercises[part() - 1]?.();
  const unsolved = () => EXERCISES.find((number) => !isSolved(number));

  function noteSolved() {
    const isLast = EXERCISES.every((number) => number === part() || isSolved(number));
    model.setLearnt([...new Set([...model.learnt(), isLast ? name : keyOf(part())])]);
  }

  return (
    <Show when={lessons()[index()]}>
      {(lesson) => (
        <Screen title={lesson().name} model={model}>
          <p>{lesson().lesson}</p>
          <Segments
            label="Part"
            options={[
              [0, 'Example'],
              ...EXERCISES.map(
                (number) => [number, `Try ${number}${isSolved(number) ? ' ✓' : ''}`] as const,
              ),
            ]}
            value={part()}
            onChange={setPart}
          />
          <Show when={exercise()} fallback={<Example lesson={lesson()} />}>
            {(query) => (
              <>
                <Show when={query().state === 'working'}>
                  <progress aria-label="Finding a position" />
                </Show>
                <Problem message={failureOf(query())} />
                <Show when={valueOf(query())} keyed>
                  {(made) => <ExerciseView exercise={made} onSolved={noteSolved} />}
                </Show>
              </>
            )}
          </Show>
          <div class="row">
            <Show when={choiceFor(kind, technique)}>
              {(choice) => (
                <button type="button" class="grow" onClick={() => model.generate(choice())}>
                  Play a puzzle that needs it
                </button>
              )}
            </Show>
            {/* It stays in place when it is of no use, or a double tap would land on its neighbour. */}
            <Show when={unsolved() ?? lessons()[index() + 1]}>
              <button
                type="button"
                class="grow primary"
                aria-disabled={unsolved() === part()}
                onClick={() =>
                  unsolved()
                    ? setPart(unsolved()!)
                    : model.show({ name: 'lesson', technique: lessons()[index() + 1]!.code })
                }
              >
                {!unsolved() ? 'Next lesson' : part() === 0 ? 'Try it' : 'Next position'}
              </button>
            </Show>
          </div>
        </Screen>
      )}
    </Show>
  );
}

/** True from the first time that a condition holds, and until then nothing. */
function createLatch(condition: () => boolean) {
  const latch = createMemo<true | undefined>((isSet) => isSet ?? (condition() || undefined));
  return latch;
}

/** Plays itself round and round, until the player takes over or has asked for no motion. */
function Example(props: { lesson: ShownLesson }) {
  const { puzzle, marks, hint } = untrack(() => props.lesson.example);
  const frames = toldFramesOf(hint);
  const [place, setPlace] = createSignal(0);
  const [isPlaying, setPlaying] = createSignal(
    !matchMedia('(prefers-reduced-motion: reduce)').matches,
  );
  const frame = () => frames[place()]!;
  createEffect(() => {
    if (!isPlaying()) return;
    const advance = () => setPlace((last) => (last + 1) % frames.length);
    const timer = setTimeout(advance, FRAME_MS + LETTER_MS * frame().message.length);
    onCleanup(() => clearTimeout(timer));
  });

  return (
    <>
      <div class="player">
        <PlayFrame size={puzzle}>
          <FramePicture puzzle={puzzle} marks={marks} frame={frame()} label="An example" />
        </PlayFrame>
      </div>
      <div class="note hint-note telling" role="note">
        <p class="sentence" aria-live={isPlaying() ? 'off' : 'polite'}>
          {frame().message}
        </p>
        <div class="row">
          <IconButton
            icon={isPlaying() ? 'pause' : 'play'}
            label={isPlaying() ? 'Pause' : 'Play'}
            onClick={() => setPlaying(!isPlaying())}
          />
          <StepButtons
            place={place()}
            count={frames.length}
            onChange={(next) => [setPlaying(false), setPlace(next)]}
          />
        </div>
      </div>
      <HintKey />
    </>
  );
}
