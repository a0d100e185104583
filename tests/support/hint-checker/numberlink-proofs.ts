import { keyOf, must, sameCells, sameEdges } from './board';

// The proofs about U-turns, diagonals and a path beside itself take it as given that the answer has
// no such short cut. The tests check against a brute force that they are offered only where it has none.

export const clueAt = ({ pairs }, cell) => pairs.findIndex((pair) => pair.includes(cell)) + 1;
export const numbersOn = (board, cell) =>
  board
    .piece(cell)
    .map((each) => clueAt(board.puzzle, each))
    .filter(Boolean);
export const ownerOf = (board, cell) => numbersOn(board, cell)[0] ?? 0;
export const placeOf = ({ puzzle: { cols } }, cell) => [Math.floor(cell / cols), cell % cols];
const withLines = (board, cell, others) =>
  board.with({ lines: others.map((other) => [cell, other]) });
export const drawsOnly = (step, lines) =>
  must(sameEdges(step.lines, lines) && step.crosses.length === 0, 'it draws just those lines');

/** Three lines among the four cells of a square. */
export const isUTurn = (board, cells) =>
  new Set(cells).size === 4 &&
  cells.every((cell) => board.beside(cell).filter((each) => cells.includes(each)).length === 2) &&
  cells.flatMap(board.joined).filter((each) => cells.includes(each)).length >= 2 * 3;

/** The two steps, as differences of cells, that a cell's lines take, if they make a turn. */
export function armsAt(board, cell) {
  const arms = board.joined(cell).map((other) => other - cell);
  return arms.length === 2 && arms[0] + arms[1] !== 0 ? arms : undefined;
}

const hasUTurnAt = (board, cell) => {
  const [a, b] = armsAt(board, cell) ?? [];
  return !!a && isUTurn(board, [cell, cell + a, cell + b, cell + a + b]);
};

/**
 * The cells that a turn's diagonal runs through, as far as a number or a cell that cannot turn.
 * Each has two sides that would make a U-turn with the turn before, and needs its other two.
 */
export function diagonalFrom(board, start) {
  const arms = armsAt(board, start);
  must(arms, 'there is a turn');
  const cells = [];
  for (let cell = start + arms[0] + arms[1]; ; cell += arms[0] + arms[1]) {
    const makesUTurn = arms.some((arm) => board.joined(cell).includes(cell - arm));
    const isNumber = clueAt(board.puzzle, cell) > 0;
    if (makesUTurn || (!isNumber && arms.some((arm) => !board.ways(cell).includes(cell + arm))))
      return { arms, cells, block: isNumber ? cells.at(-1) : cell };
    if (isNumber) return { arms, cells };
    cells.push(cell);
  }
}

/** Whether the cell's lines make a turn that is blocked, and each turn is drawn as far as the block. */
export function isBlockedTurn(board, cell, { spans = [], turns = [] }) {
  if (!armsAt(board, cell)) return false;
  const { arms, cells, block } = diagonalFrom(board, cell);
  const sides = ['up', 'right', 'down', 'left'].filter((way) =>
    arms.includes(board.towards(cell, way) - cell),
  );
  const isDrawn = (each) =>
    turns.some(
      (turn) =>
        turn.cell === each && sameCells(turn.sides, sides) && turn.isBlocked === (each === block),
    );
  return (
    spans.some(([from, to]) => from === cell && to === block) &&
    [cell, ...cells, block].every(isDrawn)
  );
}

/** What a sentence may say of the last turn, given the cells that its two sides lead to. */
const BLOCKS = {
  'runs off the board': (board, cell, ends) => ends.includes(undefined),
  'meets a cross': (board, cell, ends) =>
    ends.some((end) => board.crosses.map(keyOf).includes(keyOf([cell, end]))),
  'runs into a cell that is full': (board, cell, ends) =>
    [cell, ...ends].some((end) => end !== undefined && board.isFull(end)),
  'clashes with the line already there': (board, cell, ends) =>
    board.joined(cell).some((each) => !ends.includes(each)),
  'makes a U-turn with a number’s line': (board, cell, [a, b]) =>
    isUTurn(withLines(board, cell, [a, b]), [cell, a, b, a + b - cell]),
};

export function namesBlock({ premises, step }, words) {
  const { cell, sides } = step.turns.at(-1);
  const ends = sides.map((way) => premises.towards(cell, way));
  must(BLOCKS[words](premises, cell, ends), 'that is what blocks it');
}

const BARS = {
  'a wrong number': (board, [cell]) => new Set(numbersOn(board, cell)).size > 1,
  'a U-turn': (board, edge) => edge.some((cell) => hasUTurnAt(board, cell)),
};

/** Which ways from a cell avoid all that a sentence lists. `met` gathers those that it ran into. */
export function weigher(list) {
  const nouns = list?.split(/, | or /) ?? [];
  const met = new Set();
  return {
    waysFrom: (board, cell) =>
      board.open(cell).filter((other) => {
        const tried = withLines(board, cell, [other]);
        const bars = nouns.filter((noun) => BARS[noun](tried, [cell, other]));
        for (const noun of bars) met.add(noun);
        return bars.length === 0;
      }),
    finish: () => must(met.size === nouns.length, 'each thing listed is in the way'),
  };
}

export function litCell({ lit, premises }, name) {
  const number = clueAt(premises.puzzle, lit[0]);
  must(lit.length === 1 && name === `${number || 'cell'}`, 'the cell is what it is called');
  return lit[0];
}

/** How many lines a cell is certain to end with. */
export const needs = (board, cell) =>
  board.puzzle.emptyCells && board.capacity(cell) === 2 && board.joined(cell).length === 0
    ? 0
    : board.capacity(cell);

export const lacks = (board, cell) => needs(board, cell) - board.joined(cell).length;

export function forces(context, name, list, moves, sides) {
  const { step } = context;
  const { waysFrom, finish } = weigher(list);
  for (let board of [context.premises, context.shown]) {
    const made = { lines: [], crosses: [] };
    for (let [cell, move] = [litCell(context, name), 0]; move < moves; move++) {
      const ways = waysFrom(board, cell);
      must(ways.length === sides && lacks(board, cell) === sides, 'it needs each way that is left');
      const barred = board.open(cell).filter((other) => !ways.includes(other));
      const [lines, crosses] = [ways, barred].map((some) => some.map((other) => [cell, other]));
      made.lines.push(...lines);
      made.crosses.push(...crosses);
      [board, cell] = [board.with({ lines, crosses }), ways[0]];
    }
    must(
      sameEdges(step.lines, made.lines) && sameEdges(step.crosses, made.crosses),
      'it marks those ways',
    );
  }
  finish();
}

/** Every way through a cell uses all of `needed`, or else `fails`. */
export function everyWayThrough(board, cell, needed, fails) {
  must(needs(board, cell) === 2, 'a path goes through the cell');
  const [joined, ways] = [board.joined(cell), board.ways(cell)];
  for (const pair of ways.flatMap((a) => ways.filter((b) => a < b).map((b) => [a, b]))) {
    const uses = (some) => some.every((each) => pair.includes(each));
    const added = pair.filter((each) => !joined.includes(each));
    must(
      !uses(joined) || uses(needed) || fails(withLines(board, cell, added)),
      'every other way fails',
    );
  }
}

export function usesThirdSide({ premises, shown, step, lit: [cell] }, way, fails) {
  for (const board of [premises, shown])
    must(board.open(cell).length === 3 && lacks(board, cell) === 2, 'it has three open sides');
  const third = premises.towards(cell, { top: 'up', bottom: 'down' }[way] ?? way);
  everyWayThrough(premises, cell, [third], fails);
  drawsOnly(step, [[cell, third]]);
}

export function areOnOnePath({ premises, lit }, number) {
  must(
    premises.beside(lit[0]).includes(lit[1]) &&
      lit.length === 2 &&
      lit.every((cell) => numbersOn(premises, cell).includes(Number(number))),
    'they are neighbours on that path',
  );
}

/** Where the lines from each of a pair's numbers have got to. */
export const endsOf = (board, number) =>
  board.puzzle.pairs[number - 1].map((cell) => board.piece(cell).at(-1));
export const isJoined = (board, number) => numbersOn(board, endsOf(board, number)[0]).length > 1;

/** The cells joined to no number that can be got to from a cell, through only such cells. */
export const areaFrom = (board, cell) =>
  board.spread([cell], (each) => board.ways(each).filter((next) => !ownerOf(board, next)));

/** The unclaimed cells by which an end may leave for its twin. It throws if they touch. */
export function exitsOf(board, end, twin) {
  must(!board.ways(end).includes(twin), 'the ends are apart');
  return board.open(end).filter((cell) => !ownerOf(board, cell) && reaches(board, cell, twin));
}
const reaches = (board, cell, end) =>
  areaFrom(board, cell).some((each) => board.open(each).includes(end));

/** The steps into claimed cells that a hand on the fence meets, once round from `start`. */
export function shoreFrom(board, start) {
  const CLOCKWISE = ['up', 'right', 'down', 'left'];
  const met = [];
  const first = CLOCKWISE.findIndex((way) => board.towards(start[0], way) === start[1]);
  let [cell, facing] = [start[0], first];
  do {
    const next = board.towards(cell, CLOCKWISE[facing]);
    const isWay = board.ways(cell).includes(next);
    if (isWay && !ownerOf(board, next)) [cell, facing] = [next, (facing + 3) % 4];
    else {
      if (isWay) met.push([cell, next]);
      facing = (facing + 1) % 4;
    }
  } while (cell !== start[0] || facing !== first);
  return met;
}
