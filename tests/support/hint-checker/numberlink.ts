import {
  clueAt,
  numbersOn,
  ownerOf,
  placeOf,
  drawsOnly,
  isUTurn,
  armsAt,
  diagonalFrom,
  isBlockedTurn,
  namesBlock,
  weigher,
  litCell,
  lacks,
  needs,
  forces,
  everyWayThrough,
  usesThirdSide,
  areOnOnePath,
  endsOf,
  isJoined,
  areaFrom,
  exitsOf,
  shoreFrom,
} from './numberlink-proofs';
import { keyOf, must, sameCells, sameEdges } from './board';
import { CLOSES_LOOP, sharedClaims } from './shared';

const shared = sharedClaims({
  nameOf: (puzzle, cell) => (clueAt(puzzle, cell) ? `the ${clueAt(puzzle, cell)}` : undefined),
  needs,
});

export const numberlinkClaims = {
  ends: ({ pairs }) => pairs.flat(),
  findings: [
    ...shared.findings,
    [
      /^From the lit (\w+), only one open way (?:avoids (.*?)|remains)\.$/,
      (context, name, list) => forces(context, name, list, 1, 1),
    ],
    [
      /^From the lit (\w+), move after move, only one open way (?:avoids (.*?)|remains)\.$/,
      (context, name, list) => forces(context, name, list, context.step.lines.length, 1),
    ],
    [
      /^The lit (cell) must use the only two sides that (?:avoid (.*?)|remain)\.$/,
      (context, name, list) => forces(context, name, list, 1, 2),
    ],
    [
      /^The lit (cell lies|cells lie) diagonally inside the circled turn\. (To avoid a U-turn, (?:it|each) must make|If such a cell stayed empty, the dashed way would give this puzzle a second answer\. So (?:it|each) is filled and, to avoid a U-turn, makes) a turn of the same shape\.$/,
      ({ premises, shown, step, lit }, noun, why) => {
        must(why.includes('empty') === !!premises.puzzle.emptyCells, 'that is the whole reason');
        const start = premises.cells.find((cell) => armsAt(premises, cell));
        must(sameCells(step.named, [start]), 'the turn is circled');
        const { arms, cells } = diagonalFrom(premises, start);
        must(
          lit.length > 1 === (noun === 'cells lie') && sameCells(cells.slice(0, lit.length), lit),
          'those cells are on its diagonal',
        );
        if (premises.puzzle.emptyCells)
          must(
            sameCells(step.routes[0], [start + arms[0], lit[0], start + arms[1]]),
            'the other way is dashed',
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
      /^Leaving the rim would make (?:a turn in the lit cell\. To avoid a U-turn, it must repeat along the dashed diagonal\. But the last one, in red, (.*)|one of two turns in the lit cell\. To avoid a U-turn, either must repeat along its dashed diagonal\. But each time the last one, in red, has no room)\. So the line goes straight on\.$/,
      (context, block) => {
        const {
          premises,
          step,
          lit: [cell],
        } = context;
        if (block) namesBlock(context, block);
        const beside = premises.beside(cell);
        const along = beside.filter((each) => beside.includes(2 * cell - each));
        must(beside.length === 3, 'the cell is on the rim');
        must(step.spans.length === (block ? 1 : 2), 'so many are dashed');
        everyWayThrough(premises, cell, along, (board) => isBlockedTurn(board, cell, step));
        const added = along.filter((each) => !premises.joined(cell).includes(each));
        drawsOnly(
          step,
          added.map((each) => [cell, each]),
        );
      },
    ],
    [
      /^Without its (\w+) side, the lit cell would turn as drawn\. To avoid a U-turn, it must repeat along the dashed diagonal\. But the last one, in red, (.*)\. So that side is used\.$/,
      (context, way, block) => {
        usesThirdSide(context, way, (board) => isBlockedTurn(board, context.lit[0], context.step));
        namesBlock(context, block);
      },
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
      /^make a turn in the lit cell\. To avoid a U-turn, it must repeat along the dashed diagonal\. But the last one, in red, (.*)$/,
      (context, block) => {
        must(isBlockedTurn(context.premises, context.lit[0], context.step), 'the turn is blocked');
        namesBlock(context, block);
      },
    ],
    [
      /^leave the lit (\w+) too few ways out(?: that avoid (.*))?$/,
      (context, name, list) => {
        const { premises } = context;
        const { waysFrom, finish } = weigher(list);
        const cell = litCell(context, name);
        must(waysFrom(premises, cell).length < lacks(premises, cell), 'too few ways are left');
        finish();
      },
    ],
    [
      /^cut the two (\d+)s off from each other\. (?:One can reach only the shaded cells, and the other cannot get in|The line from one of them has no free cell to go to)$/,
      ({ premises, shown, step, lit }, number) => {
        const reachOf = (end) => [
          ...new Set(
            shown
              .open(end)
              .filter((cell) => !ownerOf(shown, cell))
              .flatMap((cell) => areaFrom(shown, cell)),
          ),
        ];
        must(
          endsOf(shown, number).some((end) => sameCells(reachOf(end), step.area ?? [])),
          'what one can reach is shaded',
        );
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
      /^leave the lit cell(s?) unused\. A path through there could only join two different numbers, or reach a dead end$/,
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
      /^make the (\d+)’s path cross the (\d+)’s, as the dashed routes do\. Both need the shaded area, and round its outline their lit ends alternate: \1, \2, \1, \2$/,
      ({ premises, shown, step, lit }, ...numbers) => {
        const pairs = numbers.map((number) => endsOf(premises, number));
        must(!numbers.some((number) => isJoined(premises, number)), 'neither is finished');
        must(
          step.routes[0].some((cell) => step.routes[1].includes(cell)),
          'the dashes meet',
        );
        const dashedEnds = step.routes.map((route) => [route[0], route.at(-1)]);
        must(sameEdges(dashedEnds, pairs) && sameCells(lit, pairs.flat()), 'their ends are shown');
        const exits = pairs
          .flatMap(([a, b]) => [
            [a, b],
            [b, a],
          ])
          .flatMap(([end, twin]) => exitsOf(premises, end, twin).map((cell) => [cell, end]));
        must(sameCells(step.area, areaFrom(shown, step.area[0])), 'an area is shaded');
        const outlined = step.border.map(([cell, way]) => shown.towards(cell, way));
        must(
          lit.every((end) => outlined.includes(end)),
          'the outline passes each end',
        );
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
      /^leave the dashed line just (\d+) lit cell(s?) that no number’s path has taken\. Yet (?:(\d+) pairs|(the .*)) must cross it between their circled ends, one cell each$/,
      ({ premises, shown, step, lit }, width, plural, total, list) => {
        const listed = list?.match(/\d+/g).map(Number);
        const count = total ?? listed.length;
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
        must(
          sameCells(
            step.named,
            numbers.flatMap((number) => endsOf(shown, number)),
          ),
          'they are circled',
        );
        must(!listed || sameCells(listed, numbers), 'they are named');
        must(width > 1 === !!plural, 'the noun is right');
      },
    ],
  ],
};
