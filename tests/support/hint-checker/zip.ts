import { keyOf, must, sameCells, sameEdges } from './board';
import { CLOSES_LOOP, isLoop, sharedClaims } from './shared';

const cellOf = (board, number) => board.puzzle.numbers[number - 1];
const numberAt = (board, cell) => board.puzzle.numbers.indexOf(cell) + 1;
const lastOf = (board) => board.puzzle.numbers.length;

/** Where the lines from a cell get to, stopping at any other number. */
const stretchFrom = (board, from) =>
  board.spread([from], (cell) =>
    cell !== from && numberAt(board, cell) ? [] : board.joined(cell),
  );
const links = (board, low, high) =>
  stretchFrom(board, cellOf(board, low)).includes(cellOf(board, high));
const ownerIn = (board, cell) =>
  numberAt(board, cell) ||
  Math.max(...stretchFrom(board, cell).map((each) => numberAt(board, each)));
const looseEnds = (board, number) =>
  board.cells.filter((cell) => !board.isFull(cell) && ownerIn(board, cell) === number);
const headOf = (board) => board.piece(cellOf(board, 1)).at(-1);

/** The cells that the line from a number to the next could pass, those two included. */
function roomFor(board, leg, from) {
  const isAllowed = (cell) =>
    (numberAt(board, cell) ? [cell] : stretchFrom(board, cell)).every((each) =>
      [0, leg, leg + 1].includes(numberAt(board, each)),
    );
  return board.spread([cellOf(board, from)], (cell) =>
    numberAt(board, cell) && cell !== cellOf(board, from) ? [] : board.ways(cell).filter(isAllowed),
  );
}

/** Which stretches could fill a part of the board: each must be unfinished, and reach it from both its numbers. */
function legsInto(board, start) {
  const ownerOf = (cell) => ownerIn(board, cell);
  const around = board.spread([start], (cell) => (ownerOf(cell) ? [] : board.ways(cell)));
  const owners = [...new Set(around.map(ownerOf))].filter(Boolean);
  const isUnfinished = (leg) =>
    leg === lastOf(board)
      ? board.puzzle.openEnd
      : owners.includes(leg + 1) && !links(board, leg, leg + 1);
  const cells = around.filter((cell) => !ownerOf(cell));
  return { cells, around, owners, legs: owners.filter(isUnfinished) };
}

const numbersIn = (text) => (text.match(/\d+/g) ?? []).map(Number);
const circles = ({ step, premises }, numbers) =>
  must(
    sameCells(
      step.named,
      numbers.map((number) => cellOf(premises, number)),
    ),
    'the numbers are circled',
  );

/** The lit cells are an area that no stretch can fill. Gives what lies round it. */
function strands({ premises, shown, lit }, plural) {
  must(lit.length > 1 === !!plural, 'the noun is right');
  const area = legsInto(premises, lit[0]);
  must(area.legs.length === 0 && sameCells(area.cells, lit), 'no stretch reaches them');
  must(sameCells(area.owners, legsInto(shown, lit[0]).owners), 'the player sees those numbers');
  return area;
}

const hasConsecutive = (numbers) => numbers.some((number) => numbers.includes(number + 1));

/** The numbers whose lines are met first on the ways out from a number's own. */
function metFrom(board, from) {
  const ownerOf = (cell) => ownerIn(board, cell);
  const ends = stretchFrom(board, cellOf(board, from)).filter((cell) => ownerOf(cell) === from);
  const onward = (cell) =>
    ends.includes(cell) ? board.open(cell) : ownerOf(cell) ? [] : board.ways(cell);
  return [...new Set(board.spread(ends, onward).map(ownerOf))].filter(
    (number) => number && number !== from,
  );
}

/** The earliest and latest that the line can reach a cell, counted so that number n is at n × 1000. */
function timesAt(board, cell) {
  if (numberAt(board, cell)) return [numberAt(board, cell) * 1000, numberAt(board, cell) * 1000];
  const near = stretchFrom(board, cell)
    .map((each) => numberAt(board, each))
    .filter(Boolean)
    .sort((a, b) => a - b);
  const [number] = near;
  must(number, 'each dash ends on a numbered piece');
  const start = cellOf(board, number);
  const [away] = board
    .joined(start)
    .map(
      (first) =>
        board
          .spread([first], (each) => board.joined(each).filter((next) => next !== start))
          .indexOf(cell) + 1,
    )
    .filter(Boolean);
  const piece = board.piece(cell).map((each) => numberAt(board, each));
  const isAfter = near.length === 2 || number === 1 || piece.includes(number - 1);
  const isBefore =
    !isAfter && (piece.includes(number + 1) || (number === lastOf(board) && !board.puzzle.openEnd));
  return [number * 1000 + (isAfter ? away : -away), number * 1000 + (isBefore ? -away : away)];
}

/** Whether the line can get from a number to the next through cells that are not `taken`. */
function canGo(board, leg, taken) {
  const isFree = (cell) => !ownerIn(board, cell) && !taken.includes(cell);
  return board
    .spread(looseEnds(board, leg), (cell) => board.ways(cell).filter(isFree))
    .some((cell) => board.ways(cell).some((each) => ownerIn(board, each) === leg + 1));
}

/** Tries every route for one leg that takes no needless turn, and sees if the other can still go. */
function bothCanGo(board, [leg, other], route) {
  if (!canGo(board, other, route)) return false;
  const onward = board.ways(route.at(-1));
  if (onward.some((cell) => ownerIn(board, cell) === leg + 1)) return true;
  const passed = route.slice(0, -1);
  return onward
    .filter((cell) => !ownerIn(board, cell) && !route.includes(cell))
    .filter((cell) => !board.ways(cell).some((each) => passed.includes(each)))
    .some((cell) => bothCanGo(board, [leg, other], [...route, cell]));
}

/** The two legs that a sentence names are unfinished, circled, and dashed along open ways. */
function showsLegs(context, names) {
  const { shown, step, lit } = context;
  const [a, b, c, d] = names.map(Number);
  must(b === a + 1 && d === c + 1 && a !== c, 'they are two stretches');
  circles(context, [...new Set([a, b, c, d])]);
  step.routes.forEach((route, index) => {
    const leg = [a, c][index];
    must(!links(shown, leg, leg + 1), 'it is unfinished');
    must(
      ownerIn(shown, route[0]) === leg && ownerIn(shown, route.at(-1)) === leg + 1,
      'the dashes join its numbers',
    );
    must(
      route.slice(1).every((cell, place) => shown.ways(route[place]).includes(cell)),
      'the dashes are a route',
    );
    must(
      lit.every((cell) => route.includes(cell)),
      'they meet at the lit cells',
    );
  });
  return [a, c];
}

function neverFit({ premises }, legs) {
  for (const end of looseEnds(premises, legs[0]))
    must(!bothCanGo(premises, legs, [end]), 'no two routes are apart');
}

const kind = {
  nameOf: (puzzle, cell) =>
    puzzle.numbers.includes(cell) ? `the ${puzzle.numbers.indexOf(cell) + 1}` : undefined,
  needs(board, cell) {
    const mayStop = board.puzzle.openEnd && [0, lastOf(board)].includes(numberAt(board, cell));
    // The line cannot stop at its head while that has a cell beside it still to fill.
    const mustGoOn = cell === headOf(board) && board.open(cell).length > 0;
    return mayStop && !mustGoOn ? 1 : board.capacity(cell);
  },
};
const shared = sharedClaims(kind);
const isDeadEnd = (board, cell) => numberAt(board, cell) !== 1 && board.ways(cell).length === 1;

export const zipClaims = {
  ends: ({ numbers, openEnd }) => (openEnd ? [numbers[0]] : [numbers[0], numbers.at(-1)]),
  headOf,
  findings: [
    ...shared.findings,
    [
      /^On this board the line need not end on a number. One lit cell has a single open side, so it ends there. It must pass through the other, using its last open sides.$/,
      ({ premises, shown, step, lit: [end, cell] }) => {
        must(
          premises.puzzle.openEnd && isDeadEnd(premises, end) && isDeadEnd(shown, end),
          'one is a dead end',
        );
        must(
          premises.ways(cell).length === 2 &&
            sameEdges(
              step.lines,
              premises.open(cell).map((other) => [cell, other]),
            ),
          'the other has two ways',
        );
      },
    ],
    [
      /^The lit cell needs two of its three open sides\. Using both (\w+) and (\w+) would (.*)\. So one line goes (\w+)\.$/,
      ({ premises, shown, step, lit: [cell] }, first, second, outcome, third) => {
        const [a, b, c] = [first, second, third].map((way) => premises.towards(cell, way));
        for (const board of [premises, shown])
          must(
            sameCells(board.open(cell), [a, b, c]) && board.joined(cell).length === 0,
            'it has those three ways',
          );
        must(
          kind.needs(premises, cell) === 2 && sameEdges(step.lines, [[cell, c]]),
          'it uses the third',
        );
        const both = premises.with({
          lines: [
            [cell, a],
            [cell, b],
          ],
        });
        const [, low, high] = /^link the (\d+) to the (\d+), out of order$/.exec(outcome) ?? [];
        if (low) must(high - low > 1 && links(both, low, high), 'they are linked out of order');
        else must(outcome === 'close a loop' && isLoop(both, cell), 'it is a loop');
      },
    ],
  ],
  breaches: [
    ...shared.breaches,
    CLOSES_LOOP,
    [
      /^leave two dead ends, and the line can stop in only one$/,
      ({ premises, lit }) =>
        must(
          new Set(lit).size === 2 && lit.every((cell) => isDeadEnd(premises, cell)),
          'both are dead ends',
        ),
    ],
    [
      /^join the (\d+) to the (\d+), skipping the (\d+|numbers between)$/,
      ({ premises, lit }, low, high, skipped) => {
        must(
          links(premises, low, high) &&
            sameCells(lit, [cellOf(premises, low), cellOf(premises, high)]),
          'they are joined and lit',
        );
        must(
          high - low === 2
            ? Number(skipped) === high - 1
            : high - low > 2 && skipped === 'numbers between',
          'that is skipped',
        );
      },
    ],

    [
      /^cut the lit cells off from the rest of the board$/,
      ({ premises, lit }) =>
        must(
          lit.length < premises.cells.length && sameCells(premises.spread(lit, premises.ways), lit),
          'they are cut off',
        ),
    ],
    [
      /^leave the lit cells only one entrance, the circled cell\. The line cannot pass through that twice, to go in and come out$/,
      ({ premises, shown, step, lit }) => {
        for (const board of [premises, shown])
          must(
            sameCells(
              [...new Set(lit.flatMap(board.ways).filter((cell) => !lit.includes(cell)))],
              step.named,
            ) && step.named.length === 1,
            'one cell leads in',
          );
        must(
          !premises.puzzle.openEnd && !lit.some((cell) => premises.capacity(cell) === 1),
          'the line does not end inside',
        );
      },
    ],
    [
      /^shut the (\d+) in, with no way to the (\d+)(?:\. Every way out meets (.*) first)?$/,
      (context, first, second, met = '') => {
        const { premises, lit } = context;
        const [from, to] = [Number(first), Number(second)];
        const others = metFrom(premises, from);
        must(
          met === 'another number' ? others.length > 0 : sameCells(numbersIn(met), others),
          'it meets those numbers',
        );
        circles(context, [to, ...others]);
        must(
          Math.abs(from - to) === 1 && lit.includes(cellOf(premises, from)),
          'they are consecutive, and one is lit',
        );
        must(
          !roomFor(premises, Math.min(from, to), from).includes(cellOf(premises, to)),
          'there is no way',
        );
      },
    ],
    [
      /^leave no way to fill the lit cell(s?)\. From the (\d+), that way leads only to (.*), and the (\d+) must come first(\. Nor are any two circled numbers consecutive)?$/,
      (context, plural, from, others, next, nor) => {
        const { owners, around } = strands(context, plural);
        must(around.includes(headOf(context.shown)), 'the player’s path can enter');
        must(sameCells(owners, [Number(from), ...numbersIn(others)]), 'they lead to those');
        must(
          next - from === 1 && numbersIn(others).every((each) => each > next),
          'that comes first',
        );
        must(!hasConsecutive(owners) && owners.length > 2 === !!nor, 'no two can join');
        circles(context, numbersIn(others));
      },
    ],
    [
      /^leave no way to fill the lit cell(s?)\. (?:It leads|They lead) (to no number|only back to the \d+|only to .*, which are not consecutive|only to .*, and no two of those (are consecutive|still need joining))$/,
      (context, plural, ends, why) => {
        const { owners } = strands(context, plural);
        must(
          ends.includes('the circled numbers') || sameCells(owners, numbersIn(ends)),
          'they lead to those',
        );
        must(
          hasConsecutive(owners) === (why === 'still need joining'),
          'it says why none can join',
        );
        circles(context, owners);
      },
    ],
    [
      /^leave two separate lit areas\. No other consecutive numbers can reach them, so each needs the stretch from the (\d+) to the (\w+)\. But that can enter just one$/,
      ({ premises, lit }, leg, next) => {
        must(
          next === (Number(leg) === lastOf(premises) ? 'end' : `${Number(leg) + 1}`),
          'that comes next',
        );
        const [first, second] = [legsInto(premises, lit[0]), legsInto(premises, lit.at(-1))];
        must(sameCells([...first.cells, ...second.cells], lit), 'they are two areas');
        for (const { legs } of [first, second])
          must(sameCells(legs, [Number(leg)]), 'only that stretch reaches each');
      },
    ],
    [
      /^send the line through the lit cell twice\. The routes from (\d+) to (\d+) and from (\d+) to (\d+), shown dashed, have no way round it$/,
      (context, ...names) => {
        must(context.lit.length === 1, 'one cell is lit');
        for (const leg of showsLegs(context, names))
          must(!canGo(context.premises, leg, context.lit), 'each needs the cell');
      },
    ],
    [
      /^make the routes from (\d+) to (\d+) and from (\d+) to (\d+) cross, as the dashed ones do\. Both need the shaded area, and round its outline their ends alternate: (.*)$/,
      (context, a, b, c, d, list) => {
        const { shown, step } = context;
        neverFit(context, showsLegs(context, [a, b, c, d]));
        must(sameCells(step.area, legsInto(shown, step.area[0]).cells), 'an area is shaded');
        const order = numbersIn(list);
        const met = step.border
          .map(([cell, way]) => [cell, shown.towards(cell, way)])
          .flatMap(([cell, next]) => (shown.open(cell).includes(next) ? ownerIn(shown, next) : []))
          .filter((number) => order.includes(number));
        must(`${[...new Set(met)]}` === `${order}`, 'the outline meets them in that order');
        must(
          sameCells([order[0], order[2]], [+a, +b]) || sameCells([order[0], order[2]], [+c, +d]),
          'they come by turns',
        );
      },
    ],
    [
      /^leave no room for two routes\. The dashed one, from (\d+) to (\d+), shuts the (\d+) in the shaded cells, away from the (\d+)\. So does any other that you try$/,
      (context, ...names) => {
        const { shown, step } = context;
        const legs = showsLegs(context, names);
        neverFit(context, legs);
        const isFree = (cell) => !ownerIn(shown, cell) && !step.routes[0].includes(cell);
        const reach = shown.spread(looseEnds(shown, legs[1]), (cell) =>
          shown.ways(cell).filter(isFree),
        );
        must(sameCells(step.area, reach), 'what it can reach is shaded');
      },
    ],
    [
      /^make the line cross itself\. (?:The (\d+)’s line|From (.*) to (.*) it) is a rim-to-rim fence, like the dashed one\. That blocks the way from (.*) to (.*)$/,
      ({ premises, step, lit }, own, ...names) => {
        const { rows, cols } = premises.puzzle;
        const pairs = [lit, step.named];
        pairs.flat().forEach((cell, index) => {
          const name = names[index] ?? `the ${own}’s line`;
          const start = cellOf(premises, numbersIn(name)[0]);
          must(
            name.endsWith('line') ? stretchFrom(premises, start).includes(cell) : cell === start,
            'each is named rightly',
          );
        });
        const [route] = step.routes;
        must(sameCells([route[0], route.at(-1)], lit), 'the dashes join the lit cells');
        const angleOf = (cell) =>
          Math.atan2(Math.floor(cell / cols) - (rows - 1) / 2, (cell % cols) - (cols - 1) / 2);
        const round = pairs.flat().sort((a, b) => angleOf(a) - angleOf(b));
        must(
          new Set(round).size === 4 && round.every((cell) => premises.beside(cell).length < 4),
          'four cells are on the rim',
        );
        must(pairs.map(keyOf).includes(keyOf([round[0], round[2]])), 'the pairs alternate');
        const [first, second] = pairs.map((pair) =>
          pair.flatMap((cell) => timesAt(premises, cell)),
        );
        must(
          Math.max(...first) < Math.min(...second) || Math.max(...second) < Math.min(...first),
          'one stretch is over before the other',
        );
      },
    ],
  ],
};
