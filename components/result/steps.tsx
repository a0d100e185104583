import { Index, Show, type ParentProps } from 'solid-js';
import { arrowsOf, formatRoute } from '../../engine/zip/moves';
import { CopyButton, IconButton, Segments } from '../controls';
import type { Replay } from './replay';
import type { Walkthrough } from './walkthrough';

const PATHS = [
  [0, 'First path'],
  [1, 'Second path'],
] as const;

/** The slider, the arrows and Copy solution. Children are further buttons for the last row. */
export function RouteControls(props: ParentProps<{ walkthrough: Walkthrough }>) {
  const path = () => props.walkthrough.path();
  const step = () => props.walkthrough.replay.step();
  const isNumbered = (index: number) =>
    props.walkthrough.puzzle()?.numbers.includes(path()[index]!);
  return (
    <>
      <Show when={props.walkthrough.otherPath()}>
        <Segments
          label="Which path"
          options={PATHS}
          value={props.walkthrough.chosen()}
          onChange={props.walkthrough.choose}
        />
      </Show>
      <Show when={path().length > 1}>
        <StepSlider replay={props.walkthrough.replay} />
        <div class="moves" role="group" aria-label="Moves" tabindex="0">
          <Index each={arrowsOf(path())}>
            {(arrow, index) => (
              <span
                classList={{
                  made: index + 1 < step(),
                  latest: index + 2 === step(),
                  'ends-leg': isNumbered(index + 1),
                }}
              >
                {arrow()}
              </span>
            )}
          </Index>
        </div>
      </Show>
      <div class="row actions">
        {props.children}
        <Show when={path().length > 1}>
          <CopyButton
            label="Copy solution"
            text={() => formatRoute(props.walkthrough.puzzle()!, path())}
          />
        </Show>
      </div>
    </>
  );
}

function StepSlider(props: { replay: Replay }) {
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
        aria-valuetext={`${props.replay.step()} of ${props.replay.length()}`}
        min="1"
        max={props.replay.length()}
        value={props.replay.step()}
        onInput={(event) => props.replay.seek(event.currentTarget.valueAsNumber)}
      />
      <span class="small" aria-hidden="true">
        {props.replay.step()} / {props.replay.length()}
      </span>
    </div>
  );
}
