import { must, sameCells } from './board';
import {
  across,
  armOf,
  BACK,
  cannotTurn,
  COURSE,
  COURSES,
  edgeTo,
  has,
  isClosed,
  lacksRoom,
  meetsLine,
  otherArm,
  pairWay,
  pattern,
  PLACES,
  rimSide,
  sideways,
  walk,
  WAY,
} from './pearl-proofs';

export const whiteFindings = [
  pattern(
    `The loop goes straight through the lit white pearl, so it keeps going ${WAY}.`,
    ['white'],
    (board, [cell], way) => {
      must(has(board, cell, BACK[way]), 'a line comes from behind');
      return { lines: [edgeTo(board, cell, way)] };
    },
  ),
  pattern(
    `The lit white pearl is blocked (.+), so the loop goes straight through it ${COURSE}.`,
    ['white'],
    (board, [cell], place, course) => {
      must(PLACES[place] && isClosed(board, cell, PLACES[place]), 'that side is blocked');
      return { lines: across(board, cell, COURSES[course]) };
    },
  ),
  pattern(
    'The loop must go straight through the lit white pearl without leaving the board, so it runs along the rim.',
    ['white'],
    (board, [cell]) => ({ lines: across(board, cell, sideways(rimSide(board, cell))) }),
  ),
  pattern(
    'The loop runs along the rim through both lit white pearls. Each needs a turn beside it, so the loop turns inwards at both ends.',
    ['white', 'white'],
    (board, [first, second]) => {
      const [way, inwards] = [pairWay(board, first, second), BACK[rimSide(board, first)]];
      const ends = [walk(board, first, BACK[way]), walk(board, second, way)];
      return {
        lines: [
          [first, second],
          [first, ends[0]],
          [second, ends[1]],
          ...ends.map((end) => edgeTo(board, end, inwards)),
        ],
      };
    },
  ),
  pattern(
    'One line through all three lit white pearls would leave the middle one with no turn beside it. So each gets its own line.',
    ['white', 'white', 'white'],
    (board, lit) => {
      const way = pairWay(board, lit[0], lit[1]);
      must(walk(board, lit[1], way) === lit[2], 'they are in a row');
      return { lines: lit.flatMap((cell) => across(board, cell, sideways(way))) };
    },
  ),
  pattern(
    'The lit white pearl needs a turn beside it. One side runs straight, so the loop must turn in the other lit cell.',
    ['white', 'any'],
    (board, [cell, next]) => {
      const way = pairWay(board, cell, next);
      must(
        has(board, cell, BACK[way]) && has(board, walk(board, cell, BACK[way]), BACK[way]),
        'it goes straight on the other side',
      );
      return { crosses: [edgeTo(board, next, way)] };
    },
  ),
  pattern(
    'Each lit white pearl needs a turn beside it, and the loop cannot turn on the other. So it turns just outside the pair.',
    ['white', 'white'],
    (board, [first, second]) => {
      const way = pairWay(board, first, second);
      must(has(board, first, way), 'a line joins them');
      return { crosses: [armOf(board, second, way)[1], armOf(board, first, BACK[way])[1]] };
    },
  ),
  pattern(
    `Going ${COURSE}, the loop would have no room to turn just before or after the lit white pearl. So it goes through ${COURSE}.`,
    ['white'],
    (board, [cell], closed, course) => {
      must(
        closed !== course && COURSES[closed].every((way) => cannotTurn(board, cell, way)),
        'it could not turn',
      );
      return { lines: across(board, cell, COURSES[course]) };
    },
  ),
  pattern(
    `One line through both lit white pearls would have to turn just past each end. At one end there is no room. So each gets its own line, ${COURSE}.`,
    ['white', 'white'],
    (board, lit, course) => {
      must(cannotTurn(board, lit[0], BACK[pairWay(board, ...lit)]), 'it could not turn');
      return { lines: lit.flatMap((cell) => across(board, cell, COURSES[course])) };
    },
  ),
];

export const blackFindings = [
  pattern(
    `A line from a black pearl runs straight for two cells, so the one from the lit pearl keeps going ${WAY}.`,
    ['black'],
    (board, [cell], way) => {
      must(has(board, cell, way), 'a line leaves that way');
      return { lines: armOf(board, cell, way) };
    },
  ),
  pattern(
    `The loop must turn on the lit black pearl, so it cannot keep going ${WAY}.`,
    ['black'],
    (board, [cell], way) => {
      must(has(board, cell, BACK[way]), 'a line comes from behind');
      return { crosses: [edgeTo(board, cell, way)] };
    },
  ),
  pattern(
    `The loop must turn on the lit black pearl. The way ${WAY} is blocked, so it goes ${WAY} for two cells.`,
    ['black'],
    (board, [cell], closed, move) => {
      must(isClosed(board, cell, closed), 'that side is closed');
      return otherArm(board, cell, closed, move);
    },
  ),
  pattern(
    'The lit black pearl needs lines two cells long. The rim leaves no room going (.+), so (one goes|they go) (.+)\\.',
    ['black'],
    (board, [cell], closed, verb, moves) => {
      const ways = closed.split(' or ');
      must(
        ways.every((way) => walk(board, cell, way, way) === undefined),
        'the rim is that near',
      );
      must(
        moves === ways.map((way) => BACK[way]).join(' and ') &&
          (verb === 'one goes') === (ways.length === 1),
        'the ways are opposite',
      );
      return { lines: ways.flatMap((way) => armOf(board, cell, BACK[way])) };
    },
  ),
  pattern(
    'A line between the two lit black pearls would turn too soon. So each sends a line the opposite way, for two cells.',
    ['black', 'black'],
    (board, [first, second]) => {
      const way = pairWay(board, first, second);
      return { lines: [...armOf(board, first, BACK[way]), ...armOf(board, second, way)] };
    },
  ),
  pattern(
    `The lit black pearl needs lines two cells long. Going ${WAY}, it would be blocked within two cells, so one goes ${WAY}.`,
    ['black'],
    (board, [cell], closed, move) => {
      must(lacksRoom(board, cell, closed), 'there is no room');
      return otherArm(board, cell, closed, move);
    },
  ),
  pattern(
    `A line going ${WAY} from the lit black pearl would meet another line and turn too soon. So it goes ${WAY} for two cells.`,
    ['black'],
    (board, [cell], closed, move) => {
      must(meetsLine(board, cell, closed), 'it would meet a line');
      return otherArm(board, cell, closed, move);
    },
  ),
  pattern(
    `Heading ${WAY}, the black pearl’s line would run through both lit white pearls, with no turn beside the first. So it goes ${WAY}.`,
    ['black', 'white', 'white'],
    (board, [cell, first, second], closed, move) => {
      must(
        walk(board, cell, closed, closed) === first && walk(board, first, closed) === second,
        'they are in a row',
      );
      return otherArm(board, cell, closed, move);
    },
  ),
  pattern(
    `If the black pearl’s line went ${WAY} between the lit white pearls, their lines would have to run alongside it. Those would take both cells that it could turn into. So it goes ${WAY}.`,
    ['black', 'white', 'white'],
    (board, [cell, ...whites], closed, move) => {
      must(
        sameCells(
          whites,
          sideways(closed).map((way) => walk(board, cell, closed, way)),
        ),
        'they are on its diagonals',
      );
      return otherArm(board, cell, closed, move);
    },
  ),
];
