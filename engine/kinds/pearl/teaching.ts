import type { Cell } from '../../core/puzzle';
import { formatPlace, placeOf } from '../../core/words';
import { bottleneckSteps } from '../../search/regions/bottleneck';
import { pocketSteps } from '../../search/regions/pocket';
import type { RuleWords, Teaching } from '../../techniques/teaching';
import { colourAt, type PearlPuzzle } from './puzzle';

export const pearlTeaching: Teaching<PearlPuzzle> = {
  ruleList: () => ({
    direct: ['short-loop', 'pearls'],
    wholeBoard: [],
    regions: [pocketSteps, bottleneckSteps],
  }),
  vocabulary(puzzle) {
    function pearlRule(state: (pearl: string) => string): RuleWords {
      const stated = ([cell]: Cell[]) =>
        state(`the ${colourAt(puzzle, cell!)} pearl at ${formatPlace(placeOf(puzzle, cell!))}`);
      return { stated, broken: (cells) => `break the rule that ${stated(cells)}` };
    }
    return {
      rules: {
        'no-loop': { broken: () => 'leave no loop at all' },
        'short-loop': { broken: () => 'close the loop before it has every pearl' },
        'loop-done': { broken: () => 'close the loop and leave other line outside it' },
        'white-straight': pearlRule((pearl) => `the loop goes straight through ${pearl}`),
        'black-turn': pearlRule((pearl) => `the loop turns on ${pearl}`),
        'black-straight': pearlRule(
          (pearl) => `the loop runs straight for two cells each way from ${pearl}`,
        ),
        'white-turn': pearlRule((pearl) => `the loop turns just before or after ${pearl}`),
      },
    };
  },
};
