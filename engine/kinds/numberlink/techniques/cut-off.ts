import { defineReasons } from '../../../core/reason';
import { drawn, ruleOutLines, type Breach, type Technique } from '../../../techniques/technique';
import type { NumberlinkPuzzle } from '../puzzle';
import { areasOf } from './areas';
import { boardOf, type Links } from './paths';

const say = defineReasons({
  'cut-off': ({ number }: { number: number }) => `cut the two ${number}s off from each other`,
});

function breach(position: Links): Breach | undefined {
  const areas = areasOf(position);
  const pair = areas.pairs.find((each) => each.areas.length === 0 && !each.isInReach);
  if (!pair) return undefined;
  // Either end can show it. The one that is hemmed in more closely does so sooner.
  const [uses] = pair.ends.map((end) => areas.fenceBeyond(end)).sort((a, b) => a.length - b.length);
  const cells = [...position.puzzle.pairs[pair.number - 1]!];
  return { uses: uses!, reason: say('cut-off', { number: pair.number, cells }) };
}

export const cutOff: Technique<NumberlinkPuzzle> = {
  code: 'cut-off',
  name: 'Keep pairs together',
  lesson:
    'Every number needs a route to its twin, through cells that no other path has taken. Before you draw, check that you are not walling a pair apart.',
  example: {
    puzzle: boardOf(5, 5, [0, 24, 1, 8, 4, 13, 7, 16, 12, 19]),
    marks: drawn([
      [0, 5],
      [2, 3],
      [9, 14],
      [10, 15, 20, 21, 22],
      [23, 24],
    ]),
  },
  sentences: say.sentences,
  breach,
  findAll: (position) => ruleOutLines(position, breach),
};
