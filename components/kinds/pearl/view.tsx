import { For } from 'solid-js';
import { clueCells, edgeKey, edgesOfPath, type Edge, type Size } from '../../../engine/doors/core';
import type { PuzzleOf } from '../../../engine/doors/kinds';
import { centreOf, strandsOf } from '../../board/shapes';
import type { KindView } from '../view';

const RADIUS = 0.3;
/** By clue. */
const COLOURS = ['', 'white', 'black'];

/** Each shows on light paper and on dark. */
const HUES = [
  '#7c63f0',
  '#e8590c',
  '#12a150',
  '#e64fae',
  '#1c9fe0',
  '#c9a400',
  '#d92b3a',
  '#14b8b0',
  '#96633a',
  '#7f8794',
];

/**
 * A piece takes its hue from where its oldest line lies, so that it keeps it as it grows. If an
 * older piece has that hue, it takes the next that is free.
 */
function piecesOf(size: Size, lines: Edge[]) {
  const ages = new Map(lines.map((edge, index) => [edgeKey(edge), index]));
  const taken = new Set<number>();
  return strandsOf(size, lines)
    .map((cells) => ({
      cells,
      oldest: Math.min(...edgesOfPath(cells).map((edge) => ages.get(edgeKey(edge))!)),
    }))
    .sort((a, b) => a.oldest - b.oldest)
    .map(({ cells, oldest }) => {
      if (taken.size === HUES.length) taken.clear();
      let slot = Math.min(...lines[oldest]!) % HUES.length;
      while (taken.has(slot)) slot = (slot + 1) % HUES.length;
      taken.add(slot);
      return { cells, hue: HUES[slot]! };
    });
}

export const pearlView: KindView<PuzzleOf<'pearl'>> = {
  tips: [
    ['Start at the rim.', 'A white pearl there runs along it, and a black one points away.'],
    ['Give black room.', 'Each of its lines needs two straight cells.'],
    ['Three whites in a row.', 'The loop crosses each of them sideways.'],
    ['Close nothing early.', 'The one loop must pass every pearl.'],
  ],
  clueRadius: RADIUS,
  piecesOf,
  Clues: (props) => (
    <For each={clueCells(props.draft)}>
      {(cell) => (
        <circle
          class={`pearl ${COLOURS[props.draft.clues[cell]!]}`}
          cx={centreOf(props.draft, cell).x}
          cy={centreOf(props.draft, cell).y}
          r={RADIUS}
        />
      )}
    </For>
  ),
};
