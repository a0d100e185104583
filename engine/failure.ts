import { placeOf } from './geometry';
import { reason, type Puzzle, type Reason } from './puzzle';
import type { RuleUse } from './search/rule';

/** Says why a puzzle has no solution, from the rule that the search ended on. */
export function failureReason(puzzle: Puzzle, { rule, cells }: RuleUse): Reason {
  const forced = (outcome: string) => reason(rule, `The forced moves ${outcome}.`, cells);
  switch (rule) {
    case 'stranded':
      return forced(`leave ${placeOf(puzzle, cells[0]!)} stranded`);
    case 'branch':
      return forced(`make the line branch at ${placeOf(puzzle, cells[0]!)}`);
    case 'loop':
      return forced(`close a loop at ${placeOf(puzzle, cells[0]!)}`);
    case 'order':
      return forced(
        `join ${cells.map((cell) => puzzle.numbers.indexOf(cell) + 1).join(' to ')}, out of order`,
      );
    case 'early-finish':
      return forced('finish the line before every cell is filled');
    default:
      return reason(
        'no-solution',
        'Every attempt fails, most often around the marked cells.',
        cells,
      );
  }
}
