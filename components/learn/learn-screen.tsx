import { createMemo, createUniqueId, For, Match, Show, Switch, untrack } from 'solid-js';
import { capitalise, DIFFICULTIES } from '../../engine/doors/core';
import { kindOf, type LoggedGame, type ShownLesson } from '../../engine/doors/kinds';
import { useApp } from '../app-state/context';
import { LessonLink } from '../app-state/lesson-link';
import { paths } from '../app-state/paths';
import { Screen } from '../app-state/screen';
import { framesOf } from '../hints/frames';
import { FramePicture } from '../hints/hint-layer';
import { KindTabs } from '../kinds/kind-tabs';
import { Icon } from '../ui/icons';
import { createLessons, EXERCISES, progressIn } from './lessons';
import { formatTally, tallyOf, weakestOf } from './skills';

/** A kind's techniques by level, each with its pattern and how the player stands on it. */
export function LearnScreen() {
  const app = useApp();
  const { kind } = app;
  const lessons = createLessons(app, kind);
  const recent = createMemo(() =>
    app.games.recent(kind()).map((game) => ({ game, log: app.games.logOf(game.id) })),
  );
  const weakest = () => weakestOf(lessons()?.map(({ code }) => code) ?? [], recent());
  const nextLesson = () =>
    lessons()?.find(({ code }) => !EXERCISES.every(progressIn(app, kind(), code).isSolved));
  const lessonsAt = (level: string) => lessons()?.filter((lesson) => lesson.level === level) ?? [];

  return (
    <Screen title="Learn" class="learn">
      <KindTabs kind={kind()} panel="lessons" onChange={app.setKind} />
      <div id="lessons" class="stack" role="tabpanel" aria-label="Rules and lessons">
        <div class="note row offer inviting">
          <Switch fallback={<p class="grow">You have done every lesson.</p>}>
            <Match when={!app.knowsRules(kind())}>
              <p class="grow">New to {kindOf({ kind: kind() }).name}? Start with the rules.</p>
              <a class="button primary" href={`#${paths.rules(kind())}`}>
                Show me how
              </a>
            </Match>
            <Match when={weakest()}>
              {(technique) => (
                <>
                  <p class="grow">
                    Your weakest: <LessonLink kind={kind()} technique={technique()} />
                  </p>
                  <button
                    type="button"
                    class="primary"
                    onClick={() => app.practise(kind(), technique())}
                  >
                    Practise it
                  </button>
                </>
              )}
            </Match>
            <Match when={nextLesson()}>
              {(lesson) => (
                <>
                  <p class="grow">
                    Up next: <b>{lesson().name}</b>
                  </p>
                  <a class="button primary" href={`#${paths.lesson(kind(), lesson().code)}`}>
                    Start
                  </a>
                </>
              )}
            </Match>
            <Match when={!lessons()}>
              <progress class="grow" aria-label="Finding the lessons" />
            </Match>
          </Switch>
        </div>
        <For each={DIFFICULTIES.filter((level) => lessonsAt(level).length > 0)}>
          {(level) => (
            <section class="stack">
              <h2>{capitalise(level)}</h2>
              <ol class="lessons">
                <For each={lessonsAt(level)}>
                  {(lesson) => <LessonCard lesson={lesson} recent={recent()} />}
                </For>
              </ol>
            </section>
          )}
        </For>
        <Show when={recent().some(({ game }) => game.skills)}>
          <p class="small">
            The counts are of your recent games. “Found” means that you solved a board that needs
            the technique, with no hint for it and no wrong turn by it.
          </p>
        </Show>
        <a href={`#${paths.rules(kind())}`}>How to play</a>
      </div>
    </Screen>
  );
}

function LessonCard(props: { lesson: ShownLesson; recent: LoggedGame[] }) {
  const { code, name, example } = untrack(() => props.lesson);
  const { puzzle, marks, hint } = example;
  const { isSolved } = progressIn(useApp(), puzzle.kind, code);
  const solved = () => EXERCISES.filter(isSolved).length;
  const isDone = () => solved() === EXERCISES.length;
  // The cells of the pattern and the marks that it gives, with none of the argument.
  const frames = framesOf(hint, undefined);
  const pattern = { ...frames[0]!, marks: frames.find(({ stage }) => stage === 'move')!.marks };
  function state() {
    if (isDone()) return 'Done';
    const tried = solved() > 0 && `${solved()} of ${EXERCISES.length} solved`;
    return tried || formatTally(tallyOf(code, props.recent)) || 'New';
  }
  const id = createUniqueId();
  return (
    <li>
      <a
        class="card"
        href={`#${paths.lesson(puzzle.kind, code)}`}
        aria-label={name}
        aria-describedby={id}
      >
        <FramePicture puzzle={puzzle} marks={marks} frame={pattern} label="" />
        <h3>{name}</h3>
        <p class="small state" classList={{ done: isDone() }} id={id}>
          <Show when={isDone()}>
            <Icon name="check" />
          </Show>
          {state()}
        </p>
      </a>
    </li>
  );
}
