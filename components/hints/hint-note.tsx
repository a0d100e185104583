import {
  createComputed,
  createEffect,
  createMemo,
  createSignal,
  on,
  onCleanup,
  Show,
  untrack,
} from 'solid-js';
import { isBlank } from '../../engine/doors/core';
import type { HintSettings } from '../host/stores';
import { Checkbox, IconButton } from '../ui/controls';
import { Icon } from '../ui/icons';
import type { Hints } from './hints';
import { createAskedFrameEffect, showHint } from './in-view';
import { LessonView } from './lesson';
import { Onward } from './onward';
import { describePositions } from './spoken';

const SLOW_MS = 300;

/** A hint in words. The live region stays in the page, so that each new sentence is announced. */
export function HintNote(props: { hints: Hints }) {
  const hints = untrack(() => props.hints);
  const isWorking = createMemo(() => hints.query().state === 'working');
  const [isSlow, setSlow] = createSignal(false);
  createEffect(() => {
    setSlow(false);
    const timer = isWorking() ? setTimeout(() => setSlow(true), SLOW_MS) : undefined;
    onCleanup(() => clearTimeout(timer));
  });
  // The last text stays while the next hint loads, so that the note keeps its size and its focus.
  const message = createMemo<string | undefined>((before) => {
    const query = hints.query();
    if (query.state === 'working') return isSlow() ? 'Looking for a hint…' : before;
    return query.state === 'failed' ? query.message : hints.frame()?.message;
  });

  const [opened, setOpened] = createSignal<'lesson' | 'options'>();
  const toggle = (part: 'lesson' | 'options') => setOpened(opened() === part ? undefined : part);

  const lesson = createMemo(() =>
    hints.hint()?.lessons.find(({ code }) => code === hints.frame()?.technique),
  );
  createComputed(on(lesson, () => opened() === 'lesson' && setOpened(undefined), { defer: true }));
  function title() {
    const hint = hints.hint();
    if (hint?.type === 'mistake' && Reflect.get(hint.reason.values, 'case') === 'unsure')
      return 'Not in this answer';
    if (hint?.type === 'mistake') return isBlank(hint) ? 'No hint' : 'Mistake';
    return { reveal: 'Reveal', done: 'Done', deduction: '' }[hint?.type ?? 'deduction'];
  }

  let region!: HTMLDivElement;
  createAskedFrameEffect(hints, (cells) => showHint(region, hints.puzzle()!, cells));
  function dismiss() {
    if (region.matches(':has(:focus)'))
      region.parentElement?.querySelector<HTMLElement>('.hint-button')?.focus();
    hints.dismiss();
  }
  createEffect(
    on(
      opened,
      (part) =>
        part &&
        region.querySelector('.lesson, .hint-options')?.scrollIntoView({ block: 'nearest' }),
    ),
  );

  return (
    <>
      <div
        class="hint-region"
        aria-live="polite"
        ref={region}
        onKeyDown={({ key }) => key === 'Escape' && dismiss()}
      >
        <Show when={message()}>
          <div
            class={`note hint-note ${hints.hint()?.type}`}
            role="note"
            aria-label="Explanation"
            aria-busy={isWorking() && !isSlow()}
          >
            <div class="row heading">
              <Show when={lesson()} fallback={<strong class="grow">{title()}</strong>}>
                {(shown) => (
                  <span class="grow">
                    <button
                      type="button"
                      class="technique"
                      title="Open the lesson"
                      aria-expanded={opened() === 'lesson'}
                      onClick={() => toggle('lesson')}
                    >
                      {shown().name}
                    </button>
                  </span>
                )}
              </Show>
              <IconButton
                icon="options"
                label="Hint options"
                pressed={opened() === 'options'}
                onClick={() => toggle('options')}
              />
              <IconButton icon="close" label="Dismiss" onClick={dismiss} />
            </div>
            <p class="sentence">
              <Show when={hints.isElsewhere()}>
                <b>Elsewhere on the board. </b>
              </Show>
              {message()}
            </p>
            <Remarks hints={hints} />
            <Show
              when={!isSlow()}
              fallback={
                <button type="button" onClick={dismiss}>
                  Cancel
                </button>
              }
            >
              <Onward hints={hints} />
            </Show>
            <Show when={opened() === 'lesson' && lesson()}>
              {(shown) => <LessonView lesson={shown()} />}
            </Show>
            <Show when={opened() === 'options'}>
              <div class="hint-options">
                <HintOptions settings={hints.settings()} onChange={hints.setSettings} />
              </div>
            </Show>
          </div>
        </Show>
      </div>
      <Show when={!message() && hints.waiting().length > 0}>
        <button type="button" class="quiet" onClick={() => hints.forgetProved()}>
          Clear the hints
        </button>
      </Show>
    </>
  );
}

/** Details under the sentence: the cells' positions, the routine moves that follow, or why no reason is given. */
function Remarks(props: { hints: Hints }) {
  function remark() {
    const [hint, frame] = [props.hints.hint(), props.hints.frame()];
    const count = hint?.steps.flatMap(({ role, lines }) =>
      role === 'routine' ? lines : [],
    ).length;
    if (
      hint?.type === 'mistake' &&
      hint.steps.length === 0 &&
      (hint.reason.values as { case?: string }).case === 'certain'
    )
      return 'No short reason was found, but no answer has it.';
    if (frame?.stage !== 'move' || frame.step?.role === 'routine' || !count) return undefined;
    return count === 1 ? 'One routine move follows.' : `${count} routine moves follow.`;
  }
  return (
    <>
      <Show when={props.hints.areMarksUnseen() && props.hints.place() <= 1}>
        <p class="small">Your line cannot be seen here, so hints start from an empty board.</p>
      </Show>
      <Show when={props.hints.hint()?.proviso}>
        {(proviso) => <p class="small">{proviso().message}</p>}
      </Show>
      <Show when={remark()}>
        <p class="small">{remark()}</p>
      </Show>
      <Show when={props.hints.frame()}>
        {(frame) => (
          <p class={props.hints.settings().showsLabels ? 'small' : 'unseen'}>
            {describePositions(props.hints.puzzle()!, frame())}
          </p>
        )}
      </Show>
    </>
  );
}

export function HintOptions(props: {
  settings: HintSettings;
  onChange: (settings: HintSettings) => void;
}) {
  return (
    <>
      <Checkbox
        label="Start with why"
        checked={props.settings.startsAtWhy}
        onChange={(startsAtWhy) => props.onChange({ ...props.settings, startsAtWhy })}
      />
      <Checkbox
        label="Number the rows and columns"
        checked={props.settings.showsLabels}
        onChange={(showsLabels) => props.onChange({ ...props.settings, showsLabels })}
      />
    </>
  );
}

export function HintButton(props: { onClick: () => void; primary?: boolean; disabled?: boolean }) {
  return (
    <button
      type="button"
      class="grow hint-button"
      classList={{ primary: props.primary }}
      disabled={props.disabled}
      onClick={() => props.onClick()}
    >
      <Icon name="hint" />
      Hint
    </button>
  );
}
