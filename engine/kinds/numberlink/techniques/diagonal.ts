import type { Cell } from '../../../core/puzzle';
import { defineReasons } from '../../../core/reason';
import { NO_CELL, SIDES } from '../../../search/grid';
import { line, type Literal } from '../../../search/literal';
import { drawn, type Technique } from '../../../techniques/technique';
import type { NumberlinkPuzzle } from '../puzzle';
import { boardOf } from './paths';
import { after, blockOf, hasNoUTurn, hasTurn, inside } from './turns';

/** On a vast board, the rest of a diagonal is left to the next hint. */
const MOST_TURNS = 8;

const say = defineReasons({
  diagonal: ({ count }: { count: number }) =>
    `${count === 1 ? 'The lit cell lies' : 'The lit cells lie'} on the diagonal inside a turn. To avoid a U-turn, ${count === 1 ? 'it' : 'each'} must turn the same way.`,
  'diagonal/not-empty': ({ count }: { count: number }) =>
    `${count === 1 ? 'The lit cell lies' : 'The lit cells lie'} diagonally inside a turn. A gap there would allow a second answer, so ${count === 1 ? 'it' : 'each'} must turn the same way.`,
});

export const diagonal: Technique<NumberlinkPuzzle> = {
  code: 'diagonal',
  name: 'Corner diagonal',
  lesson:
    'The cell diagonally inside a turn cannot join that turn without a U-turn, so it turns the same way. The turn repeats along its diagonal until it meets a number. Like “No U-turn”, this rests on the puzzle having one answer.',
  example: {
    puzzle: boardOf(7, 7, [6, 48, 10, 15, 11, 44, 22, 42, 25, 40, 35, 39]),
    marks: drawn([
      [1, 0, 7],
      [28, 35],
      [36, 43, 42],
    ]),
  },
  sentences: say.sentences,
  holds: hasNoUTurn,
  findAt(position, start) {
    const { grid, clues, degree } = position;
    for (let turn = 0; degree[start] === 2 && turn < SIDES; turn++) {
      if (!hasTurn(position, start, turn)) continue;
      const first = inside(grid, start, turn);
      if (clues[first] || degree[first] === 2 || blockOf(position, start, turn) !== NO_CELL)
        return undefined;
      const armsOf = (cell: Cell) => [grid.edge(cell, turn), grid.edge(cell, after(turn))];
      const cells: Cell[] = [];
      const marks: Literal[] = [];
      for (
        let cell = first;
        !clues[cell] && degree[cell] !== 2 && cells.length < MOST_TURNS;
        cell = inside(grid, cell, turn)
      ) {
        cells.push(cell);
        marks.push(
          ...armsOf(cell)
            .filter((edge) => position.isOpen(edge))
            .map(line),
        );
      }
      const uses = [start, ...cells].flatMap((cell) => position.linesAt(cell));
      const key = position.puzzle.emptyCells ? 'diagonal/not-empty' : 'diagonal';
      return { marks, uses, reason: say(key, { count: cells.length, cells }) };
    }
    return undefined;
  },
};
