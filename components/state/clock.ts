import { makeEventListener } from '@solid-primitives/event-listener';
import { createEffect, createSignal, on, onCleanup, untrack, type Accessor } from 'solid-js';

const TICK_MS = 250;
/** The most that a crash can take off a clock. Moves save it too. */
const CHECKPOINT_SECONDS = 20;

/** Counts on from the `saved` seconds while it is running and its page shows, and saves when it stops. */
export function createClock(
  saved: Accessor<number>,
  isRunning: Accessor<boolean>,
  save: (seconds: number) => void,
) {
  const [shown, setShown] = createSignal(0);
  let [counted, lastTick, wasRunning] = [0, performance.now(), false];

  /** To a tenth of a second. */
  function now() {
    const tick = performance.now();
    // A long gap is the computer asleep, not the player thinking.
    if (wasRunning) counted += Math.min(tick - lastTick, 8 * TICK_MS) / 1000;
    // Another window may have counted further.
    counted = Math.max(counted, untrack(saved));
    [lastTick, wasRunning] = [tick, untrack(isRunning) && !document.hidden];
    return Math.round(10 * counted) / 10;
  }

  function saveIfAhead(by = 0.5) {
    if (setShown(now()) - untrack(saved) > by) save(now());
  }

  const timer = setInterval(() => saveIfAhead(CHECKPOINT_SECONDS), TICK_MS);
  createEffect(on(isRunning, () => saveIfAhead()));
  makeEventListener(document, 'visibilitychange', () => saveIfAhead());
  // The player may be going to the same game in another window.
  makeEventListener(window, 'blur', () => saveIfAhead());
  makeEventListener(window, 'pagehide', () => saveIfAhead());
  onCleanup(() => [clearInterval(timer), saveIfAhead()]);

  return { now, seconds: () => Math.floor(Math.max(shown(), saved())) };
}

export function formatTime(time: number): string {
  const seconds = Math.floor(time);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (value: number) => String(value).padStart(2, '0');
  return hours > 0
    ? `${hours}:${two(minutes)}:${two(seconds % 60)}`
    : `${minutes}:${two(seconds % 60)}`;
}
