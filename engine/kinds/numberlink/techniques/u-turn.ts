import type { Cell } from '../../../core/puzzle';
import { defineReasons } from '../../../core/reason';
import { line, NO_CELL, SIDES, type Literal } from '../../../search/grid';
import { drawn, ruleOut, type Breach, type Technique } from '../../../techniques/technique';
import type { NumberlinkPuzzle } from '../puzzle';
import { OTHER_NUMBER } from './mismatch';
import { countingWaysAvoiding, type Obstacle } from './only-way';
import {
  after,
  blockOf,
  boardOf,
  countRound,
  hasNoUTurn,
  hasTurn,
  inside,
  linesRound,
  type Links,
} from './paths';

const sayUTurn = defineReasons({ 'u-turn': 'make a U-turn in the four lit cells' });

export const U_TURN: Obstacle = {
  noun: 'a U-turn',
  closes: (position, cell, side) =>
    countRound(position, cell, side) > 1 || countRound(position, cell, after(side, 3)) > 1,
  why: (position, cell, side) => ({
    uses: linesRound(position, cell, countRound(position, cell, side) > 1 ? side : after(side, 3)),
  }),
};

function uTurnBreachAt(position: Links, cell: Cell): Breach | undefined {
  const { grid } = position;
  for (let turn = 0; position.degree[cell] === 2 && turn < SIDES; turn++) {
    if (!hasTurn(position, cell, turn) || countRound(position, cell, turn) < 3) continue;
    const arms = [grid.beside(cell, turn), grid.beside(cell, after(turn))];
    return {
      uses: linesRound(position, cell, turn),
      reason: sayUTurn('u-turn', { cells: [cell, ...arms, inside(grid, cell, turn)] }),
    };
  }
  return undefined;
}

/**
 * Whether an unnumbered cell lies diagonally inside a turn. Such a cell is left to `diagonal`,
 * which proves more in one step.
 */
function isInCrook(position: Links, cell: Cell): boolean {
  for (let turn = 0; !position.clues[cell] && turn < SIDES; turn++)
    if (hasTurn(position, inside(position.grid, cell, turn), after(turn, 2))) return true;
  return false;
}

export const uTurn: Technique<NumberlinkPuzzle> = {
  code: 'u-turn',
  name: 'No U-turn',
  lesson:
    'Most Numberlinks are made so that no path has a U-turn: three sides of a 2 × 2 square. That is not a rule but the makers’ habit, as they want no path that could be cut short. A hint uses it only after checking that the puzzle has one answer, with no U-turn.',
  example: {
    puzzle: boardOf(5, 5, [0, 11, 5, 16, 8, 17, 12, 24, 20, 23]),
    marks: drawn([
      [0, 1],
      [3, 4, 9],
      [19, 24],
    ]),
  },
  sentences: sayUTurn.sentences,
  holds: hasNoUTurn,
  breachAt: uTurnBreachAt,
  supposeAt: countingWaysAvoiding([OTHER_NUMBER, U_TURN]).supposeAt,
  findAt(position, cell) {
    for (let side = 0; position.degree[cell] === 1 && side < SIDES; side++) {
      const edge = position.grid.edge(cell, side);
      if (!position.isOpen(edge) || !U_TURN.closes(position, cell, side)) continue;
      const next = position.across(edge, cell);
      if (isInCrook(position, cell) || isInCrook(position, next)) continue;
      return ruleOut(
        position,
        line(edge),
        () => uTurnBreachAt(position, cell) ?? uTurnBreachAt(position, next),
      );
    }
    return undefined;
  },
};

/** On a vast board, the rest of a diagonal is left to the next hint. */
const MOST_TURNS = 8;

const sayDiagonal = defineReasons({
  diagonal: ({ count }: { count: number }) =>
    `${count === 1 ? 'The lit cell lies' : 'The lit cells lie'} diagonally inside the circled turn. To avoid a U-turn, ${count === 1 ? 'it' : 'each'} must make a turn of the same shape.`,
  'diagonal/not-empty': ({ count }: { count: number }) =>
    `${count === 1 ? 'The lit cell lies' : 'The lit cells lie'} diagonally inside the circled turn. If such a cell stayed empty, the dashed way would give this puzzle a second answer. So ${count === 1 ? 'it' : 'each'} is filled and, to avoid a U-turn, makes a turn of the same shape.`,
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
  sentences: sayDiagonal.sentences,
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
      return {
        marks,
        uses,
        reason: sayDiagonal(key, { count: cells.length, cells }),
        named: [start],
        routes: position.puzzle.emptyCells
          ? [[grid.beside(start, turn), first, grid.beside(start, after(turn))]]
          : [],
      };
    }
    return undefined;
  },
};
