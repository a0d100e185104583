import type { Box } from '../../engine/doors/core';
import { Brand } from '../ui/controls';

const KEY_STEP = 24;
const NUDGES: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-KEY_STEP, 0],
  ArrowRight: [KEY_STEP, 0],
  ArrowUp: [0, -KEY_STEP],
  ArrowDown: [0, KEY_STEP],
};

interface GripProps {
  /** Gives the box to which the card is being taken, and whether it has been let go. */
  onMove: (box: Box, isDropped: boolean) => void;
  onReset: () => void;
}

/** The card's title, by which it is moved. */
export function Grip(props: GripProps) {
  let drag: { x: number; y: number; from: Box; hasMoved: boolean } | undefined;
  const cardOf = (grip: Element) => grip.closest('.beside-board')!.getBoundingClientRect();
  const shifted = ({ left, top, width, height }: Box, across: number, down: number) => ({
    left: left + across,
    top: top + down,
    width,
    height,
  });

  function follow({ clientX, clientY, type }: PointerEvent) {
    if (!drag) return;
    const [across, down] = [clientX - drag.x, clientY - drag.y];
    if ((drag.hasMoved ||= Math.hypot(across, down) > 3))
      props.onMove(shifted(drag.from, across, down), type === 'pointerup');
  }

  return (
    <button
      type="button"
      class="grip quiet grow"
      aria-label="Throughline: move this card"
      title="Drag to move. Double-click to put back."
      on:pointerdown={({ currentTarget: grip, clientX: x, clientY: y, pointerId }) => {
        grip.setPointerCapture(pointerId);
        drag = { x, y, from: cardOf(grip), hasMoved: false };
      }}
      on:pointermove={follow}
      on:pointerup={follow}
      on:lostpointercapture={() => (drag = undefined)}
      on:dblclick={() => props.onReset()}
      on:keydown={(event) => {
        const nudge = NUDGES[event.key];
        if (event.key === 'Enter') props.onReset();
        if (!nudge) return;
        event.preventDefault();
        props.onMove(shifted(cardOf(event.currentTarget), ...nudge), true);
      }}
    >
      <Brand />
    </button>
  );
}
