import type { Cell, Edge } from '../../../core/puzzle';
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
import { Areas } from './areas';

const say = defineReasons({
  'cut-off': ({ leg }: { leg: number }) => `leave no way from the ${leg} to the ${leg + 1}`,
});

function breach(position: Position<ZipPuzzle>): Breach | undefined {
  const areas = new Areas(position);
  const { numbers } = position.puzzle;
  const hasArea = new Set(areas.list.flatMap(({ legs }) => legs));
  const beside = (end: Cell) => position.openAt(end).map((edge) => position.across(edge, end));
  for (let leg = 1; leg < numbers.length; leg++) {
    if (areas.isDone[leg] || hasArea.has(leg)) continue;
    if (
      areas
        .endsOf(leg)
        .flatMap(beside)
        .some((cell) => areas.owners[cell] === leg + 1)
    )
      continue;
    // Either number can show it. The one that is hemmed in more closely does so sooner.
    const [uses] = [leg, leg + 1]
      .map((number) => {
        const ends = areas.endsOf(number);
        const near = areas.list.filter((area) => area.ends.some((end) => ends.includes(end)));
        const blockers = [
          ...ends.flatMap(beside).filter((cell) => areas.owners[cell]),
          ...near.flatMap((area) => area.ends),
        ];
        return [
          ...marksEnclosing(position, [...ends, ...near.flatMap(({ cells }) => cells)]),
          ...areas.linesBehind([numbers[number - 1]!, ...blockers]),
        ];
      })
      .sort((a, b) => a.length - b.length);
    const cells: Edge = [numbers[leg - 1]!, numbers[leg]!];
    return { uses: uses!, reason: say('cut-off', { leg, cells }), spans: [cells] };
  }
  return undefined;
}

export const nextNumber: Technique<ZipPuzzle> = {
  code: 'cut-off',
  name: 'Leave a way through',
  lesson:
    'Every number needs a route to the next one, through free cells and past no other number. Before you draw, check that you are not walling two such numbers apart.',
  example: {
    puzzle: { kind: 'zip', rows: 4, cols: 4, numbers: [6, 15, 8, 5, 0], walls: [] },
    marks: drawn([
      [2, 3, 7],
      [4, 5],
      [8, 12, 13],
      [11, 15, 14],
    ]),
  },
  sentences: say.sentences,
  breach,
  findAll: (position) => ruleOutLines(position, breach),
};
