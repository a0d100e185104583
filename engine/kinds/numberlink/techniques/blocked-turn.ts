import type { Direction } from '../../../core/geometry';
import type { Cell, Edge } from '../../../core/puzzle';
import { defineReasons } from '../../../core/reason';
import {
  ALL_SIDES,
  DIRECTIONS,
  isLine,
  line,
  NO_CELL,
  SIDES,
  type EdgeId,
} from '../../../search/grid';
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
  inside,
  sideInTheWay,
  turnMadeBy,
  type Links,
} from './paths';
import { U_TURN } from './u-turn';

/** What stops the last turn of a diagonal. */
const BLOCKS = {
  rim: 'runs off the board',
  cross: 'meets a cross',
  full: 'runs into a cell that is full',
  line: 'clashes with the line already there',
  number: 'makes a U-turn with a number’s line',
};
type Block = keyof typeof BLOCKS;

const REPEATS = 'To avoid a U-turn, it must repeat along the dashed diagonal';

const sayBlockedTurn = defineReasons({
  'blocked-turn/made': ({ block }: { block: Block }) =>
    `make a turn in the lit cell. ${REPEATS}. But the last one, in red, ${BLOCKS[block]}`,
  'blocked-turn/third': ({ move, block }: { move: Direction; block: Block }) =>
    `Without its ${SIDE_NAMES[move]} side, the lit cell would turn as drawn. ${REPEATS}. But the last one, in red, ${BLOCKS[block]}. So that side is used.`,
});

function blockAt(position: Links, cell: Cell, turn: number, edge: EdgeId): Block {
  if (position.clues[cell]) return 'number';
  if (inside(position.grid, cell, turn) === NO_CELL) return 'rim';
  if (position.hasLine(edge)) return 'line';
  return position.whyClosed(edge).some(isLine) ? 'full' : 'cross';
}

/** The marks that block a turn's diagonal, what sort of block they make, and the turns to draw. */
function evidenceOfBlock(position: Links, start: Cell, turn: number) {
  const { grid, clues } = position;
  const end = blockOf(position, start, turn);
  const edge = sideInTheWay(position, end, turn)!;
  // A number makes no turn, so there the last turn is one cell earlier.
  const last = clues[end] ? inside(grid, end, after(turn, 2)) : end;
  const cells = [start];
  while (cells.at(-1) !== last) cells.push(inside(grid, cells.at(-1)!, turn));
  const sides = [DIRECTIONS[turn]!, DIRECTIONS[after(turn)]!];
  return {
    block: blockAt(position, end, turn, edge),
    uses: position.hasLine(edge) ? [line(edge)] : position.whyClosed(edge),
    spans: [[start, last] satisfies Edge],
    turns: cells.map((cell) => ({ cell, sides, isBlocked: cell === last })),
  };
}

function breachOfTurn(position: Links, cell: Cell, turn: number): Breach {
  const { block, uses, ...drawing } = evidenceOfBlock(position, cell, turn);
  return {
    ...drawing,
    uses: [...position.linesAt(cell), ...uses],
    reason: sayBlockedTurn('blocked-turn/made', { block, cells: [cell] }),
  };
}

const SIDE_NAMES = { up: 'top', down: 'bottom', left: 'left', right: 'right' };

function isBlocked(position: Links, cell: Cell, side: number): boolean {
  const turn = turnMadeBy(position, cell, side);
  return turn !== undefined && blockOf(position, cell, turn) !== NO_CELL;
}

const BLOCKED_TURN: Obstacle = {
  noun: 'a blocked turn',
  closes: (position, cell, side) =>
    isBlocked(position, cell, side) ||
    isBlocked(position, position.grid.beside(cell, side), after(side, 2)),
  why(position, near, way) {
    const [cell, side] = isBlocked(position, near, way)
      ? [near, way]
      : [position.grid.beside(near, way), after(way, 2)];
    return breachOfTurn(position, cell, turnMadeBy(position, cell, side)!);
  },
};

const counting = countingWaysAvoiding([OTHER_NUMBER, U_TURN, BLOCKED_TURN]);

function blockedTurnBreachAt(position: Links, cell: Cell): Breach | undefined {
  for (let turn = 0; position.degree[cell] === 2 && turn < SIDES; turn++) {
    if (hasTurn(position, cell, turn) && blockOf(position, cell, turn) !== NO_CELL)
      return breachOfTurn(position, cell, turn);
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
    const { block, uses, ...drawing } = evidenceOfBlock(position, cell, after(closed, count));
    const move = DIRECTIONS[third]!;
    return {
      ...drawing,
      marks: [line(grid.edge(cell, third))],
      uses: [...position.marksAround(cell), ...uses],
      reason: sayBlockedTurn('blocked-turn/third', { move, block, cells: [cell] }),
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
  'hug-rim/one': ({ block }: { block: Block }) =>
    `Leaving the rim would make a turn in the lit cell. ${REPEATS}. But the last one, in red, ${BLOCKS[block]}. So the line goes straight on.`,
  'hug-rim/both':
    'Leaving the rim would make one of two turns in the lit cell. To avoid a U-turn, either must repeat along its dashed diagonal. But each time the last one, in red, has no room. So the line goes straight on.',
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
    turns: evidence.flatMap((each) => each.turns),
    reason:
      turns.length === 1
        ? sayHugRim('hug-rim/one', { block: evidence[0]!.block, cells: [cell] })
        : sayHugRim('hug-rim/both', { cells: [cell] }),
  };
}

export const hugRim: Technique<NumberlinkPuzzle> = {
  code: 'hug-rim',
  name: 'Hug the rim',
  lesson:
    'A path can leave the rim only by turning, and that turn repeats along its diagonal until it meets a number. If it meets the rim or a line first, the last turn has no room, so the path keeps to the rim. This rests on the puzzle having one answer.',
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
