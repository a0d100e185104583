import { createSignal, For, onCleanup, Show, untrack, type ParentProps } from 'solid-js';
import { isConvex, projectionOnto, range, type Corners } from '../../engine/doors/core';
import { LONGEST_SEEN_SIDE } from '../../engine/doors/kinds';
import { ARROW_KEYS } from '../board/arrow-keys';
import { preventFling } from '../board/fling';
import { NumberField, SIDE_LABELS } from '../ui/controls';
import type { Intake } from './intake';

const NAMES = ['Top left', 'Top right', 'Bottom right', 'Bottom left'];
/** All as shares of the picture. */
const FIRST_CORNERS: Corners = [
  { x: 0.15, y: 0.15 },
  { x: 0.85, y: 0.15 },
  { x: 0.85, y: 0.85 },
  { x: 0.15, y: 0.85 },
];
const KEY_STEP = { fine: 0.004, coarse: 0.04 };
const NUDGES = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] } as const;

/** Shows its children, unless the user is marking the corners of a picture. */
export function UnlessMarkingCorners(props: ParentProps<{ intake: Intake }>) {
  const file = () => props.intake.unread()?.isMarking && props.intake.unread()?.file;
  return (
    <Show when={file()} fallback={props.children} keyed>
      {(picture) => <CornerMarker file={picture} intake={props.intake} />}
    </Show>
  );
}

/** For a picture in which no grid was found: the user drags four corners onto the board, and gives its size. */
function CornerMarker(props: { file: File; intake: Intake }) {
  const [corners, setCorners] = createSignal(FIRST_CORNERS);
  const [size, setSize] = createSignal({ rows: 7, cols: 7 });
  const address = URL.createObjectURL(untrack(() => props.file));
  onCleanup(() => URL.revokeObjectURL(address));
  let image!: HTMLImageElement;

  function move(index: number, x: number, y: number) {
    const within = (share: number) => Math.max(0, Math.min(1, share));
    const moved = corners().with(index, { x: within(x), y: within(y) }) as Corners;
    if (isConvex(moved)) setCorners(moved);
  }

  function drag(index: number, event: PointerEvent & { currentTarget: Element }) {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const { left, top, width, height } = image.getBoundingClientRect();
    move(index, (event.clientX - left) / width, (event.clientY - top) / height);
  }

  function nudge(index: number, event: KeyboardEvent) {
    const direction = ARROW_KEYS[event.key];
    if (!direction) return;
    event.preventDefault();
    const [[across, down], { x, y }] = [NUDGES[direction], corners()[index]!];
    const step = KEY_STEP[event.shiftKey ? 'coarse' : 'fine'];
    move(index, x + across * step, y + down * step);
  }

  function gridLines() {
    const project = projectionOnto(corners());
    const line = (...ends: [number, number][]) =>
      `M${ends.map((end) => Object.values(project(...end)).join()).join('L')}`;
    const { rows, cols } = size();
    return [
      ...range(rows + 1).map((row) => line([0, row / rows], [1, row / rows])),
      ...range(cols + 1).map((col) => line([col / cols, 0], [col / cols, 1])),
    ].join('');
  }

  return (
    <section class="stack" aria-label="Mark the corners">
      <p class="small">
        Drag each handle to a corner of the board. Then set its size, so that the lines fit.
      </p>
      <div class="corners">
        <img src={address} alt="Your picture" draggable={false} ref={image} />
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <path d={gridLines()} />
        </svg>
        <For each={NAMES}>
          {(name, index) => (
            <button
              type="button"
              aria-label={`${name} corner`}
              title="Drag, or use the arrow keys"
              style={{
                left: `${100 * corners()[index()]!.x}%`,
                top: `${100 * corners()[index()]!.y}%`,
              }}
              onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
              onPointerMove={(event) => drag(index(), event)}
              on:touchmove={preventFling}
              onKeyDown={(event) => nudge(index(), event)}
            />
          )}
        </For>
      </div>
      <div class="row wraps">
        <For each={SIDE_LABELS}>
          {([side, label]) => (
            <NumberField
              label={label}
              value={size()[side]}
              range={{ min: 2, max: LONGEST_SEEN_SIDE }}
              onChange={(length) => setSize({ ...size(), [side]: length })}
              onRefuse={props.intake.refuse}
            />
          )}
        </For>
      </div>
      <div class="row">
        <button
          type="button"
          class="primary grow"
          onClick={() => props.intake.takeOutline({ ...size(), corners: corners() })}
        >
          Read it
        </button>
        <button type="button" onClick={() => props.intake.forgetPicture()}>
          Cancel
        </button>
      </div>
    </section>
  );
}
