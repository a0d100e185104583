import { createEffect, Index, type ParentProps } from 'solid-js';
import type { Cell } from '../../engine/doors/core';
import { arrowsOf } from '../../engine/doors/daily';
import { IconButton } from '../ui/controls';
import type { Replay } from './replay';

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

/** The path as arrows, with a gap at each number. The player's next one, or the slider's, is lit. */
export function Moves(props: { path: Cell[]; numbers: Cell[]; place: number; replay: Replay }) {
  let box!: HTMLDivElement;
  const lit = () => (props.replay.isResting() ? props.place - 1 : props.replay.position() - 2);
  createEffect(() => {
    const arrow = box.children[lit()] as HTMLElement | undefined;
    // Not scrollIntoView, which would scroll the page too.
    if (arrow) box.scrollTop = arrow.offsetTop - (box.clientHeight - arrow.offsetHeight) / 2;
  });
  return (
    <div class="moves" role="group" aria-label="Moves" tabindex="0" ref={box}>
      <Index each={arrowsOf(props.path)}>
        {(arrow, index) => (
          <span
            aria-current={index === lit() ? 'step' : undefined}
            classList={{
              made: index + 1 < props.place,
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
