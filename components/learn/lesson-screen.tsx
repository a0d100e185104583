import { useParams, useSearchParams } from '@solidjs/router';
import { createEffect, createMemo, createSignal, onCleanup, Show, untrack } from 'solid-js';
import { choiceFor, isKind, type ShownLesson } from '../../engine/doors/kinds';
import { useApp } from '../app-state/context';
import { paths } from '../app-state/paths';
import { NotFound, Screen } from '../app-state/screen';
import { toldFramesOf } from '../hints/frames';
import { HintKey } from '../hints/hint-key';
import { FramePicture } from '../hints/hint-layer';
import { StepButtons } from '../hints/step-buttons';
import { PlayFrame } from '../player/player';
import { createQuery, failureOf, valueOf } from '../state/query';
import { IconButton, Problem, Segments } from '../ui/controls';
import { ExerciseView } from './exercise-view';
import { createLessons, EXERCISES, progressIn } from './lessons';

/** Time to read a sentence: this, and a little more for each letter. */
const [FRAME_MS, LETTER_MS] = [1500, 35];

export function LessonScreen() {
  const params = useParams();
  const lessons = createLessons(useApp(), () => (isKind(params.kind) ? params.kind : 'zip'));
  const index = () =>
    isKind(params.kind)
      ? (lessons()?.findIndex(({ code }) => code === params.technique) ?? -1)
      : -1;
  return (
    <Show when={lessons()}>
      <Show when={lessons()?.[index()]} fallback={<NotFound />} keyed>
        {(lesson) => <Lesson lesson={lesson} next={lessons()?.[index() + 1]} />}
      </Show>
    </Show>
  );
}

/** One technique: its idea, an example, and positions to try. */
function Lesson(props: { lesson: ShownLesson; next: ShownLesson | undefined }) {
  const app = useApp();
  const lesson = untrack(() => props.lesson);
  const [{ kind }, technique] = [lesson.example.puzzle, lesson.code];
  const { isSolved, noteSolved } = progressIn(app, kind, technique);
  const [search, setSearch] = useSearchParams();
  /** 0 is the example. */
  const part = () => EXERCISES.find((number) => String(number) === search.try) ?? 0;
  const setPart = (number: number) => setSearch({ try: number || undefined }, { replace: true });
  const exercises = EXERCISES.map((number) =>
    createQuery(
      // Each is made while the one before it is on show.
      createLatch(() => part() >= number - 1),
      (_, signal) => app.host.ask('exercise', { kind, technique, number }, signal),
    ),
  );
  const exercise = () => exercises[part() - 1]?.();
  const unsolved = () => EXERCISES.find((number) => !isSolved(number));

  return (
    <Screen title={lesson.name} parent="/learn" class="stage lesson-screen">
      <p class="idea">{lesson.lesson}</p>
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
      <Show when={exercise()} fallback={<Example lesson={lesson} />}>
        {(query) => (
          <>
            <Show when={query().state === 'working'}>
              <progress aria-label="Finding a position" />
            </Show>
            <Problem message={failureOf(query())} />
            <Show when={valueOf(query())} keyed>
              {(made) => <ExerciseView exercise={made} onSolved={() => noteSolved(part())} />}
            </Show>
          </>
        )}
      </Show>
      <div class="row onwards">
        <Show when={choiceFor(kind, technique)}>
          {(choice) => (
            <button type="button" class="grow" onClick={() => app.generate(choice())}>
              Play a puzzle that needs it
            </button>
          )}
        </Show>
        {/* It stays in place when it is of no use, or a double tap would land on its neighbour. */}
        <Show when={unsolved() ?? props.next}>
          <button
            type="button"
            class="grow primary"
            aria-disabled={unsolved() === part()}
            onClick={() =>
              unsolved()
                ? setPart(unsolved()!)
                : app.navigation.go(paths.lesson(kind, props.next!.code))
            }
          >
            {!unsolved() ? 'Next lesson' : part() === 0 ? 'Try it' : 'Next position'}
          </button>
        </Show>
      </div>
    </Screen>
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
