import type { Cell } from '../../../core/puzzle';
import { defineReasons } from '../../../core/reason';
import { gridOf, line, NO_CELL, SIDES } from '../../../search/grid';
import {
  drawn,
  ruleOut,
  type Answer,
  type Breach,
  type Finding,
  type Technique,
} from '../../../techniques/technique';
import type { NumberlinkPuzzle } from '../puzzle';
import { boardOf, linesToNumber, numberOf, type Links } from './paths';

const say = defineReasons({
  'beside/touch': ({ number }: { number: number }) =>
    `make the ${number}’s path run beside itself at the lit cells`,
  'beside/join': ({ number }: { number: number }) =>
    `Both lit cells are on the ${number}’s path. A path never runs beside itself, so they join directly.`,
});

/**
 * Whether the answer is unique and no path in it runs beside itself. The first does not imply the
 * second, since the shortcut would leave cells empty and so not be an answer.
 */
function holds(puzzle: NumberlinkPuzzle, { lines, isOnly }: Answer): boolean {
  const grid = gridOf(puzzle);
  const starts = new Int32Array(grid.cellCount).fill(NO_CELL);
  for (const [start] of isOnly ? puzzle.pairs : []) {
    const path = [start];
    for (const cell of path) {
      starts[cell] = start;
      for (let side = 0; side < SIDES; side++) {
        const next = grid.beside(cell, side);
        const isJoined = lines.has(grid.edge(cell, side));
        if (starts[next] === start && !isJoined) return false;
        if (starts[next] !== start && isJoined) path.push(next);
      }
    }
  }
  return isOnly;
}

/**
 * A side of a cell that has no line but has the same number's path beyond it. `isOpen` says whether
 * to find an open side or a closed one.
 */
function twinSide(
  position: Links,
  cell: Cell,
  number: number,
  isOpen: boolean,
): number | undefined {
  for (let side = 0; number !== 0 && side < SIDES; side++) {
    const [edge, next] = [position.grid.edge(cell, side), position.grid.beside(cell, side)];
    if (next === NO_CELL || position.hasLine(edge) || position.isOpen(edge) !== isOpen) continue;
    if (numberOf(position, next) === number) return side;
  }
  return undefined;
}

function breachAt(position: Links, cell: Cell): Breach | undefined {
  const number = numberOf(position, cell);
  const side = twinSide(position, cell, number, false);
  if (side === undefined) return undefined;
  const cells = [cell, position.grid.beside(cell, side)];
  return {
    uses: [
      ...position.whyClosed(position.grid.edge(cell, side)),
      ...cells.flatMap((each) => linesToNumber(position, each)),
    ],
    reason: say('beside/touch', { number, cells }),
  };
}

function findJoin(position: Links, cell: Cell): Finding | undefined {
  const number = position.lacks(cell) === 1 ? numberOf(position, cell) : 0;
  const side = twinSide(position, cell, number, true);
  if (side === undefined) return undefined;
  const cells = [cell, position.grid.beside(cell, side)];
  return {
    marks: [line(position.grid.edge(cell, side))],
    uses: cells.flatMap((each) => linesToNumber(position, each)),
    reason: say('beside/join', { number, cells }),
  };
}

function findTouch(position: Links, cell: Cell): Finding | undefined {
  const number = position.lacks(cell) === 1 ? numberOf(position, cell) : 0;
  for (const edge of number ? position.openAt(cell) : []) {
    const next = position.across(edge, cell);
    const finding = ruleOut(position, line(edge), () => breachAt(position, next));
    if (finding) return finding;
  }
  return undefined;
}

export const beside: Technique<NumberlinkPuzzle> = {
  code: 'beside',
  name: 'Never beside itself',
  lesson:
    'A path that passes next to itself has a short cut, just as a U-turn does. So two neighbouring cells on the same path are always joined directly. This too is the makers’ habit and not a rule, so hints use it only where the puzzle’s one answer obeys it.',
  example: {
    puzzle: boardOf(5, 5, [20, 23, 18, 24, 4, 13, 8, 11, 0, 7]),
    marks: drawn([
      [2, 3],
      [9, 14],
      [19, 24],
      [22, 23],
    ]),
  },
  sentences: say.sentences,
  holds,
  breachAt,
  findAt: (position, cell) => findJoin(position, cell) ?? findTouch(position, cell),
};
