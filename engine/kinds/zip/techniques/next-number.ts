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
import { Areas, cellsOfNumbers, listNumbers, MOST_LISTED } from './areas';

const say = defineReasons({
  'cut-off': ({ from, to, others }: { from: number; to: number; others: number[] }) => {
    const met = others.length > MOST_LISTED ? 'another number' : listNumbers(others, 'or');
    const why = others.length > 0 ? `. Every way out meets ${met} first` : '';
    return `shut the ${from} in, with no way to the ${to}${why}`;
  },
});

function nextNumberBreach(position: Position<ZipPuzzle>): Breach | undefined {
  const areas = new Areas(position);
  const { numbers } = position.puzzle;
  const hasArea = new Set(areas.list.flatMap(({ legs }) => legs));
  for (let leg = 1; leg < numbers.length; leg++) {
    if (areas.isDone[leg] || hasArea.has(leg)) continue;
    if (
      areas
        .endsOf(leg)
        .flatMap((end) => areas.openFrom(end))
        .some((cell) => areas.owners[cell] === leg + 1)
    )
      continue;
    // Either number proves it. The one with fewer cells round it is easier to follow.
    const evidence = [leg, leg + 1].map((from) => {
      const { room, blockers } = areas.roomOf(from);
      const cells = [...new Set([numbers[from - 1]!, ...room])];
      const to = from === leg ? leg + 1 : leg;
      const others = areas.numbersAt(blockers).filter((number) => number !== from);
      return {
        uses: [...marksEnclosing(position, room), ...areas.linesBehind([cells[0]!, ...blockers])],
        reason: say('cut-off', { from, to, others, cells }),
        named: cellsOfNumbers(position, [to, ...others]),
      };
    });
    return evidence.sort((a, b) => a.reason.cells.length - b.reason.cells.length)[0];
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
  breach: nextNumberBreach,
  findAll: (position) => ruleOutLines(position, nextNumberBreach),
};
