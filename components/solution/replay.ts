import { createSignal, onCleanup, type Accessor } from 'solid-js';

const SLOWEST_MOVE_MS = 160;
const AUTOMATIC_MS = 1600;
const REQUESTED_MS = 12_000;

export type Replay = ReturnType<typeof createReplay>;

/** How many cells of a path are showing, from 1 to `length`, and the clock that advances it. */
export function createReplay(length: Accessor<number>) {
  // Infinity means "all of it", and goes on meaning that when the path changes.
  const [wanted, setWanted] = createSignal(Infinity);
  const [playing, setPlaying] = createSignal(false);
  const position = () => Math.min(wanted(), length());
  let timer: ReturnType<typeof setInterval> | undefined;

  function seek(to: number) {
    clearInterval(timer);
    setPlaying(false);
    setWanted(to >= length() ? Infinity : to);
  }

  function play(duration = REQUESTED_MS) {
    seek(position() === length() ? 1 : position());
    setPlaying(true);
    const advance = () => (position() + 1 >= length() ? seek(Infinity) : setWanted(position() + 1));
    timer = setInterval(advance, Math.min(SLOWEST_MOVE_MS, duration / length()));
  }

  /** Shows a new path: drawn quickly from its start, or whole where motion is unwanted. */
  function present(animated: boolean) {
    seek(Infinity);
    const calm = matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (animated && !calm && length() > 1) play(AUTOMATIC_MS);
  }

  onCleanup(() => clearInterval(timer));
  return {
    position,
    length,
    playing,
    seek,
    present,
    play: () => play(),
    pause: () => seek(position()),
  };
}
