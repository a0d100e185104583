import { For } from 'solid-js';
import type { Size } from '../../engine/doors/core';
import { draftOf, type Doubts, type Draft, type PicturedReading } from '../../engine/doors/daily';
import { Board, BoardFrame, Disc, Highlight } from '../board/board';
import { centreOf, midpointOf } from '../board/shapes';
import type { Verdict } from '../ui/controls';

/** A doubtful reading of a picture, for the user to confirm. */
export interface DoubtedReading {
  of: Draft;
  picture: string;
  doubts: Doubts;
}

/** Each holds a picture, so only the latest few are kept for Undo to return to. */
const READINGS_KEPT = 8;

export const doubtedReadingOf = ({
  puzzle,
  picture,
  doubts,
}: PicturedReading): DoubtedReading | null =>
  doubts ? { of: draftOf(puzzle), picture, doubts } : null;

/** A new reading replaces any earlier one of the same board. */
export function withReading(
  doubtedReadings: DoubtedReading[],
  reading: PicturedReading,
): DoubtedReading[] {
  const others = doubtedReadings.filter(({ of }) => !resembles(draftOf(reading.puzzle), of));
  return [...others, doubtedReadingOf(reading)]
    .filter((each) => each !== null)
    .slice(-READINGS_KEPT);
}

export const doubtedReadingFor = (
  draft: Draft,
  doubtedReadings: DoubtedReading[],
): DoubtedReading | null => doubtedReadings.findLast(({ of }) => resembles(draft, of)) ?? null;

/** Whether a board is the one that was read, give or take the user's corrections. */
function resembles(draft: Draft, read: Draft): boolean {
  const shared = read.numbers.filter((cell) => draft.numbers.includes(cell));
  return shared.length >= read.numbers.length / 2 && draft.cols === read.cols;
}

export function verdictOnDoubts({ doubts }: DoubtedReading): Verdict {
  const isMarked = doubts.cells.length + doubts.walls.length > 0;
  const advice = 'Compare the places marked “?” with the picture, and mend any that differ.';
  return {
    tone: 'warning',
    title: 'Check this reading',
    detail: isMarked ? advice : `${doubts.notes.join(' ')} Compare it with the picture.`,
  };
}

export function DoubtMarks(props: { size: Size; doubts: Doubts }) {
  return (
    <g class="doubts">
      <Highlight size={props.size} cells={props.doubts.cells} />
      <For each={props.doubts.walls}>
        {(wall) => (
          <circle
            class="highlight"
            cx={midpointOf(props.size, wall).x}
            cy={midpointOf(props.size, wall).y}
            r="0.3"
          />
        )}
      </For>
      <For
        each={[
          ...props.doubts.cells.map((cell) => centreOf(props.size, cell)),
          ...props.doubts.walls.map((wall) => midpointOf(props.size, wall)),
        ]}
      >
        {({ x, y }) => (
          <Disc class="query" label="?" radius={0.17} at={{ x: x + 0.3, y: y - 0.3 }} />
        )}
      </For>
    </g>
  );
}

export function DoubtedPicture(props: { doubted: DoubtedReading }) {
  return (
    <BoardFrame size={props.doubted.of} maxHeight="var(--board-height)">
      <Board size={props.doubted.of} label="The board in the picture" bare>
        <image
          href={props.doubted.picture}
          width={props.doubted.of.cols}
          height={props.doubted.of.rows}
          preserveAspectRatio="none"
        />
        <DoubtMarks size={props.doubted.of} doubts={props.doubted.doubts} />
      </Board>
    </BoardFrame>
  );
}
