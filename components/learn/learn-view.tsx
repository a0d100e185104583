import { createMemo, For, Show, untrack } from 'solid-js';
import { firstChoice } from '../../engine/doors/kinds';
import { KindTabs } from '../kinds/kind-tabs';
import { Rules } from '../kinds/rules';
import { LessonLink } from '../panel-state/lesson-link';
import type { PanelModel } from '../panel-state/model';
import { practise } from '../panel-state/practise';
import { Screen } from '../panel-state/screen';
import { Icon } from '../ui/icons';
import { OfTheDay } from './of-the-day';
import { formatTally, tallyOf, weakestOf } from './skills';

/** A kind's rules, what to do next, and its lessons with how the player stands on each. */
export function LearnView(props: { model: PanelModel }) {
  const model = untrack(() => props.model);
  const recent = createMemo(() =>
    model.games.recent(model.kind()).map((game) => ({ game, log: model.games.logOf(game.id) })),
  );
  const weakest = () => weakestOf(model.lessons()?.map(({ code }) => code) ?? [], recent());

  return (
    <Screen title="Learn" model={model}>
      <KindTabs kind={model.kind()} panel="lessons" onChange={model.showKind} />
      <div id="lessons" class="stack" role="tabpanel" aria-label="Rules and lessons">
        <Rules kind={model.kind()} />
        <Show when={!model.games.hasSolved(model.kind())}>
          <div class="note row wraps offer">
            <p class="grow">Start small. If you are stuck, Hint shows where to look, then why.</p>
            <button
              type="button"
              class="primary"
              onClick={() => model.generate(firstChoice(model.kind()))}
            >
              Try a first puzzle
            </button>
          </div>
        </Show>
        <Show when={weakest()}>
          {(technique) => (
            <div class="note row wraps offer">
              <p class="grow">
                Your weakest: <LessonLink model={model} technique={technique()} />
              </p>
              <button type="button" onClick={() => practise(model, model.kind(), technique())}>
                Practise it
              </button>
            </div>
          )}
        </Show>
        <OfTheDay model={model} />
        <h3>Lessons, easiest first</h3>
        <ol class="lessons">
          <For each={model.lessons()}>
            {({ code, name }) => (
              <li>
                <button
                  type="button"
                  onClick={() => model.show({ name: 'lesson', technique: code })}
                >
                  <span class="grow">{name}</span>
                  <span class="small">{formatTally(tallyOf(code, recent()))}</span>
                  <Show
                    when={model.learnt().includes(`${model.kind()}/${code}`)}
                    fallback={<Icon name="onward" />}
                  >
                    <span class="unseen">Done</span>
                    <Icon name="check" />
                  </Show>
                </button>
              </li>
            )}
          </For>
        </ol>
        <p class="small">
          The counts are of your recent games. “Unaided” means that you solved a board that needs
          the technique, with no hint for it and no wrong turn by it.
        </p>
      </div>
    </Screen>
  );
}
