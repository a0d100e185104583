import { defineReasons } from '../../../core/reason';
import { Position } from '../../../techniques/position';
import {
  drawn,
  marksEnclosing,
  ruleOutLines,
  type Breach,
  type Technique,
} from '../../../techniques/technique';
import type { ZipPuzzle } from '../puzzle';
import { Areas, type Area } from './areas';

const say = defineReasons({
  'unreachable/none': ({ count }: { count: number }) =>
    `leave the lit ${count === 1 ? 'cell' : 'cells'} unfilled, as no stretch between consecutive numbers reaches there`,
  'unreachable/shared': ({ leg }: { leg: number }) =>
    `leave two lit areas, and only the line after the ${leg} to fill both`,
});

function breach(position: Position<ZipPuzzle>): Breach | undefined {
  const areas = new Areas(position);
  const sightOf = (some: Area[]) => {
    const cells = some.flatMap((area) => area.cells);
    const uses = some.flatMap((area) => [
      ...marksEnclosing(position, area.cells),
      ...areas.linesBehind(area.ends),
    ]);
    return { cells, uses };
  };
  const lost = areas.list.find(({ legs }) => legs.length === 0);
  if (lost) {
    const { cells, uses } = sightOf([lost]);
    return { uses, reason: say('unreachable/none', { count: cells.length, cells }) };
  }
  const needy = areas.list.filter(({ legs }) => legs.length === 1);
  for (const {
    legs: [leg],
  } of needy) {
    const rivals = needy.filter(({ legs }) => legs[0] === leg).slice(0, 2);
    if (rivals.length < 2) continue;
    const { cells, uses } = sightOf(rivals);
    return { uses, reason: say('unreachable/shared', { leg: leg!, cells }) };
  }
  return undefined;
}

export const outOfReach: Technique<ZipPuzzle> = {
  code: 'unreachable',
  name: 'Who fills it?',
  lesson:
    'Every cell is filled on the way from some number to the next. So each empty area must touch both ends of such a stretch, like the 4 and the 5. One stretch cannot fill two separate areas.',
  example: {
    puzzle: { kind: 'zip', rows: 4, cols: 4, numbers: [12, 13, 9, 1, 10], walls: [] },
    marks: drawn([
      [1, 0, 4, 8, 9],
      [2, 3, 7, 11, 15, 14],
      [5, 6],
      [12, 13],
    ]),
  },
  sentences: say.sentences,
  breach,
  findAll: (position) => ruleOutLines(position, breach),
};
