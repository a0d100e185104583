import { directionOf, type Direction } from '../../../core/geometry';
import type { Cell } from '../../../core/puzzle';
import { defineReasons } from '../../../core/reason';
import { ALL_SIDES, line, NO_CELL, SIDES } from '../../../search/grid';
import {
  drawn,
  ruleOut,
  type Breach,
  type Finding,
  type Technique,
} from '../../../techniques/technique';
import type { NumberlinkPuzzle } from '../puzzle';
import { OTHER_NUMBER } from './mismatch';
import { countingWaysAvoiding, type Obstacle } from './only-way';
import {
  after,
  blockOf,
  boardOf,
  hasNoUTurn,
  hasTurn,
  evidenceOfBlock,
  turnMadeBy,
  type Links,
} from './paths';
import { U_TURN } from './u-turn';

const sayBlockedTurn = defineReasons({
  'blocked-turn/made':
    'make a turn in the lit cell. To avoid a U-turn, that must repeat along the dashed diagonal, but has no room where the dashes end',
  'blocked-turn/third': ({ move }: { move: Direction }) =>
    `The lit cell must use its ${SIDE_NAMES[move]} side. Otherwise it turns, and that turn must repeat along the dashed diagonal, but has no room where the dashes end.`,
});

const SIDE_NAMES = { up: 'top', down: 'bottom', left: 'left', right: 'right' };

function isBlocked(position: Links, cell: Cell, side: number): boolean {
  const turn = turnMadeBy(position, cell, side);
  return turn !== undefined && blockOf(position, cell, turn) !== NO_CELL;
}

const BLOCKED_TURN: Obstacle = {
  noun: 'a blocked turn',
  legend: 'Such a turn must repeat along a dashed diagonal, but has no room where the dashes end',
  closes: (position, cell, side) =>
    isBlocked(position, cell, side) ||
    isBlocked(position, position.grid.beside(cell, side), after(side, 2)),
  why(position, near, way) {
    const [cell, side] = isBlocked(position, near, way)
      ? [near, way]
      : [position.grid.beside(near, way), after(way, 2)];
    const { uses, spans } = evidenceOfBlock(position, cell, turnMadeBy(position, cell, side)!);
    return { uses: [...position.linesAt(cell), ...uses], spans };
  },
};

const counting = countingWaysAvoiding([OTHER_NUMBER, U_TURN, BLOCKED_TURN]);

function blockedTurnBreachAt(position: Links, cell: Cell): Breach | undefined {
  for (let turn = 0; position.degree[cell] === 2 && turn < SIDES; turn++) {
    if (!hasTurn(position, cell, turn) || blockOf(position, cell, turn) === NO_CELL) continue;
    const { uses, spans } = evidenceOfBlock(position, cell, turn);
    return {
      uses: [...position.linesAt(cell), ...uses],
      spans,
      reason: sayBlockedTurn('blocked-turn/made', { cells: [cell] }),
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
    const { uses, spans } = evidenceOfBlock(position, cell, after(closed, count));
    const move = directionOf([cell, grid.beside(cell, third)]);
    return {
      marks: [line(grid.edge(cell, third))],
      uses: [...position.marksAround(cell), ...uses],
      spans,
      reason: sayBlockedTurn('blocked-turn/third', { move, cells: [cell] }),
    };
  }
  return undefined;
}

export const blockedTurn: Technique<NumberlinkPuzzle> = {
  code: 'blocked-turn',
  name: 'Blocked turn',
  lesson:
    'A turn repeats, in the same shape, along the diagonal on its inside until it meets a number. If it first comes to a cell with no room for that shape, because of the rim, a cross or another line, the turn is blocked and cannot be made. This rests on the puzzle having one answer.',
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
  sentences: sayBlockedTurn.sentences,
  holds: hasNoUTurn,
  breachAt: (position, cell) =>
    blockedTurnBreachAt(position, cell) ?? counting.breachAt(position, cell),
  supposeAt: (position, cell) =>
    counting.supposeAt(position, cell) ?? findThirdSide(position, cell),
  findAt(position, cell) {
    for (let side = 0; position.degree[cell] === 1 && side < SIDES; side++) {
      const edge = position.grid.edge(cell, side);
      if (position.isOpen(edge) && isBlocked(position, cell, side))
        return ruleOut(position, line(edge), () => blockedTurnBreachAt(position, cell));
    }
    return findThirdSide(position, cell);
  },
};

const sayHugRim = defineReasons({
  'hug-rim': ({ count }: { count: number }) =>
    `The line keeps to the rim at the lit cell. A turn would have to repeat along ${count === 1 ? 'the' : 'a'} dashed diagonal, but has no room where the dashes end.`,
});

/**
 * Players expect a pair on the rim to join along it, which is not always true. This finds the cases
 * that can be proved.
 */
function findHugRim(position: Links, cell: Cell): Finding | undefined {
  const { grid, degree } = position;
  if (position.lacks(cell) === 0) return undefined;
  let rim = 0;
  while (rim < SIDES && grid.beside(cell, rim) !== NO_CELL) rim++;
  if (rim === SIDES || position.clues[cell] || !position.isOpen(grid.edge(cell, after(rim, 2))))
    return undefined;
  const along = [grid.edge(cell, after(rim)), grid.edge(cell, after(rim, 3))];
  if (along.some((edge) => position.isClosed(edge))) return undefined;
  const turns = [after(rim), after(rim, 2)].filter(
    (_, index) => degree[cell] === 0 || position.hasLine(along[index]!),
  );
  if (turns.some((turn) => blockOf(position, cell, turn) === NO_CELL)) return undefined;
  const evidence = turns.map((turn) => evidenceOfBlock(position, cell, turn));
  return {
    marks: along.filter((edge) => position.isOpen(edge)).map(line),
    uses: [...position.linesAt(cell), ...evidence.flatMap(({ uses }) => uses)],
    spans: evidence.flatMap(({ spans }) => spans),
    reason: sayHugRim('hug-rim', { count: turns.length, cells: [cell] }),
  };
}

export const hugRim: Technique<NumberlinkPuzzle> = {
  code: 'hug-rim',
  name: 'Hug the rim',
  lesson:
    'A path leaves the rim by turning, and a turn must repeat, in the same shape, along the diagonal on its inside as far as a number. If that diagonal meets the rim or a line first, the last turn has no room, so the path keeps to the rim. This rests on the puzzle having one answer.',
  example: {
    puzzle: boardOf(5, 5, [7, 20, 4, 24, 3, 11, 0, 12]),
    marks: drawn([
      [1, 2],
      [4, 9],
    ]),
  },
  sentences: sayHugRim.sentences,
  holds: hasNoUTurn,
  findAt: findHugRim,
  // Inside a supposition `blockedTurn` is used instead, because it follows a line further in one
  // step.
  supposeAt: () => undefined,
};
