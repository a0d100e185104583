import { For } from 'solid-js';
import { NOT_ONE_ANSWER, type Size } from '../../engine/doors/core';
import type { Reading } from '../../engine/doors/kinds';
import { Board, BoardFrame, Disc, Highlight } from '../board/board';
import { centreOf, midpointOf } from '../board/shapes';
import type { Help } from '../help/session';
import { answerNoun, verdictOf } from '../help/verdict';
import type { Verdict } from '../ui/controls';

type Doubts = NonNullable<Reading['doubts']>;

export function verdictOnDoubts({ cells, walls, notes }: Doubts, help: Help): Verdict {
  const isMarked = cells.length + walls.length > 0;
  const wasClear = !isMarked && notes.every((note) => note === NOT_ONE_ANSWER);
  // Many games deal such boards.
  if (wasClear && help.status() === 'multiple') {
    const detail = 'If it matches the picture, help is for one of several.';
    return { tone: 'neutral', title: `More than one ${answerNoun(help)}`, detail };
  }
  if (wasClear && help.variant()) return verdictOf(help, 'unknown');
  const advice = 'Compare the places marked “?” with the picture, and mend any that differ.';
  return {
    tone: 'warning',
    title: 'Check this reading',
    detail: isMarked ? advice : `${notes.join(' ')} Compare it with the picture.`,
  };
}

export function DoubtMarks(props: { size: Size; doubts: Doubts }) {
  const walls = () => props.doubts.walls.map((wall) => midpointOf(props.size, wall));
  const cells = () => props.doubts.cells.map((cell) => centreOf(props.size, cell));
  return (
    <g class="doubts">
      <Highlight size={props.size} cells={props.doubts.cells} />
      <For each={walls()}>{({ x, y }) => <circle class="highlight" cx={x} cy={y} r="0.3" />}</For>
      <For each={[...cells(), ...walls()]}>
        {({ x, y }) => (
          <Disc class="query" label="?" radius={0.17} at={{ x: x + 0.3, y: y - 0.3 }} />
        )}
      </For>
    </g>
  );
}

export function DoubtedPicture(props: { size: Size; doubts: Doubts }) {
  return (
    <BoardFrame size={props.size} maxHeight="var(--board-height)">
      <Board size={props.size} label="The board in the picture" bare>
        <image
          href={props.doubts.picture}
          width={props.size.cols}
          height={props.size.rows}
          preserveAspectRatio="none"
        />
        <DoubtMarks size={props.size} doubts={props.doubts} />
      </Board>
    </BoardFrame>
  );
}
