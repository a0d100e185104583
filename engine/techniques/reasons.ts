import { defineReasons } from '../core/reason';

const isWrong = (certain: boolean) => (certain ? 'wrong' : 'not in the answer that was found');

/** The hints that are not deductions. */
export const hintReason = defineReasons({
  mistake: ({ count, certain }: { count: number; certain: boolean }) =>
    count === 1
      ? `The highlighted mark is ${isWrong(certain)}.`
      : `The ${count} highlighted marks are ${isWrong(certain)}.`,
  'wrong-turn': ({ move, back, certain }: { move: string; back: number; certain: boolean }) =>
    `Going ${move} is ${isWrong(certain)}, so go back ${back} ${back === 1 ? 'cell' : 'cells'}.`,
  reveal: ({ move }: { move: string }) =>
    `No simple rule decides the next step, so this one is revealed: go ${move}.`,
  'done/solved': 'The puzzle is solved.',
  'done/shown': 'Every step is now on the board. Follow the line to finish.',
});
