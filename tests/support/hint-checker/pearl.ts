import { must, sameCells, sameEdges } from './board';
import { blackFindings, whiteFindings } from './pearl-patterns';
import {
  across,
  areLit,
  armOf,
  BACK,
  broken,
  cannotTurn,
  closesEarly,
  colourOf,
  COURSE,
  COURSES,
  exitsOf,
  has,
  hasEnds,
  isClosed,
  isNeededInAndOut,
  isOnLoop,
  lacksRoom,
  leftOut,
  marks,
  otherArm,
  sideways,
  WAY,
  WAYS,
} from './pearl-proofs';
import { sharedClaims } from './shared';

const shared = sharedClaims({
  nameOf: (puzzle, cell) => colourOf(puzzle, cell) && `the lit ${colourOf(puzzle, cell)} pearl`,
  needs: (board, cell) => (isOnLoop(board, cell) ? 2 : 0),
});

const loopFindings = [
  [
    /^The lit cell has only one open side. The loop could get in but not out, so cross that side out.$/,
    (context) => {
      const [cell] = context.lit;
      areLit(context, 'any');
      hasEnds(context, 0, context.step.crosses);
      must(context.premises.ways(cell).length === 1, 'it has one way');
      marks(context, { crosses: [[cell, context.premises.open(cell)[0]]] });
    },
  ],
  [
    new RegExp(
      `^Going through the lit white pearl ${COURSE} would close the loop too early. So it goes through ${COURSE}.$`,
    ),
    (context, closed, course) => {
      must(closed !== course, 'it goes the other way');
      const [tried, lines] = [closed, course].map((each) =>
        across(context.premises, context.lit[0], COURSES[each]),
      );
      closesEarly(context, 'white', tried, lines);
    },
  ],
  [
    new RegExp(
      `^Going ${WAY} for two cells from the lit black pearl would close the loop too early. So its line goes ${WAY}.$`,
    ),
    (context, closed, move) => {
      const { premises, lit } = context;
      closesEarly(
        context,
        'black',
        armOf(premises, lit[0], closed),
        otherArm(premises, lit[0], closed, move).lines,
      );
    },
  ],
  [
    /^The lit area has (\d*[13579]) loose end(s?), and ends join in pairs. So one must leave by the only opening, the ringed gap.$/,
    (context, count, plural) => {
      must(count > 1 === !!plural, 'the noun is right');
      hasEnds(context, Number(count), [context.step.gap]);
      marks(context, { lines: [context.step.gap] });
    },
  ],
  ...[
    /^The lit area’s (\d*[02468]) loose ends must pair up. A line through its only opening, the ringed gap, would leave one over.$/,
    /^The ringed gap is the lit area’s only opening. The loop could get in but not out, so cross it out.$/,
  ].map((text) => [
    text,
    (context, count = 0) => {
      hasEnds(context, Number(count), [context.step.gap]);
      marks(context, { crosses: [context.step.gap] });
    },
  ]),
  [
    /^The loop must visit both the lit area and the rest of the board. Only the two dashed openings join them, so it uses both.$/,
    (context) => {
      const doors = exitsOf(context.lit, context.premises.ways);
      must(
        doors.length === 2 && sameEdges(exitsOf(context.lit, context.shown.open), doors),
        'it has two openings',
      );
      isNeededInAndOut(context);
      marks(context, { lines: doors });
    },
  ],
];

export const pearlClaims = {
  ends: () => [],
  findings: [...shared.findings, ...whiteFindings, ...blackFindings, ...loopFindings],
  breaches: [
    ...shared.breaches,
    broken('make the loop turn on the lit white pearl', 'white', (board, cell) =>
      Object.values(COURSES).every((ways) => ways.some((way) => has(board, cell, way))),
    ),
    broken('leave no way to go straight through the lit white pearl', 'white', (board, cell) =>
      Object.values(COURSES).every((ways) =>
        ways.some(
          (way) =>
            isClosed(board, cell, way) || sideways(way).some((turn) => has(board, cell, turn)),
        ),
      ),
    ),
    broken('leave the lit white pearl with no turn on either side', 'white', (board, cell) =>
      WAYS.some(
        (way) =>
          has(board, cell, way) &&
          cannotTurn(board, cell, way) &&
          cannotTurn(board, cell, BACK[way]),
      ),
    ),
    broken(
      'take the loop straight through the lit black pearl, where it must turn',
      'black',
      (board, cell) => WAYS.some((way) => has(board, cell, way) && has(board, cell, BACK[way])),
    ),
    broken(
      `give the lit black pearl a line that leaves it going ${WAY}, with no room to run straight for two cells`,
      'black',
      (board, cell, way) => has(board, cell, way) && lacksRoom(board, cell, way),
    ),
    broken(
      `leave the lit black pearl no room to go ${WAY} or ${WAY} for two cells`,
      'black',
      (board, cell, first, second) =>
        BACK[first] === second && lacksRoom(board, cell, first) && lacksRoom(board, cell, second),
    ),
    [
      /^close the loop too early, with (a pearl|\d+ pearls|another line) left out$/,
      ({ premises, lit }, what) => {
        const { pearls, hasLine } = leftOut(premises, lit[0]);
        must(sameCells(premises.piece(lit[0]), lit), 'the loop is lit');
        must(
          what === 'another line'
            ? hasLine
            : pearls > 0 && what === (pearls === 1 ? 'a pearl' : `${pearls} pearls`),
          'that is left out',
        );
      },
    ],
    [
      /^shut (\d*[13579]) loose end(s?) in the lit area, and ends can only join in pairs$/,
      (context, count, plural) => {
        must(count > 1 === !!plural, 'the noun is right');
        hasEnds(context, Number(count), []);
      },
    ],
    [
      /^leave the lit area only one entrance, the circled cell\. The loop cannot pass through that twice, to go in and come out$/,
      (context) => {
        const [doors, seen] = [context.premises, context.shown].map((board) => [
          ...new Set(exitsOf(context.lit, board.ways).map(([, door]) => door)),
        ]);
        must(doors.length === 1 && sameCells(seen, doors), 'one cell leads in');
        must(sameCells(context.step.named, doors), 'it is circled');
        isNeededInAndOut(context, doors);
      },
    ],
    [
      /^leave part of the loop sealed in the lit area, away from the rest$/,
      (context) => {
        must(exitsOf(context.lit, context.premises.ways).length === 0, 'it is cut off');
        isNeededInAndOut(context);
      },
    ],
  ],
};
