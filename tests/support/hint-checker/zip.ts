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
  const ownerOf = (cell) =>
    numberAt(board, cell) ||
    Math.max(...stretchFrom(board, cell).map((each) => numberAt(board, each)));
  const around = board.spread([start], (cell) => (ownerOf(cell) ? [] : board.ways(cell)));
  const owners = [...new Set(around.map(ownerOf))].filter(Boolean);
  const isUnfinished = (leg) =>
    leg === lastOf(board)
      ? board.puzzle.openEnd
      : owners.includes(leg + 1) && !links(board, leg, leg + 1);
  return { cells: around.filter((cell) => !ownerOf(cell)), legs: owners.filter(isUnfinished) };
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
      /^One lit cell has a single open side, so the line ends there. It must pass through the other, using its last open sides.$/,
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
      /^Joining the lit cell both (\w+) and (\w+) would (.*)\. So one line goes (\w+)\.$/,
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
        const [, low, high] = /^link the (\d+) to the (\d+)$/.exec(outcome) ?? [];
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
      /^leave the lit cells only one entrance, with no way back out$/,
      ({ premises, shown, lit }) => {
        for (const board of [premises, shown])
          must(
            new Set(lit.flatMap(board.ways).filter((cell) => !lit.includes(cell))).size === 1,
            'one cell leads in',
          );
        must(
          !premises.puzzle.openEnd && !lit.some((cell) => premises.capacity(cell) === 1),
          'the line does not end inside',
        );
      },
    ],
    [
      /^shut the (\d+) in, with no way to the (\d+)$/,
      ({ premises, lit }, ...numbers) => {
        const [from, to] = numbers.map(Number);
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
      /^leave the lit cell(s?) unfilled, as no stretch between consecutive numbers reaches there$/,
      ({ premises, lit }, plural) => {
        must(lit.length > 1 === !!plural, 'the noun is right');
        const { cells, legs } = legsInto(premises, lit[0]);
        must(legs.length === 0 && sameCells(cells, lit), 'no stretch reaches them');
      },
    ],
    [
      /^leave two lit areas, and only the line after the (\d+) to fill both$/,
      ({ premises, lit }, leg) => {
        const [first, second] = [legsInto(premises, lit[0]), legsInto(premises, lit.at(-1))];
        must(sameCells([...first.cells, ...second.cells], lit), 'they are two areas');
        for (const { legs } of [first, second])
          must(sameCells(legs, [Number(leg)]), 'only that stretch reaches each');
      },
    ],
    [
      /^make the line cross itself, as both dashed stretches run from rim to rim$/,
      ({ premises, step }) => {
        const { rows, cols } = premises.puzzle;
        const angleOf = (cell) =>
          Math.atan2(Math.floor(cell / cols) - (rows - 1) / 2, (cell % cols) - (cols - 1) / 2);
        const round = step.spans.flat().sort((a, b) => angleOf(a) - angleOf(b));
        must(
          new Set(round).size === 4 && round.every((cell) => premises.beside(cell).length < 4),
          'four cells are on the rim',
        );
        must(step.spans.map(keyOf).includes(keyOf([round[0], round[2]])), 'the dashes cross');
        const [first, second] = step.spans.map((span) =>
          span.flatMap((cell) => timesAt(premises, cell)),
        );
        must(
          Math.max(...first) < Math.min(...second) || Math.max(...second) < Math.min(...first),
          'one stretch is over before the other',
        );
      },
    ],
  ],
};
