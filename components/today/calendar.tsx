import { useParams } from '@solidjs/router';
import { createEffect, createMemo, For, Index, on } from 'solid-js';
import { range } from '../../engine/doors/core';
import { useApp } from '../app-state/context';
import { DAILY_KINDS } from '../app-state/dailies';
import { Screen } from '../app-state/screen';
import { addDays, dateOf, formatDay, isDay, type Day } from '../library-state/days';
import { IconButton } from '../ui/controls';
import { DailyCards } from './daily-cards';

const STEPS: Record<string, number | undefined> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -7,
  ArrowDown: 7,
};

const firstOfMonth = (day: Day) => `${day.slice(0, -2)}01`;
/** From 0 on Monday, when the week's puzzles are easiest. */
const weekdayOf = (day: Day) => (dateOf(day).getDay() + 6) % 7;

/** A month of daily puzzles. The chosen day is in the address. */
export function CalendarScreen() {
  const { dailies, navigation } = useApp();
  const params = useParams();
  const isOffered = (day = '') => isDay(day) && day <= dailies.today();
  const chosen = () => (isOffered(params.day) ? params.day! : dailies.today());
  const first = createMemo(() => firstOfMonth(chosen()));
  const days = createMemo(() =>
    range(31)
      .map((count) => addDays(first(), count))
      .filter((day) => firstOfMonth(day) === first()),
  );
  const nextMonth = () => addDays(days().at(-1)!, 1);
  const choose = (day: Day) => isOffered(day) && navigation.go(`/calendar/${day}`, true);

  let month!: HTMLDivElement;
  function onKeyDown(event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    choose(addDays(chosen(), step));
  }
  createEffect(
    on(
      chosen,
      () => {
        if (!document.activeElement?.matches('body, .month *')) return;
        month.querySelector<HTMLElement>('[aria-pressed=true]')?.focus();
      },
      { defer: true },
    ),
  );

  return (
    <Screen title="Calendar" class="calendar">
      <section class="stack">
        <div class="row">
          <h2 class="grow">{formatDay(first(), { month: 'long', year: 'numeric' })}</h2>
          <IconButton
            icon="back"
            label="Previous month"
            onClick={() => choose(addDays(first(), -1))}
          />
          <IconButton
            icon="onward"
            label="Next month"
            disabled={!isOffered(nextMonth())}
            onClick={() => choose(nextMonth())}
          />
        </div>
        <div class="month" role="group" aria-label="Day" ref={month} onKeyDown={onKeyDown}>
          <For each={[...'MTWTFSS']}>
            {(initial) => (
              <span class="small" aria-hidden="true">
                {initial}
              </span>
            )}
          </For>
          <Index each={days()}>
            {(day, index) => {
              const solved = createMemo(() =>
                DAILY_KINDS.filter((kind) => dailies.isSolved(kind, day())),
              );
              return (
                <button
                  type="button"
                  class="quiet"
                  style={{ 'grid-column': weekdayOf(day()) + 1 }}
                  aria-label={`${formatDay(day(), { dateStyle: 'long' })}, ${solved().length} of 3 solved`}
                  aria-pressed={day() === chosen()}
                  aria-current={day() === dailies.today() ? 'date' : undefined}
                  tabindex={day() === chosen() ? 0 : -1}
                  disabled={!isOffered(day())}
                  onClick={() => choose(day())}
                >
                  {index + 1}
                  <span class="dots">{'●'.repeat(solved().length)}</span>
                </button>
              );
            }}
          </Index>
        </div>
      </section>
      <section class="stack">
        <h2>{formatDay(chosen(), { weekday: 'long', day: 'numeric', month: 'long' })}</h2>
        <DailyCards day={chosen()} leads />
      </section>
    </Screen>
  );
}
