import { Index } from 'solid-js';
import type { Cell } from '../../engine/doors/core';
import { arrowsOf } from '../../engine/doors/daily';
import { IconButton } from '../ui/controls';
import type { Replay } from './replay';

export function ReplaySlider(props: { replay: Replay }) {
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
    </div>
  );
}

/** The path as arrows, with a gap at each number. */
export function Moves(props: { path: Cell[]; numbers: Cell[]; position: number }) {
  return (
    <div class="moves" role="group" aria-label="Moves" tabindex="0">
      <Index each={arrowsOf(props.path)}>
        {(arrow, index) => (
          <span
            classList={{
              made: index + 1 < props.position,
              latest: index + 2 === props.position,
              'ends-leg': props.numbers.includes(props.path[index + 1]!),
            }}
          >
            {arrow()}
          </span>
        )}
      </Index>
    </div>
  );
}
