import {
  createComputed,
  createSignal,
  on,
  onCleanup,
  type Accessor,
  type ParentProps,
} from 'solid-js';
import { IconButton } from '../ui/controls';

const SLOWEST_MOVE_MS = 160;
const AUTOMATIC_MS = 1600;
const REQUESTED_MS = 12_000;

export type Replay = ReturnType<typeof createReplay>;

/**
 * The slider's position on a path, from 1 to `length`, and the clock that advances it. At rest the
 * whole path shows, and the position follows the player's `progress`. A position that the user has set
 * holds until the player reaches it.
 */
export function createReplay(length: Accessor<number>, progress: Accessor<number>) {
  // Infinity means "all of it", and goes on meaning that when the path changes.
  const [wanted, setWanted] = createSignal<number>();
  const [playing, setPlaying] = createSignal(false);
  const isResting = () => wanted() === undefined;
  /** How many cells are showing. */
  const reach = () => Math.min(wanted() ?? Infinity, length());
  const position = () => (isResting() && progress() > 1 ? Math.min(progress(), length()) : reach());
  let timer: ReturnType<typeof setInterval> | undefined;

  function seek(to?: number) {
    clearInterval(timer);
    setPlaying(false);
    setWanted(to !== undefined && to >= length() ? Infinity : to);
  }

  function play(duration = REQUESTED_MS) {
    seek(position() < length() ? position() : progress() < length() ? progress() : 1);
    setPlaying(true);
    const advance = () => (reach() + 1 >= length() ? seek() : setWanted(reach() + 1));
    timer = setInterval(advance, Math.min(SLOWEST_MOVE_MS, duration / length()));
  }

  /** Shows a new path: drawn quickly from the player's progress, or whole where motion is unwanted. */
  function present(animated: boolean) {
    seek();
    const calm = matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (!animated || calm || length() <= progress()) return;
    play(AUTOMATIC_MS);
    setWanted(progress() + 1);
  }

  createComputed(
    on(progress, (now) => (now >= reach() || wanted() === Infinity) && seek(), { defer: true }),
  );
  onCleanup(() => clearInterval(timer));
  return {
    position,
    reach,
    isResting,
    length,
    playing,
    seek,
    present,
    play: () => play(),
    pause: () => seek(position()),
  };
}

export function ReplaySlider(props: ParentProps<{ replay: Replay }>) {
  return (
    <div class="step-slider row">
      <IconButton
        icon={props.replay.playing() ? 'pause' : 'play'}
        label={props.replay.playing() ? 'Pause' : 'Play'}
        onClick={() => (props.replay.playing() ? props.replay.pause() : props.replay.play())}
      />
      <input
        class="grow"
        type="range"
        aria-label="Step"
        aria-valuetext={`${props.replay.position()} of ${props.replay.length()}`}
        min="1"
        max={props.replay.length()}
        value={props.replay.position()}
        onInput={(event) => props.replay.seek(event.currentTarget.valueAsNumber)}
      />
      <span class="small" aria-hidden="true">
        {props.replay.position()} / {props.replay.length()}
      </span>
      {props.children}
    </div>
  );
}
