import { onCleanup, type Accessor } from 'solid-js';
import type { Game } from '../../engine/doors/kinds';
import type { Stored } from '../state/stored';

const TICK_MS = 250;

/** Counts a game's seconds while it is on show and unfinished. */
export function createClock(
  game: Accessor<Game | undefined>,
  isShown: Accessor<boolean>,
  [saved, save]: Stored<{ game: string; seconds: number }>,
) {
  const seconds = () => game()?.finishedIn ?? (saved().game === game()?.id ? saved().seconds : 0);
  let counted = { seconds: 0, ms: 0 };
  let lastTick = performance.now();

  const timer = setInterval(() => {
    const now = performance.now();
    // A long gap is the computer asleep, not the player thinking.
    const elapsed = Math.min(now - lastTick, 4 * TICK_MS);
    lastTick = now;
    const current = game();
    if (!current || current.finishedIn !== undefined || !isShown() || document.hidden) return;
    // If another window has moved the clock, that second is not counted twice.
    if (counted.seconds !== seconds()) counted = { seconds: seconds(), ms: 0 };
    counted.ms += elapsed;
    if (counted.ms < 1000) return;
    counted = { seconds: counted.seconds + 1, ms: counted.ms - 1000 };
    save({ game: current.id, seconds: counted.seconds });
  }, TICK_MS);
  onCleanup(() => clearInterval(timer));

  return { seconds, set: (game: string, seconds: number) => save({ game, seconds }) };
}

export function formatTime(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (value: number) => String(value).padStart(2, '0');
  return hours > 0
    ? `${hours}:${two(minutes)}:${two(seconds % 60)}`
    : `${minutes}:${two(seconds % 60)}`;
}
