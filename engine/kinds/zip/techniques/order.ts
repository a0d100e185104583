import type { Cell } from '../../../core/puzzle';
import { defineReasons } from '../../../core/reason';
import { NO_CELL, SIDES } from '../../../search/grid';
import { Position } from '../../../techniques/position';
import { drawn, ruleOutAt, type Breach, type Technique } from '../../../techniques/technique';
import type { ZipPuzzle } from '../puzzle';

const say = defineReasons({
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

function breachAt(position: Position<ZipPuzzle>, cell: Cell): Breach | undefined {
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
        reason: say('order', { low, high, cells }),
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
  sentences: say.sentences,
  breachAt,
  findAt: (position, cell) =>
    !position.isFull(cell) && toNumber(position, cell, NO_CELL)
      ? ruleOutAt(position, cell, breachAt)
      : undefined,
};
