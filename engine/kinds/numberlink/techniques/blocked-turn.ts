import { directionOf, type Direction } from '../../../core/geometry';
import type { Cell } from '../../../core/puzzle';
import { defineReasons } from '../../../core/reason';
import { ALL_SIDES, NO_CELL, SIDES } from '../../../search/grid';
import { line } from '../../../search/literal';
import {
  drawn,
  ruleOut,
  type Breach,
  type Finding,
  type Technique,
} from '../../../techniques/technique';
import type { NumberlinkPuzzle } from '../puzzle';
import { OTHER_NUMBER } from './mismatch';
import { countingPast, type Bar } from './only-way';
import { boardOf, type Links } from './paths';
import { after, blockOf, hasNoUTurn, hasTurn, sightOfBlock, turnMadeBy } from './turns';
import { U_TURN } from './u-turn';

const say = defineReasons({
  'blocked-turn/made':
    'force the lit cell’s turn to repeat along the dashed diagonal, where it is blocked',
  'blocked-turn/third': ({ move }: { move: Direction }) =>
    `The lit cell must use its ${SIDE_NAMES[move]} side. Otherwise it turns, and that turn must repeat along the dashed diagonal, where it is blocked.`,
});

const SIDE_NAMES = { up: 'top', down: 'bottom', left: 'left', right: 'right' };

function isBlocked(position: Links, cell: Cell, side: number): boolean {
  const turn = turnMadeBy(position, cell, side);
  return turn !== undefined && blockOf(position, cell, turn) !== NO_CELL;
}

const BLOCKED_TURN: Bar = {
  noun: 'a blocked turn',
  closes: (position, cell, side) =>
    isBlocked(position, cell, side) ||
    isBlocked(position, position.grid.beside(cell, side), after(side, 2)),
  why(position, near, way) {
    const [cell, side] = isBlocked(position, near, way)
      ? [near, way]
      : [position.grid.beside(near, way), after(way, 2)];
    const { uses, spans } = sightOfBlock(position, cell, turnMadeBy(position, cell, side)!);
    return { uses: [...position.linesAt(cell), ...uses], spans };
  },
};

const counting = countingPast([OTHER_NUMBER, U_TURN, BLOCKED_TURN]);

function breachAt(position: Links, cell: Cell): Breach | undefined {
  for (let turn = 0; position.degree[cell] === 2 && turn < SIDES; turn++) {
    if (!hasTurn(position, cell, turn) || blockOf(position, cell, turn) === NO_CELL) continue;
    const { uses, spans } = sightOfBlock(position, cell, turn);
    return {
      uses: [...position.linesAt(cell), ...uses],
      spans,
      reason: say('blocked-turn/made', { cells: [cell] }),
    };
  }
  return undefined;
}

/** An empty cell with three open sides, two of which make a blocked turn, uses the third. */
function findThirdSide(position: Links, cell: Cell): Finding | undefined {
  if (position.lacks(cell) !== 2 || position.countOpenAt(cell) !== 3) return undefined;
  const { grid } = position;
  const closed = ALL_SIDES.find((side) => !position.isOpen(grid.edge(cell, side)))!;
  for (let count = 1; count <= 2; count++) {
    if (blockOf(position, cell, after(closed, count)) === NO_CELL) continue;
    const third = after(closed, count === 1 ? 3 : 1);
    const { uses, spans } = sightOfBlock(position, cell, after(closed, count));
    const move = directionOf([cell, grid.beside(cell, third)]);
    return {
      marks: [line(grid.edge(cell, third))],
      uses: [...position.marksAround(cell), ...uses],
      spans,
      reason: say('blocked-turn/third', { move, cells: [cell] }),
    };
  }
  return undefined;
}

export const blockedTurn: Technique<NumberlinkPuzzle> = {
  code: 'blocked-turn',
  name: 'Blocked turn',
  lesson:
    'A turn repeats along its diagonal until it meets a number. If the rim, a cross or another line stops it first, the turn is blocked and cannot be made. This rests on the puzzle having one answer.',
  example: {
    puzzle: boardOf(6, 6, [0, 28, 5, 25, 6, 19, 9, 26, 13, 30]),
    marks: drawn([
      [0, 1],
      [2, 3, 4],
      [11, 17, 23, 29, 35, 34, 33],
      [12, 18, 24],
      [16, 22],
      [19, 20],
      [31, 32],
    ]),
  },
  sentences: say.sentences,
  holds: hasNoUTurn,
  breachAt: (position, cell) => breachAt(position, cell) ?? counting.breachAt(position, cell),
  supposeAt: (position, cell) =>
    counting.supposeAt(position, cell) ?? findThirdSide(position, cell),
  findAt(position, cell) {
    for (let side = 0; position.degree[cell] === 1 && side < SIDES; side++) {
      const edge = position.grid.edge(cell, side);
      if (position.isOpen(edge) && isBlocked(position, cell, side))
        return ruleOut(position, line(edge), () => breachAt(position, cell));
    }
    return findThirdSide(position, cell);
  },
};
