import { keyOf, must, sameCells, sameEdges } from './board';
import { isLoop, sharedClaims } from './shared';

const BACK = { up: 'down', down: 'up', left: 'right', right: 'left' };
const WAYS = Object.keys(BACK);
const COURSES = { 'from side to side': ['left', 'right'], 'from top to bottom': ['up', 'down'] };
const PLACES = { above: 'up', below: 'down', 'on the left': 'left', 'on the right': 'right' };
/** All that the loop can do in a cell: miss it, or use two of its sides. */
const SHAPES = [[], ...WAYS.flatMap((way, at) => WAYS.slice(at + 1).map((other) => [way, other]))];

const colourOf = (puzzle, cell) =>
  ['white', 'black'].find((colour) => puzzle[colour].includes(cell));
const isStraight = (shape) => shape.length === 2 && BACK[shape[0]] === shape[1];
const sideways = (way) => WAYS.filter((other) => other !== way && other !== BACK[way]);
const walk = (board, cell, ...ways) =>
  ways.reduce((at, way) => (at === undefined ? at : board.towards(at, way)), cell);
const wayTo = (board, from, to) => WAYS.find((way) => board.towards(from, way) === to);
const edgeTo = (board, cell, way) => [cell, board.towards(cell, way)];
const armOf = (board, cell, way) => [
  edgeTo(board, cell, way),
  [walk(board, cell, way), walk(board, cell, way, way)],
];
const across = (board, cell, ways) => ways.map((way) => edgeTo(board, cell, way));
const has = (board, cell, way) => board.joined(cell).includes(board.towards(cell, way));
const isClosed = (board, cell, way) =>
  cell === undefined || !board.ways(cell).includes(board.towards(cell, way));
const isOnLoop = (board, cell) => !!colourOf(board.puzzle, cell) || board.joined(cell).length > 0;

/**
 * Whether the rules of the cells near `lit` can all be kept, with some further marks. It tries every
 * shape for the lit cells, and strikes out the shapes that no neighbour fits. False is a proof.
 */
function canBeKept(board, lit, more = {}) {
  const lines = new Set([...board.lines, ...(more.lines ?? [])].map(keyOf));
  const crosses = new Set([...board.crosses, ...(more.crosses ?? [])].map(keyOf));
  const widen = (cells) => [...new Set([...cells, ...cells.flatMap(board.beside)])];
  const near = widen(widen(lit)).map((cell) => ({
    cell,
    colour: colourOf(board.puzzle, cell),
    next: Object.fromEntries(WAYS.map((way) => [way, board.towards(cell, way)])),
  }));

  function shapesOf({ cell, colour, next }) {
    const used = WAYS.filter((way) => lines.has(keyOf([cell, next[way]])));
    const shut = WAYS.filter(
      (way) => next[way] === undefined || crosses.has(keyOf([cell, next[way]])),
    );
    return SHAPES.filter(
      (shape) =>
        used.every((way) => shape.includes(way)) &&
        !shut.some((way) => shape.includes(way)) &&
        (!colour || (shape.length === 2 && isStraight(shape) === (colour === 'white'))),
    );
  }

  function fits(options, { colour, next }, shape) {
    const offers = (way, test = () => true) =>
      options
        .get(next[way])
        ?.some((other) => other.includes(BACK[way]) === shape.includes(way) && test(other)) ?? true;
    if (!WAYS.every((way) => offers(way))) return false;
    if (colour === 'black') return shape.every((way) => offers(way, isStraight));
    return !colour || shape.some((way) => offers(way, (other) => !isStraight(other)));
  }

  function search(options) {
    for (let isChanged = true; isChanged;) {
      isChanged = false;
      for (const each of near) {
        const left = options.get(each.cell).filter((shape) => fits(options, each, shape));
        if (left.length === 0) return false;
        isChanged ||= left.length < options.get(each.cell).length;
        options.set(each.cell, left);
      }
    }
    const cell = lit.find((each) => options.get(each).length > 1);
    return (
      cell === undefined ||
      options.get(cell).some((shape) => search(new Map(options).set(cell, [shape])))
    );
  }
  return search(new Map(near.map((each) => [each.cell, shapesOf(each)])));
}

function areLit({ lit, premises }, ...colours) {
  must(
    new Set(lit).size === colours.length &&
      colours.every(
        (colour, at) => colour === 'any' || colourOf(premises.puzzle, lit[at]) === colour,
      ),
    'the lit cells are what they are called',
  );
}

/** The step draws every missing line that its sentence names, and makes no mark that it does not name. */
function marks({ step, shown }, { lines = [], crosses = [] }) {
  const distinct = (edges) => [...new Map(edges.map((edge) => [keyOf(edge), edge])).values()];
  const isOpen = ([a, b]) => a !== undefined && shown.open(a).includes(b);
  must(
    lines.every(([a, b]) => shown.ways(a).includes(b)),
    'each line that it names can be drawn',
  );
  must(
    sameEdges(step.lines, distinct(lines).filter(isOpen)) &&
      step.crosses.every((edge) => crosses.filter(isOpen).map(keyOf).includes(keyOf(edge))),
    'it marks what it says',
  );
}

/** A sentence about some lit pearls. `read` checks its words and gives the marks that they name. */
const pattern = (text, colours, read) => [
  new RegExp(`^${text}$`),
  (context, ...words) => {
    const { premises, lit, step } = context;
    areLit(context, ...colours);
    marks(context, read(premises, lit, ...words));
    must(
      step.lines.every((edge) => !canBeKept(premises, lit, { crosses: [edge] })) &&
        step.crosses.every((edge) => !canBeKept(premises, lit, { lines: [edge] })),
      'the marks follow',
    );
  },
];

/** A rule broken at one lit pearl. `isSo` checks its words. */
const broken = (text, colour, isSo) => [
  new RegExp(`^${text}$`),
  (context, ...words) => {
    areLit(context, colour);
    must(isSo(context.premises, context.lit[0], ...words), 'it is broken in that way');
    must(!canBeKept(context.premises, context.lit), 'the rules cannot be kept');
  },
];

const meetsLine = (board, cell, way) =>
  sideways(way).some((turn) => has(board, walk(board, cell, way), turn));
const lacksRoom = (board, cell, way) =>
  isClosed(board, cell, way) ||
  isClosed(board, walk(board, cell, way), way) ||
  meetsLine(board, cell, way) ||
  colourOf(board.puzzle, walk(board, cell, way)) === 'black';

function cannotTurn(board, cell, way) {
  const next = walk(board, cell, way);
  return (
    colourOf(board.puzzle, next) === 'white' ||
    has(board, next, way) ||
    sideways(way).every((turn) => isClosed(board, next, turn))
  );
}

function otherArm(board, cell, closed, move) {
  must(BACK[closed] === move, 'the ways are opposite');
  return { lines: armOf(board, cell, move) };
}

function rimSide(board, cell) {
  const out = WAYS.find((way) => board.towards(cell, way) === undefined);
  must(out, 'it is on the rim');
  return out;
}

function pairWay(board, first, second) {
  const way = wayTo(board, first, second);
  must(way, 'they are side by side');
  return way;
}

/** How many pearls, and whether any line, a closed loop through a cell leaves out. */
function leftOut(board, cell) {
  must(isLoop(board, cell), 'it is a closed loop');
  const loop = board.piece(cell);
  const { white, black } = board.puzzle;
  return {
    pearls: [...white, ...black].filter((pearl) => !loop.includes(pearl)).length,
    hasLine: board.lines.some(([end]) => !loop.includes(end)),
  };
}

function closesEarly(context, colour, tried, lines) {
  areLit(context, colour);
  const { pearls, hasLine } = leftOut(context.premises.with({ lines: tried }), context.lit[0]);
  must(pearls > 0 || hasLine, 'something is left out');
  marks(context, { lines });
}

const exitsOf = (lit, next) =>
  lit.flatMap((cell) =>
    next(cell)
      .filter((other) => !lit.includes(other))
      .map((other) => [cell, other]),
  );

/** Each new line inside an area changes two cells, so only its openings can mend an odd count. */
function hasEnds({ premises, shown, lit }, count, openings) {
  for (const board of [premises, shown]) {
    must(
      lit.filter((cell) => board.joined(cell).length === 1).length === count,
      'it has so many loose ends',
    );
    must(sameEdges(exitsOf(lit, board.open), openings), 'it has just those openings');
  }
}

function isNeededInAndOut({ premises, lit }, doors = []) {
  const needed = premises.cells.filter((cell) => isOnLoop(premises, cell) && !doors.includes(cell));
  must(
    needed.some((cell) => lit.includes(cell)) && needed.some((cell) => !lit.includes(cell)),
    'the loop is both inside and outside',
  );
}

const shared = sharedClaims({
  nameOf: (puzzle, cell) => colourOf(puzzle, cell) && `the lit ${colourOf(puzzle, cell)} pearl`,
  needs: (board, cell) => (isOnLoop(board, cell) ? 2 : 0),
});
const WAY = '(up|down|left|right)';
const COURSE = '(from side to side|from top to bottom)';

const whiteFindings = [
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
    'The lit white pearl needs a turn beside it. One side runs straight, so the loop must turn in the lit cell.',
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
    `Going ${COURSE}, the loop could not turn next to the lit white pearl. So it goes through ${COURSE}.`,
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
    `One line through both lit white pearls would leave one with no turn beside it. So each gets its own line, ${COURSE}.`,
    ['white', 'white'],
    (board, lit, course) => {
      must(cannotTurn(board, lit[0], BACK[pairWay(board, ...lit)]), 'it could not turn');
      return { lines: lit.flatMap((cell) => across(board, cell, COURSES[course])) };
    },
  ),
];

const blackFindings = [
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
    `The loop must turn on the lit black pearl. It cannot go ${WAY}, so it goes ${WAY} for two cells.`,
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
    'A line between the two lit black pearls would turn too soon. So each sends a line two cells away from the other.',
    ['black', 'black'],
    (board, [first, second]) => {
      const way = pairWay(board, first, second);
      return { lines: [...armOf(board, first, BACK[way]), ...armOf(board, second, way)] };
    },
  ),
  pattern(
    `The lit black pearl needs lines two cells long. There is no room going ${WAY}, so one goes ${WAY}.`,
    ['black'],
    (board, [cell], closed, move) => {
      must(lacksRoom(board, cell, closed), 'there is no room');
      return otherArm(board, cell, closed, move);
    },
  ),
  pattern(
    `A line going ${WAY} from the lit black pearl would meet another and turn too soon. So it goes ${WAY} for two cells.`,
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
    `If the black pearl’s line went ${WAY} between the lit white pearls, their lines would run alongside and block its turn. So it goes ${WAY}.`,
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
    /^The loop must visit both the lit area and the rest of the board. Only two openings join them, so it uses both.$/,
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
      `stop the lit black pearl’s line from going ${WAY} for two cells`,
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
      /^shut (\d*[13579]) loose end(s?) in the lit area, leaving one with no partner$/,
      (context, count, plural) => {
        must(count > 1 === !!plural, 'the noun is right');
        hasEnds(context, Number(count), []);
      },
    ],
    [
      /^leave the lit area only one entrance, when the loop must go in and out$/,
      (context) => {
        const [doors, seen] = [context.premises, context.shown].map((board) => [
          ...new Set(exitsOf(context.lit, board.ways).map(([, door]) => door)),
        ]);
        must(doors.length === 1 && sameCells(seen, doors), 'one cell leads in');
        isNeededInAndOut(context, doors);
      },
    ],
    [
      /^cut the lit area off from the rest of the loop$/,
      (context) => {
        must(exitsOf(context.lit, context.premises.ways).length === 0, 'it is cut off');
        isNeededInAndOut(context);
      },
    ],
  ],
};
