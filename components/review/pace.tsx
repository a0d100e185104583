import { createMemo, For } from 'solid-js';
import type { Edge, Size } from '../../engine/doors/core';
import { centreOf, midpointOf } from '../board/shapes';
import { formatSeconds } from './wording';

/** No wait that is shorter than this is worth a label, or the full colour. */
const NOTABLE_SECONDS = 2;
const MOST_LABELS = 3;

interface PaceProps {
  size: Size;
  secondsByCell: number[];
}

/** The player's lines, warmer and wider at each cell for the time that was spent there. */
export function PaceLines(props: PaceProps & { lines: Edge[] }) {
  const halves = createMemo(() => {
    const most = Math.max(NOTABLE_SECONDS, ...props.secondsByCell);
    return props.lines
      .flatMap((edge) =>
        edge.map((cell) => {
          const [from, to] = [centreOf(props.size, cell), midpointOf(props.size, edge)];
          const heat = Math.sqrt(props.secondsByCell[cell]! / most);
          return { heat, shape: `M${from.x} ${from.y}L${to.x} ${to.y}` };
        }),
      )
      .sort((a, b) => a.heat - b.heat);
  });
  return (
    <g class="pace">
      <For each={halves()}>
        {({ heat, shape }) => <path d={shape} style={{ '--heat': heat }} />}
      </For>
    </g>
  );
}

/** Lies over the board, and gives the time at the slowest few cells. */
export function PaceLabels(props: PaceProps) {
  const places = () =>
    props.secondsByCell
      .map((seconds, cell) => ({ seconds, ...centreOf(props.size, cell) }))
      .filter(({ seconds }) => seconds >= NOTABLE_SECONDS)
      .sort((a, b) => b.seconds - a.seconds)
      .slice(0, MOST_LABELS);
  return (
    <For each={places()}>
      {({ x, y, seconds }) => (
        <span
          class="pace-label"
          style={{
            left: `${(100 * (x + 0.5)) / props.size.cols}%`,
            top: `${(100 * (y + 0.5)) / props.size.rows}%`,
          }}
        >
          {formatSeconds(seconds)}
        </span>
      )}
    </For>
  );
}
