import { keyOf, must, sameCells, sameEdges } from './board';
import { CLOSES_LOOP, sharedClaims } from './shared';

// The proofs about U-turns, diagonals and a path beside itself take it as given that the answer has
// no such short cut. The tests check against a brute force that they are offered only where it has none.

const clueAt = ({ pairs }, cell) => pairs.findIndex((pair) => pair.includes(cell)) + 1;
const numbersOn = (board, cell) =>
  board
    .piece(cell)
    .map((each) => clueAt(board.puzzle, each))
    .filter(Boolean);
const ownerOf = (board, cell) => numbersOn(board, cell)[0] ?? 0;
const placeOf = ({ puzzle: { cols } }, cell) => [Math.floor(cell / cols), cell % cols];
const withLines = (board, cell, others) =>
  board.with({ lines: others.map((other) => [cell, other]) });
const drawsOnly = (step, lines) =>
  must(sameEdges(step.lines, lines) && step.crosses.length === 0, 'it draws just those lines');

/** Three lines among the four cells of a square. */
const isUTurn = (board, cells) =>
  new Set(cells).size === 4 &&
  cells.every((cell) => board.beside(cell).filter((each) => cells.includes(each)).length === 2) &&
  cells.flatMap(board.joined).filter((each) => cells.includes(each)).length >= 2 * 3;

/** The two steps, as differences of cells, that a cell's lines take, if they make a turn. */
function armsAt(board, cell) {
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
function diagonalFrom(board, start) {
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

/** Whether the cell's lines make a turn that is blocked, and a dashed line runs to the block. */
const isBlockedTurn = (board, cell, spans = []) =>
  !!armsAt(board, cell) &&
  spans.some(([from, to]) => from === cell && to === diagonalFrom(board, cell).block);

const BARS = {
  'a wrong number': (board, [cell]) => new Set(numbersOn(board, cell)).size > 1,
  'a U-turn': (board, edge) => edge.some((cell) => hasUTurnAt(board, cell)),
  'a blocked turn': (board, edge, spans) => edge.some((cell) => isBlockedTurn(board, cell, spans)),
};

/** Which ways from a cell avoid all that a sentence lists. `met` gathers those that it ran into. */
function weigher({ step }, list) {
  const nouns = list.split(/, | or /);
  const met = new Set();
  return {
    waysFrom: (board, cell) =>
      board.open(cell).filter((other) => {
        const tried = withLines(board, cell, [other]);
        const bars = nouns.filter((noun) => BARS[noun](tried, [cell, other], step.spans));
        for (const noun of bars) met.add(noun);
        return bars.length === 0;
      }),
    finish: () => must(met.size === nouns.length, 'each thing listed is in the way'),
  };
}

function litCell({ lit, premises }, name) {
  const number = clueAt(premises.puzzle, lit[0]);
  must(lit.length === 1 && name === `${number || 'cell'}`, 'the cell is what it is called');
  return lit[0];
}

const lacks = (board, cell) => board.capacity(cell) - board.joined(cell).length;

function forces(context, name, list, moves, sides) {
  const { step } = context;
  const { waysFrom, finish } = weigher(context, list);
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
function everyWayThrough(board, cell, needed, fails) {
  must(board.capacity(cell) === 2, 'a path goes through the cell');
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

function usesThirdSide({ premises, shown, step, lit: [cell] }, way, fails) {
  for (const board of [premises, shown])
    must(board.open(cell).length === 3 && lacks(board, cell) === 2, 'it has three open sides');
  const third = premises.towards(cell, { top: 'up', bottom: 'down' }[way] ?? way);
  everyWayThrough(premises, cell, [third], fails);
  drawsOnly(step, [[cell, third]]);
}

function areOnOnePath({ premises, lit }, number) {
  must(
    premises.beside(lit[0]).includes(lit[1]) &&
      lit.length === 2 &&
      lit.every((cell) => numbersOn(premises, cell).includes(Number(number))),
    'they are neighbours on that path',
  );
}

/** Where the lines from each of a pair's numbers have got to. */
const endsOf = (board, number) =>
  board.puzzle.pairs[number - 1].map((cell) => board.piece(cell).at(-1));
const isJoined = (board, number) => numbersOn(board, endsOf(board, number)[0]).length > 1;

/** The cells joined to no number that can be got to from a cell, through only such cells. */
const areaFrom = (board, cell) =>
  board.spread([cell], (each) => board.ways(each).filter((next) => !ownerOf(board, next)));

/** The unclaimed cells by which an end may leave for its twin. It throws if they touch. */
function exitsOf(board, end, twin) {
  must(!board.ways(end).includes(twin), 'the ends are apart');
  return board.open(end).filter((cell) => !ownerOf(board, cell) && reaches(board, cell, twin));
}
const reaches = (board, cell, end) =>
  areaFrom(board, cell).some((each) => board.open(each).includes(end));

/** The steps into claimed cells that a hand on the fence meets, once round from `start`. */
function shoreFrom(board, start) {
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

const shared = sharedClaims({
  nameOf: (puzzle, cell) => (clueAt(puzzle, cell) ? `the ${clueAt(puzzle, cell)}` : undefined),
  needs: (board, cell) => board.capacity(cell),
});

export const numberlinkClaims = {
  ends: ({ pairs }) => pairs.flat(),
  findings: [
    ...shared.findings,
    [
      /^From the lit (\w+), only one way avoids (.*?)\.$/,
      (context, name, list) => forces(context, name, list, 1, 1),
    ],
    [
      /^For (\d+) moves from the lit (\w+), only one way avoids (.*?)\.$/,
      (context, moves, name, list) => forces(context, name, list, Number(moves), 1),
    ],
    [
      /^The lit (cell) must use the only two sides that avoid (.*)\.$/,
      (context, name, list) => forces(context, name, list, 1, 2),
    ],
    [
      /^The lit (cell lies|cells lie) on the diagonal inside a turn\. To avoid a U-turn, (?:it|each) must turn the same way\.$/,
      ({ premises, shown, step, lit }, noun) => {
        const start = premises.cells.find((cell) => armsAt(premises, cell));
        const { arms, cells } = diagonalFrom(premises, start);
        must(
          lit.length > 1 === (noun === 'cells lie') && sameCells(cells.slice(0, lit.length), lit),
          'those cells are on its diagonal',
        );
        const lines = lit.flatMap((cell) => arms.map((arm) => [cell, cell + arm]));
        drawsOnly(
          step,
          lines.filter(([cell, other]) => !shown.joined(cell).includes(other)),
        );
      },
    ],
    [
      /^Both lit cells are on the (\d+)’s path\. A path never runs beside itself, so they join directly\.$/,
      (context, number) => {
        areOnOnePath(context, number);
        drawsOnly(context.step, [context.lit]);
      },
    ],
    [
      /^The line keeps to the rim at the lit cell\. A turn would have to repeat along (the|a) dashed diagonal, where it is blocked\.$/,
      ({ premises, step, lit: [cell] }, which) => {
        const beside = premises.beside(cell);
        const along = beside.filter((each) => beside.includes(2 * cell - each));
        must(beside.length === 3, 'the cell is on the rim');
        must(step.spans.length === (which === 'the' ? 1 : 2), 'so many are dashed');
        everyWayThrough(premises, cell, along, (board) => isBlockedTurn(board, cell, step.spans));
        const added = along.filter((each) => !premises.joined(cell).includes(each));
        drawsOnly(
          step,
          added.map((each) => [cell, each]),
        );
      },
    ],
    [
      /^The lit cell must use its (\w+) side\. Otherwise it turns, and that turn must repeat along the dashed diagonal, where it is blocked\.$/,
      (context, way) =>
        usesThirdSide(context, way, (board) =>
          isBlockedTurn(board, context.lit[0], context.step.spans),
        ),
    ],
    [
      /^The lit cell needs two of its three open sides, but cannot join the (\d+) to the (\d+)\. So one line goes (\w+)\.$/,
      (context, low, high, way) =>
        usesThirdSide(
          context,
          way,
          (board) =>
            low !== high && sameCells([low, high].map(Number), numbersOn(board, context.lit[0])),
        ),
    ],
  ],
  breaches: [
    ...shared.breaches,
    CLOSES_LOOP,
    [
      /^join the (\d+) to the (\d+)$/,
      ({ premises, lit }, low, high) =>
        must(
          low !== high &&
            premises.piece(lit[0]).includes(lit[1]) &&
            sameCells(
              [low, high].map(Number),
              lit.map((cell) => clueAt(premises.puzzle, cell)),
            ),
          'they are joined and lit',
        ),
    ],
    [
      /^make a U-turn in the four lit cells$/,
      ({ premises, lit }) => must(isUTurn(premises, lit), 'it is a U-turn'),
    ],
    [
      /^make the (\d+)’s path run beside itself at the lit cells$/,
      (context, number) => {
        areOnOnePath(context, number);
        must(!context.premises.ways(context.lit[0]).includes(context.lit[1]), 'they cannot join');
      },
    ],
    [
      /^force the lit cell’s turn to repeat along the dashed diagonal, where it is blocked$/,
      ({ premises, step, lit }) =>
        must(isBlockedTurn(premises, lit[0], step.spans), 'the turn is blocked'),
    ],
    [
      /^force the line at the lit (\w+) into (.*)$/,
      (context, name, list) => {
        const { premises } = context;
        const { waysFrom, finish } = weigher(context, list);
        const cell = litCell(context, name);
        must(waysFrom(premises, cell).length < lacks(premises, cell), 'too few ways are left');
        finish();
      },
    ],
    [
      /^cut the two (\d+)s off from each other$/,
      ({ premises, lit }, number) => {
        const [from, to] = premises.puzzle.pairs[number - 1];
        const isAllowed = (cell) => [0, Number(number)].includes(ownerOf(premises, cell));
        must(sameCells(lit, [from, to]), 'the pair is lit');
        must(
          !premises.spread([from], (cell) => premises.ways(cell).filter(isAllowed)).includes(to),
          'there is no way',
        );
      },
    ],
    [
      /^leave the lit cell(s?) unused, as no pair can reach there from both ends$/,
      ({ premises, lit }, plural) => {
        must(lit.length > 1 === !!plural, 'the noun is right');
        must(
          !ownerOf(premises, lit[0]) && sameCells(areaFrom(premises, lit[0]), lit),
          'it is an area',
        );
        const doors = [...new Set(lit.flatMap(premises.ways))].filter(
          (cell) => !lit.includes(cell),
        );
        const owners = doors.map((cell) => ownerOf(premises, cell));
        must(new Set(owners).size === owners.length, 'no number is at two of its doors');
      },
    ],
    [
      /^make the (\d+)’s path cross the (\d+)’s, as neither can go round the other$/,
      ({ premises, step, lit }, ...numbers) => {
        const pairs = numbers.map((number) => endsOf(premises, number));
        must(!numbers.some((number) => isJoined(premises, number)), 'neither is finished');
        must(sameEdges(step.spans, pairs) && sameCells(lit, pairs.flat()), 'their ends are shown');
        const exits = pairs
          .flatMap(([a, b]) => [
            [a, b],
            [b, a],
          ])
          .flatMap(([end, twin]) => exitsOf(premises, end, twin).map((cell) => [cell, end]));
        const shore = shoreFrom(premises, exits[0]);
        must(
          exits.every((exit) => shore.map(keyOf).includes(keyOf(exit))),
          'every exit is on one shore',
        );
        const round = shore.map(([, end]) => end).filter((end) => lit.includes(end));
        const order = round.filter((end, place) => end !== round.at(place - 1));
        must(
          order.length === 4 &&
            new Set(order).size === 4 &&
            pairs.some((pair) => sameCells(pair, [order[0], order[2]])),
          'the pairs come by turns',
        );
      },
    ],
    [
      /^leave (\d+) paths to cross the dashed line through only (\d+) lit cell(s?)$/,
      ({ premises, shown, step, lit }, count, width, plural) => {
        const [[top, left], [bottom, right]] = step.spans[0].map((cell) => placeOf(premises, cell));
        const [down, across] = [bottom - top, right - left];
        must(
          !down !== !across || (down && down === Math.abs(across)),
          'no move steps over the line',
        );
        const sideOf = (cell) => {
          const [row, col] = placeOf(premises, cell);
          return Math.sign((row - top) * across - (col - left) * down);
        };
        const barrier = premises.cells.filter((cell) => sideOf(cell) === 0);
        must(sameCells(step.spans[0], [barrier[0], barrier.at(-1)]), 'it runs from rim to rim');
        for (const board of [premises, shown])
          must(
            lit.length === Number(width) &&
              sameCells(
                barrier.filter((cell) => !ownerOf(board, cell)),
                lit,
              ),
            'only the lit cells are free',
          );
        const numbers = [...new Set(step.reason.values.numbers)];
        for (const number of numbers) {
          const [a, b] = endsOf(premises, number);
          must(!isJoined(premises, number) && sideOf(a) * sideOf(b) < 0, 'each pair is astride it');
        }
        must(numbers.length === Number(count) && count - width > 0, 'so many must cross');
        must(width > 1 === !!plural, 'the noun is right');
      },
    ],
  ],
};
