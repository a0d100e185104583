import { defineReasons } from '../../../core/reason';
import { drawn, ruleOutLines, type Breach, type Technique } from '../../../techniques/technique';
import type { NumberlinkPuzzle } from '../puzzle';
import { areasOf } from './areas';
import { boardOf, type Links } from './paths';

const say = defineReasons({
  unreachable: ({ count }: { count: number }) =>
    `leave the lit ${count === 1 ? 'cell' : 'cells'} unused, as no pair can reach there from both ends`,
});

function breach(position: Links): Breach | undefined {
  if (position.puzzle.emptyCells) return undefined;
  const areas = areasOf(position);
  for (let area = 1; area <= areas.count; area++) {
    if (areas.pairs.some((pair) => pair.areas.includes(area))) continue;
    const cells = areas.cellsOf(area);
    return {
      uses: areas.fenceRound(area),
      reason: say('unreachable', { count: cells.length, cells }),
    };
  }
  return undefined;
}

export const unreachable: Technique<NumberlinkPuzzle> = {
  code: 'unreachable',
  name: 'Who fills it?',
  lesson:
    'Every cell is filled by a path on its way from a number to its twin. So each empty area must be open to both ends of some pair. Never close one off from them all.',
  example: {
    puzzle: boardOf(6, 6, [7, 27, 10, 25, 14, 31, 15, 35]),
    marks: drawn([
      [2, 1, 0, 6, 12],
      [3, 4, 5, 11, 17, 23, 29],
      [16, 22],
      [18, 24, 30, 31],
      [26, 32, 33, 34],
    ]),
  },
  sentences: say.sentences,
  breach,
  findAll: (position) => ruleOutLines(position, breach),
};
