import { directionOf, type Direction } from '../../../core/geometry';
import { defineReasons } from '../../../core/reason';
import type { EdgeId } from '../../../search/grid';
import { line } from '../../../search/literal';
import { drawn, withMarksOn, type Breach, type Technique } from '../../../techniques/technique';
import type { ZipPuzzle } from '../puzzle';
import { noLoop } from './no-loop';
import { order } from './order';

const say = defineReasons({
  'not-both': ({ pair, outcome, move }: { pair: Direction[]; outcome: string; move: Direction }) =>
    `Joining the lit cell both ${pair.join(' and ')} would ${outcome}. So one line goes ${move}.`,
});

/** A longer account would take the sentence past what is easily read. */
function briefly({ reason }: Breach): string {
  const { low, high } = reason.values as { low?: number; high?: number };
  return reason.code === 'order' ? `link the ${low} to the ${high}` : reason.message;
}

export const notBoth: Technique<ZipPuzzle> = {
  code: 'not-both',
  name: 'Not both',
  lesson:
    'An empty cell with three open sides uses two of them. If two cannot be used together, because that would close a loop or skip a number, then the third is certain.',
  example: {
    puzzle: { kind: 'zip', rows: 4, cols: 4, numbers: [12, 3, 15], walls: [[5, 6]] },
    marks: drawn([
      [1, 0, 4],
      [2, 3, 7],
    ]),
  },
  sentences: say.sentences,
  findAt(position, cell) {
    if (position.lacks(cell) !== 2 || position.countOpenAt(cell) !== 3) return undefined;
    const ways = position.openAt(cell);
    const wayOf = (edge: EdgeId) => directionOf([cell, position.across(edge, cell)]);

    for (const third of ways) {
      const pair = ways.filter((edge) => edge !== third);
      const tried = pair.map(line);
      const breach = withMarksOn(
        position,
        tried,
        () => noLoop.breachAt!(position, cell) ?? order.breachAt!(position, cell),
      );
      if (!breach) continue;
      return {
        marks: [line(third)],
        uses: [
          ...position.marksAround(cell),
          ...breach.uses.filter((mark) => !tried.includes(mark)),
        ],
        reason: say('not-both', {
          pair: pair.map(wayOf),
          outcome: briefly(breach),
          move: wayOf(third),
          cells: [cell],
        }),
      };
    }
    return undefined;
  },
};
