import { defineReasons } from '../../../core/reason';
import { capitalise } from '../../../core/words';
import { Position } from '../../../techniques/position';
import {
  drawn,
  marksEnclosing,
  ruleOutLines,
  type Breach,
  type Technique,
} from '../../../techniques/technique';
import type { ZipPuzzle } from '../puzzle';
import { Areas, cellsOfNumbers, listNumbers, MOST_LISTED, type Area } from './areas';

interface Stranded {
  /** How many cells are lit. */
  count: number;
  /** The numbers whose lines can enter them. */
  numbers: number[];
}

const unfilled = (count: number) =>
  `leave no way to fill the lit ${count === 1 ? 'cell' : 'cells'}`;
const theyLead = (count: number) => (count === 1 ? 'it leads' : 'they lead');

const say = defineReasons({
  'unreachable/ahead': ({ count, numbers, from }: Stranded & { from: number }) =>
    `${unfilled(count)}. From the ${from}, that way leads only to ${listNumbers(numbers, 'or')}, and the ${from + 1} must come first` +
    (numbers.length > 1 ? '. Nor are any two circled numbers consecutive' : ''),
  'unreachable/none': ({ count, numbers, areJoined }: Stranded & { areJoined: boolean }) => {
    const opening = `${unfilled(count)}. ${capitalise(theyLead(count))}`;
    if (numbers.length === 0) return `${opening} to no number`;
    if (numbers.length === 1) return `${opening} only back to the ${numbers[0]}`;
    const ends = numbers.length > MOST_LISTED ? 'the circled numbers' : listNumbers(numbers, 'and');
    if (numbers.length === 2 && !areJoined)
      return `${opening} only to ${ends}, which are not consecutive`;
    const why = areJoined ? 'still need joining' : 'are consecutive';
    return `${opening} only to ${ends}, and no two of those ${why}`;
  },
  'unreachable/shared': ({ leg, isLast }: { leg: number; isLast: boolean }) =>
    `leave two separate lit areas. No other consecutive numbers can reach them, so each needs the stretch from the ${leg} to ${isLast ? 'the end' : `the ${leg + 1}`}. But that can enter just one`,
});

/** Why no stretch can fill an area. Where the player's path can enter it, that is told first. */
function tellStranded(position: Position<ZipPuzzle>, areas: Areas, { cells, ends }: Area) {
  const numbers = areas.numbersAt(ends);
  const [from = 0, ...others] = numbers;
  const areJoined = numbers.some((number) => numbers.includes(number + 1));
  const head = position.follow(position.puzzle.numbers[0]!).at(-1)!;
  const details = { count: cells.length, cells };
  const isAhead = ends.includes(head) && areas.owners[head] === from && !areJoined;
  return isAhead && others.length > 0 && others.length < MOST_LISTED
    ? {
        reason: say('unreachable/ahead', { ...details, from, numbers: others }),
        named: cellsOfNumbers(position, others),
      }
    : {
        reason: say('unreachable/none', { ...details, numbers, areJoined }),
        named: cellsOfNumbers(position, numbers),
      };
}

function outOfReachBreach(position: Position<ZipPuzzle>): Breach | undefined {
  const areas = new Areas(position);
  const evidenceOf = (some: Area[]) => {
    const cells = some.flatMap((area) => area.cells);
    const uses = some.flatMap((area) => [
      ...marksEnclosing(position, area.cells),
      ...areas.linesBehind(area.ends),
    ]);
    return { cells, uses };
  };
  const lost = areas.list.find(({ legs }) => legs.length === 0);
  if (lost) return { uses: evidenceOf([lost]).uses, ...tellStranded(position, areas, lost) };
  const needy = areas.list.filter(({ legs }) => legs.length === 1);
  for (const {
    legs: [leg],
  } of needy) {
    const rivals = needy.filter(({ legs }) => legs[0] === leg).slice(0, 2);
    if (rivals.length < 2) continue;
    const { cells, uses } = evidenceOf(rivals);
    const isLast = leg === position.puzzle.numbers.length;
    return {
      uses,
      reason: say('unreachable/shared', { leg: leg!, isLast, cells }),
      named: cellsOfNumbers(position, isLast ? [leg] : [leg!, leg! + 1]),
    };
  }
  return undefined;
}

export const outOfReach: Technique<ZipPuzzle> = {
  code: 'unreachable',
  name: 'Who fills it?',
  lesson:
    'Every cell is filled on the way from some number to the next. So look at which numbers an empty area leads to: two of them must be consecutive, like a 4 and a 5, and not yet joined.',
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
  breach: outOfReachBreach,
  findAll: (position) => ruleOutLines(position, outOfReachBreach),
};
