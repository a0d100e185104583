import { directionOf, type Direction } from '../../../core/geometry';
import type { Cell } from '../../../core/puzzle';
import { defineReasons } from '../../../core/reason';
import { line, NO_CELL, SIDES, type EdgeId } from '../../../search/grid';
import { avoidingLoops } from '../../../techniques/basics';
import { Position } from '../../../techniques/position';
import {
  drawn,
  ruleOutAt,
  withMarksOn,
  type Breach,
  type Technique,
} from '../../../techniques/technique';
import type { ZipPuzzle } from '../puzzle';

export const noLoop: Technique<ZipPuzzle> = {
  ...avoidingLoops(),
  isRoutine: true,
  lesson:
    'The line has a start and an end, so it never closes on itself. When the two ends of one piece lie side by side, they cannot be joined.',
  example: {
    puzzle: { kind: 'zip', rows: 4, cols: 4, numbers: [13, 5, 14, 6, 3], walls: [] },
    marks: drawn([
      [1, 0, 4],
      [8, 12, 13],
      [10, 14, 15, 11],
    ]),
  },
};

const sayOrder = defineReasons({
  order: ({ low, high }: { low: number; high: number }) =>
    `join the ${low} to the ${high}, skipping ${high - low === 2 ? `the ${low + 1}` : 'the numbers between'}`,
});

/** The cells along the lines from `cell`, away from `behind`, as far as the first number. */
function toNumber(position: Position<ZipPuzzle>, cell: Cell, behind: Cell): Cell[] | undefined {
  const cells = [cell];
  for (let here = cell; !position.clues[here]; cells.push(here)) {
    here = position.onward(here, cells.at(-2) ?? behind);
    if (here === NO_CELL || here === cell) return undefined;
  }
  return cells;
}

function orderBreachAt(position: Position<ZipPuzzle>, cell: Cell): Breach | undefined {
  for (let side = 0; position.degree[cell]! > 0 && side < SIDES; side++) {
    if (!position.hasLine(position.grid.edge(cell, side))) continue;
    const next = position.grid.beside(cell, side);
    const back = toNumber(position, cell, next);
    const ahead = back && toNumber(position, next, cell);
    if (!ahead) continue;
    const cells = [back.at(-1)!, ahead.at(-1)!].sort(
      (a, b) => position.clues[a]! - position.clues[b]!,
    );
    const [low, high] = [position.clues[cells[0]!]!, position.clues[cells[1]!]!];
    if (high - low > 1)
      return {
        uses: position.linesAlong([...back.reverse(), ...ahead]),
        reason: sayOrder('order', { low, high, cells }),
      };
  }
  return undefined;
}

export const order: Technique<ZipPuzzle> = {
  code: 'order',
  name: 'Keep the order',
  lesson:
    'From any number the line leads only to the one before it or the one after. Follow each piece of line to its nearest number. Two pieces can be joined only if those numbers are one apart.',
  example: {
    puzzle: { kind: 'zip', rows: 4, cols: 4, numbers: [15, 6, 9, 11, 3], walls: [] },
    marks: drawn([
      [1, 0, 4],
      [8, 12, 13],
    ]),
  },
  sentences: sayOrder.sentences,
  breachAt: orderBreachAt,
  findAt: (position, cell) =>
    !position.isFull(cell) && toNumber(position, cell, NO_CELL)
      ? ruleOutAt(position, cell, orderBreachAt)
      : undefined,
};

const sayNotBoth = defineReasons({
  'not-both': ({ pair, outcome, move }: { pair: Direction[]; outcome: string; move: Direction }) =>
    `The lit cell needs two of its three open sides. Using both ${pair.join(' and ')} would ${outcome}. So one line goes ${move}.`,
});

/** A shorter wording of the breach, to keep the whole sentence easy to read. */
function briefly({ reason }: Breach): string {
  const { low, high } = reason.values as { low?: number; high?: number };
  return reason.code === 'order' ? `link the ${low} to the ${high}, out of order` : reason.message;
}

export const notBoth: Technique<ZipPuzzle> = {
  code: 'not-both',
  name: 'Not both',
  lesson:
    'An empty cell with three open sides uses two of them. If two cannot be used together, because that would close a loop or skip a number, then the third is certain.',
  example: {
    puzzle: { kind: 'zip', rows: 4, cols: 4, numbers: [12, 3, 15], walls: [[5, 6]] },
    marks: drawn([
      [1, 0, 4],
      [2, 3, 7],
    ]),
  },
  sentences: sayNotBoth.sentences,
  findAt(position, cell) {
    if (position.lacks(cell) !== 2 || position.countOpenAt(cell) !== 3) return undefined;
    const ways = position.openAt(cell);
    const wayOf = (edge: EdgeId) => directionOf([cell, position.across(edge, cell)]);

    for (const third of ways) {
      const pair = ways.filter((edge) => edge !== third);
      const tried = pair.map(line);
      const breach = withMarksOn(
        position,
        tried,
        () => noLoop.breachAt!(position, cell) ?? order.breachAt!(position, cell),
      );
      if (!breach) continue;
      return {
        marks: [line(third)],
        uses: [
          ...position.marksAround(cell),
          ...breach.uses.filter((mark) => !tried.includes(mark)),
        ],
        reason: sayNotBoth('not-both', {
          pair: pair.map(wayOf),
          outcome: briefly(breach),
          move: wayOf(third),
          cells: [cell],
        }),
        ...(breach.reason.code === 'order' && { named: breach.reason.cells }),
      };
    }
    return undefined;
  },
};
