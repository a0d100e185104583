import { For } from 'solid-js';
import type { Size } from '../../engine/doors/core';
import { draftOf, type Doubts, type Draft, type PicturedReading } from '../../engine/doors/daily';
import { Board, BoardFrame, Highlight } from '../board/board';
import { midpointOf } from '../board/shapes';
import type { Verdict } from '../result/verdict';

/** A doubtful reading of a picture, for the user to confirm. */
export interface Review {
  of: Draft;
  picture: string;
  doubts: Doubts;
}

/** Each holds a picture, so only the latest few are kept for Undo to return to. */
const REVIEWS_KEPT = 8;

export const reviewOf = ({ puzzle, picture, doubts }: PicturedReading): Review | null =>
  doubts ? { of: draftOf(puzzle), picture, doubts } : null;

/** A new reading replaces any earlier one of the same board. */
export function withReading(reviews: Review[], reading: PicturedReading): Review[] {
  const others = reviews.filter(({ of }) => !resembles(draftOf(reading.puzzle), of));
  return [...others, reviewOf(reading)].filter((each) => each !== null).slice(-REVIEWS_KEPT);
}

export const reviewFor = (draft: Draft, reviews: Review[]): Review | null =>
  reviews.findLast(({ of }) => resembles(draft, of)) ?? null;

/** Whether a board is the one that was read, give or take the user's corrections. */
function resembles(draft: Draft, read: Draft): boolean {
  const shared = read.numbers.filter((cell) => draft.numbers.includes(cell));
  return shared.length >= read.numbers.length / 2 && draft.cols === read.cols;
}

export function verdictOnReview({ doubts }: Review): Verdict {
  const isMarked = doubts.cells.length + doubts.walls.length > 0;
  const advice = 'Compare the marked places with the picture, and mend any that differ.';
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
    </g>
  );
}

export function ReviewPicture(props: { review: Review }) {
  return (
    <BoardFrame size={props.review.of} maxHeight="var(--board-height)">
      <Board size={props.review.of} label="The board in the picture" bare>
        <image
          href={props.review.picture}
          width={props.review.of.cols}
          height={props.review.of.rows}
          preserveAspectRatio="none"
        />
        <DoubtMarks size={props.review.of} doubts={props.review.doubts} />
      </Board>
    </BoardFrame>
  );
}
